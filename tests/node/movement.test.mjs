// Movers, solids and terrain through the JavaScript API.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { createGame } from '../../dist/graze.js';

const level = (name) => fileURLToPath(new URL(`../../web/examples/level/${name}`, import.meta.url));
const box = (x, y, width, height) => ({ boxes: [{ name: 'body', x, y, width, height }] });
const upright = box(-5, -20, 10, 20);

async function newGame(t) {
  const game = await createGame({ width: 320, height: 180 });
  t.after(() => game.destroy());
  return game;
}

function slab(game) {
  const image = game.image({ width: 100, height: 60, data: new Uint8Array(100 * 60 * 4).fill(255) });
  return game.spawn({ image, x: 50, y: 130, solid: true });
}

test('a mover is a name, an object or null, and reads back live', async (t) => {
  const game = await newGame(t);
  const hero = game.spawn({ mover: 'axis' });
  const { mover } = hero;
  assert.deepEqual(
    { ...mover },
    { type: 'axis', speed: 5, normalize: false, drag: 0.25, analog: false, enabled: true, keys: {}, player: 0 },
  );
  hero.mover.speed = 3;
  hero.mover.keys = { right: 'KeyL' };
  game.keyboard.set('KeyL', true);
  game.step(2);
  assert.deepEqual([hero.x, hero.vx, mover.speed, mover.keys], [6, 3, 3, { right: ['KeyL'] }]);

  hero.mover = { type: 'inertia', maxSpeed: 1 };
  assert.equal(hero.mover.friction, 0.02);
  assert.throws(() => (mover.speed = 1), { code: 'bad_state' });
  hero.mover = mover;
  assert.equal(hero.mover.speed, 3);
  hero.mover = null;
  game.step();
  assert.deepEqual([hero.mover, hero.x], [null, 6]);
});

test('bad settings are refused by name, and change nothing', async (t) => {
  const game = await newGame(t);
  const hero = game.spawn({ mover: 'heading' });
  const before = game.hash();
  const refused = (change, message) => assert.throws(change, { name: 'GrazeError', message });
  refused(() => (hero.mover = { type: 'rocket', speed: 2 }), /rocket/);
  refused(() => (hero.mover = { speed: 2 }), /type/);
  refused(() => (hero.mover = 7), /mover/);
  refused(() => (hero.mover.sped = 2), /sped/);
  refused(() => (hero.mover.speed = NaN), /speed/);
  refused(() => (hero.mover.turn = -1), /turn/);
  refused(() => game.spawn({ mover: { type: 'axis', keys: { left: 'Lefty' } } }), /Lefty/);
  refused(() => (hero.solid = 'yes'), /solid/);
  refused(() => (hero.response = 'stick'), /stick/);
  refused(() => hero.impulse(Infinity, 0), /x/);
  refused(() => hero.carve(0, 0, 5), /image/);
  assert.equal(game.hash(), before);
});

test('a fast, flipped body stops flush and tells what it touched', async (t) => {
  const game = await newGame(t);
  const floor = game.spawn({ y: 170, shape: box(0, 0, 320, 8), solid: true });
  const body = game.spawn({ x: 50, y: 20, vy: 200, scaleX: -1, shape: upright, response: 'slide' });
  game.step();
  assert.deepEqual([body.y, body.vy, body.grounded, game.contacts.length], [170, 0, true, 0]);
  assert.equal(body.touches[0].sprite, floor);
  assert.deepEqual(body.touches[0].normal, { x: 0, y: -1 });
  floor.remove();
  assert.deepEqual(body.touches, []);
});

test('a platform moved from a step callback carries a platformer, until it drops through', async (t) => {
  const game = await newGame(t);
  const platform = game.spawn({ y: 100, shape: box(0, 0, 48, 8), solid: 'oneWay' });
  const hero = game.spawn({ x: 20, y: 100, shape: upright, mover: 'platformer' });
  assert.deepEqual([platform.solid, platform.response, hero.solid, hero.response], ['oneWay', 'cross', false, 'slide']);
  assert.equal(game.spawn({ mover: 'platformer', response: 'cross' }).response, 'cross');
  game.step();
  game.onStep(() => (platform.x += 2));
  game.step(10);
  assert.deepEqual([hero.x, hero.y], [40, 100]);
  hero.dropThrough();
  game.step(20);
  assert.ok(hero.y > 130);
});

test('contacts bounce by mass', async (t) => {
  const game = await newGame(t);
  const light = game.spawn({ shape: { radius: 5 }, tag: 'ball' });
  const heavy = game.spawn({ x: 21, shape: { radius: 5 }, tag: 'ball', mass: 3 });
  game.onContact('ball', 'ball', (a, b, contact) => contact.bounce());
  light.impulse(4, 0);
  game.step(5);
  assert.deepEqual([light.vx, heavy.vx], [-2, 2]);
});

test('a run through a level repeats from a snapshot, in a fresh game too', async (t) => {
  const start = async () => {
    const game = await newGame(t);
    game.addMap(await game.load(level('level.tmx')));
    const hero = game.spawn({ image: await game.load(level('hero.json')), x: 56, y: 100, mover: 'platformer' });
    return { game, hero };
  };
  const play = (game, steps) => {
    game.keyboard.set('ArrowRight', true);
    for (let i = 0; i < steps; i++) {
      game.keyboard.set('Space', i % 50 < 25);
      game.step();
    }
    return game.hash();
  };
  const { game, hero } = await start();
  game.step(90);
  assert.ok(hero.grounded && hero.y % 16 === 0 && hero.touches[0].sprite === null);
  play(game, 110);
  const snapshot = game.snapshot();
  const ending = play(game, 200);
  assert.ok(hero.x > 150);
  for (const other of [game, (await start()).game]) {
    other.restore(snapshot);
    assert.equal(play(other, 200), ending);
  }
});

test('carved terrain collides as it looks, and rewinds', async (t) => {
  const game = await newGame(t);
  const ground = slab(game);
  const hero = game.spawn({ x: 50, y: 100, shape: upright, mover: 'platformer' });
  const whole = game.snapshot();
  assert.equal(ground.carve(50, 100, 20), 632);
  game.step(30);
  assert.equal(hero.y, 119);
  const carved = game.snapshot();
  const hash = game.hash();
  assert.ok(carved.length - whole.length < 300);
  assert.equal(ground.fill(50, 100, 20, 0xff0000), 632);
  assert.ok(ground.hitTestPoint(50, 110, true));

  game.restore(carved);
  assert.ok(!ground.hitTestPoint(50, 110, true));
  game.restore(whole);
  assert.ok(ground.hitTestPoint(50, 110, true));
  assert.equal(ground.carve(50, 100, 20), 632);

  const fresh = await newGame(t);
  slab(fresh);
  fresh.restore(carved);
  assert.equal(fresh.hash(), hash);
});
