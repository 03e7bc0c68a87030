// What a game can do with a mover: slow it, disable it, have it jump, and ask what is in its way.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../dist/graze.js';
import { box } from '../support/pixels.mjs';
import { addTiles } from '../support/tiles.mjs';

const near = (actual, expected) => assert.ok(Math.abs(actual - expected) < 1e-6, `${actual} ≠ ${expected}`);

/** Each step runs twice, from a snapshot, so all that a mover remembers must be saved. */
async function onGround(mover = {}, ground = {}) {
  const game = await createGame();
  game.check = true;
  const floor = game.spawn({ shape: box(-500, 0, 1000, 8), solid: true, tag: 'floor', ...ground });
  const hero = game.spawn({ shape: box(-4, -10, 8, 10), mover: { type: 'platformer', ...mover } });
  game.step(3);
  return { game, floor, hero };
}

function heightOfJump({ game, floor, hero }, held = 60) {
  let height = 0;
  for (let step = 0; step < 60; step++) {
    game.keyboard.set('Space', step < held);
    game.step();
    height = Math.max(height, floor.y - hero.y);
  }
  return height;
}

for (const type of ['axis', 'heading']) {
  test(`writing a smaller velocity slows ${type}, which recovers, and never turns it round`, async () => {
    const game = await createGame();
    game.check = true;
    const slow = [(vx) => vx * 0.9, (vx) => vx * 0.5, (vx) => Math.min(vx, 1)];
    const sprites = slow.map(() =>
      game.spawn({ mover: { type, speed: 2, keys: type === 'axis' ? {} : { up: 'right', right: [] } } }),
    );
    const stop = game.onStep(() => sprites.forEach((sprite, i) => (sprite.vx = slow[i](sprite.vx))));
    game.keyboard.set('ArrowRight', true);
    game.step(60);
    sprites.forEach(({ vx }, i) => near(vx, [1.8, 0.5, 1.25][i]));
    stop();
    game.step(8);
    assert.ok(sprites.every(({ vx }) => vx === 2));
    sprites[0].vx = 0.5;
    game.keyboard.set('ArrowRight', false);
    game.keyboard.set('ArrowDown', true);
    game.step();
    assert.equal(sprites[0].vx, 0);
  });
}

test('an empty list of keys means none, and reads back so', async () => {
  const { game, hero } = await onGround({ keys: { left: [], up: [] } });
  hero.mover.speed = 2;
  assert.deepEqual({ ...hero.mover.keys }, { left: [], up: [] });
  for (const code of ['ArrowLeft', 'ArrowUp']) game.keyboard.set(code, true);
  game.step(5);
  assert.deepEqual([hero.x, hero.y], [0, 0]);
  game.keyboard.set('Space', true);
  game.step();
  assert.ok(hero.y < 0);
});

test("letting go of jump cuts only the jump's own speed", async () => {
  for (const [boost, expected] of [
    [() => {}, -4.31 * 0.45],
    [(hero) => (hero.vy = -10), -10],
    [(hero) => hero.impulse(0, -3), -4.31 * 0.45 - 3],
    [(hero) => (hero.vy -= 0.1), -4.41 * 0.45],
  ]) {
    const { game, hero } = await onGround();
    game.keyboard.set('Space', true);
    game.step(3);
    boost(hero);
    game.keyboard.set('Space', false);
    game.step();
    near(hero.vy, expected + 0.23);
  }
});

test('a jump from a rising lift is at least as high as one from the ground, held or tapped', async () => {
  const lifts = [
    ({ floor }) => (floor.vy = -3),
    ({ floor }) => floor.tween({ y: -400, steps: 200 }),
    ({ game, floor }) => game.onStep(() => (floor.y -= 7)),
    ({ game, floor }) => {
      [0, 1].forEach(() => game.spawn({ x: 900, shape: { radius: 4 }, tag: 'clock' }));
      game.onContact('clock', 'clock', () => (floor.y -= 1));
    },
  ];
  for (const held of [60, 4]) {
    const plain = heightOfJump(await onGround(), held);
    for (const start of lifts) {
      for (const solid of [true, 'oneWay']) {
        const scene = await onGround({}, { solid });
        start(scene);
        scene.game.step(5);
        const height = heightOfJump(scene, held);
        assert.ok(height > plain - 1e-6 && height < plain + 8, `${height} against ${plain}, for ${start}`);
      }
    }
  }
});

test('a floor that hops once does not fling a jump', async () => {
  const scene = await onGround();
  scene.game.onStep(() => (scene.floor.y = -30));
  near(heightOfJump(scene), heightOfJump(await onGround()));
});

test('a press in a pause counts for as long as any buffered press', async () => {
  for (const [pause, jumps] of [
    [2, true],
    [6, true],
    [7, false],
  ]) {
    const { game, hero } = await onGround();
    game.paused = true;
    game.keyboard.set('Space', true);
    game.step(pause);
    game.paused = false;
    game.step(2);
    assert.equal(hero.y < 0, jumps, `after ${pause} steps`);
  }
});

test('mover.jump() jumps in full without a key, and in the air', async () => {
  const scene = await onGround();
  const { game, hero } = scene;
  hero.mover.jump();
  near(heightOfJump(scene, 0), heightOfJump(await onGround()));
  hero.y = -100;
  game.step(12);
  hero.mover.jump();
  game.step();
  near(hero.vy, -4.77);
  assert.throws(() => game.spawn({ mover: 'axis' }).mover.jump(), { code: 'bad_state', message: /platformer/ });
});

test('a mover that is not enabled leaves the velocity to the game', async () => {
  const { game, hero } = await onGround();
  const ship = game.spawn({ y: -50, mover: 'axis' });
  game.keyboard.set('ArrowLeft', true);
  game.step();
  hero.mover.enabled = ship.mover.enabled = false;
  Object.assign(hero, { x: 0, y: -30, vx: 6, vy: 0 });
  game.step(5);
  assert.deepEqual([hero.x, hero.y, ship.x, hero.mover.enabled], [30, -30, -5, false]);
  hero.mover.enabled = ship.mover.enabled = true;
  game.step();
  assert.ok(hero.vx < 6 && hero.vy > 0 && ship.x === -10);
});

test('blocked() tells of walls, floors and crates, but not of what a walker walks over', async () => {
  const game = await createGame();
  await addTiles(game, { ground: ['........', '#....../', '########'] });
  const hero = game.spawn({ x: 21, y: 32, shape: box(-5, -16, 10, 16), mover: 'platformer' });
  const around = () =>
    [
      [-1, 0],
      [1, 0],
      [0, -1],
      [0, 1],
      [0, 0],
    ]
      .map((way) => +hero.blocked(...way))
      .join('');
  const hash = game.hash();
  assert.equal(around(), '10010');
  assert.equal(game.hash(), hash);
  const crate = game.spawn({ x: 30, y: 22, shape: box(0, 0, 10, 10), pushable: true });
  assert.deepEqual(
    [crate.solid, crate.response, hero.blocked(4, 0), hero.blocked(4.1, 0)],
    [true, 'slide', false, true],
  );
  crate.collidesWith = ['other'];
  assert.equal(hero.blocked(50, 0), false);
  hero.x = 107;
  assert.equal(around(), '00010');
  assert.throws(() => hero.blocked(NaN, 0), { code: 'invalid_argument' });
});
