// Slow motion, sprites that ignore a pause, fades, and tweens of more than a pose.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../dist/graze.js';
import { box } from '../support/pixels.mjs';

const near = (actual, expected, slack = 1e-9) =>
  assert.ok(Math.abs(actual - expected) <= slack, `${actual} ≠ ${expected}`);

/** A sprite with a speed, a spin, a clip, a tween and a timer, and what they have come to. */
function busySprite(game, options) {
  const strip = game.image({ width: 40, height: 1, data: new Uint8Array(160).fill(255) });
  const clips = [{ name: 'count', frames: [...Array(40).keys()], steps: 1 }];
  const image = game.sheet(strip, { frameWidth: 1, frameHeight: 1, clips });
  const sprite = game.spawn({ image, clip: 'count', vx: 2, spin: 3, data: { ticks: 0 }, ...options });
  sprite.tween({ scaleX: 33, steps: 32 });
  game.every(4, 'tick', sprite);
  return () => [sprite.x / 2, sprite.angle / 3, sprite.scaleX - 1, sprite.data.ticks * 4, sprite.vx, sprite.frame];
}

async function ticking() {
  const game = await createGame();
  game.on('tick', (sprite) => sprite.data.ticks++);
  return game;
}

test("everything of a sprite's follows the product of the scales", async () => {
  for (const [ofGame, ofParent, own] of [
    [1, 1, 1],
    [0.5, 1, 1],
    [2, 1, 1],
    [1, 0.25, 1],
    [0.5, 2, 0.25],
    [0, 1, 4],
    [4, 1, 1],
  ]) {
    const game = await ticking();
    const read = busySprite(game, { parent: game.spawn({ timeScale: ofParent }), timeScale: own });
    game.timeScale = ofGame;
    const pace = ofGame * ofParent * own;
    game.step(pace ? 16 / pace : 50);
    const passed = pace ? 16 : 0;
    assert.deepEqual(read().slice(0, 5), [passed, passed, passed, passed, 2], `at ${pace}`);
    near(read()[5], passed, 1);
  }
});

test('a jump in slow motion is as high and as far', async () => {
  const jump = async (timeScale) => {
    const game = await createGame();
    game.spawn({ shape: box(-99, 0, 999, 9), solid: true });
    const hero = game.spawn({ shape: box(-4, -8, 8, 8), mover: 'platformer' });
    game.timeScale = timeScale;
    game.keyboard.set('ArrowRight', true);
    game.step(20 / timeScale);
    game.keyboard.set('Space', true);
    let top = 0;
    for (game.step(); !hero.grounded; game.step()) top = Math.min(top, hero.y);
    return [top, hero.x];
  };
  const [plain, slow] = [await jump(1), await jump(0.25)];
  assert.ok(plain[0] < -50);
  plain.forEach((value, i) => near(slow[i], value, 3));
});

test('a sprite that is not pausable, and its children, ignore the pause and the time scale', async () => {
  for (const hold of [{ paused: true }, { timeScale: 0 }]) {
    const game = await ticking();
    const reads = [{ pausable: false }, { parent: game.spawn({ pausable: false }) }, {}].map((options) =>
      busySprite(game, options),
    );
    Object.assign(game, hold).step(8);
    assert.deepEqual(
      reads.map((read) => read().slice(0, 4)),
      [
        [8, 8, 8, 8],
        [8, 8, 8, 8],
        [0, 0, 0, 0],
      ],
    );
  }
});

test('a timer in real time ends a hit-stop, and a press of jump during it is kept', async () => {
  const game = await createGame();
  game.spawn({ shape: box(-99, 0, 999, 9), solid: true });
  const hero = game.spawn({ shape: box(-4, -8, 8, 8), mover: 'platformer' });
  game.on('thaw', () => (game.timeScale = 1));
  game.step();
  game.timeScale = 0;
  game.after(4, 'thaw', null, { realTime: true });
  game.keyboard.set('Space', true);
  game.step(3);
  assert.deepEqual([game.timeScale, hero.y], [0, 0]);
  game.step(3);
  assert.ok(game.timeScale === 1 && hero.y < 0);
  for (const bad of [-1, 17, NaN]) assert.throws(() => (game.timeScale = bad), { code: 'invalid_argument' });
});

test('a fade enters its scene half way, whatever the pause, and is not started over', async () => {
  const game = await createGame();
  game.scene('one', { step: () => game.go('two', { fade: 5 }) });
  game.scene('two');
  game.go('one');
  Object.assign(game, { paused: true, timeScale: 0.5 });
  const log = [];
  while (log.length < 20 && (game.fading || !log.length))
    log.push((game.step(), game.restore(game.snapshot()), game.currentScene));
  assert.deepEqual(log, [...Array(4).fill('one'), ...Array(6).fill('two')]);
  assert.deepEqual([game.paused, game.timeScale], [false, 1]);
});

test('tweens move colours, data and the camera, and rewind', async () => {
  const game = await createGame();
  const sprite = game.spawn({ tint: '#000', flash: '#ffffffff', data: { health: 10 } });
  let ends = 0;
  game.on('done', () => ends++);
  sprite.tween({ tint: '#c86432', flash: '#ffffff00', data: { health: 2 }, steps: 4, event: 'done' });
  game.camera.follow(game.spawn({ x: 160, y: 90 }));
  game.camera.tween({ x: 200, zoom: 3, steps: 4 });
  game.step();
  const early = game.snapshot();
  for (let round = 0; round < 2; round++) {
    game.restore(early);
    game.step();
    assert.deepEqual([sprite.tint, sprite.flash, sprite.data.health], [0x643219, '#ffffff80', 6]);
    assert.deepEqual([game.camera.x, game.camera.zoom], [180, 2]);
  }
  game.step(4);
  assert.deepEqual([ends, sprite.data.health, game.camera.x, game.camera.zoom], [1, 2, 160, 3]);
  assert.throws(() => sprite.tween({ data: { mana: 1 } }), /mana/);
  assert.throws(() => sprite.tween({ zoom: 2 }), /zoom/);
  assert.throws(() => game.camera.tween({ angle: 2 }), { name: 'GrazeError' });
});

test('a tween that is taken over still raises its event, once, when it would have ended', async () => {
  const game = await createGame();
  const sprite = game.spawn();
  const ends = [];
  game.on('done', () => ends.push(game.steps + 1));
  sprite.tween({ x: 100, steps: 10, event: 'done' });
  game.step(2);
  sprite.tween({ x: 0, steps: 2 });
  game.step(20);
  assert.deepEqual([ends, sprite.x], [[10], 0]);
});
