// Clips, timers, tweens, scenes and parameters.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../dist/graze.js';
import { block, refuses } from '../support/pixels.mjs';

/** What `read` gives after each of so many steps. */
const trace = (game, steps, read) => Array.from({ length: steps }, () => (game.step(), read()));

async function withClips() {
  const game = await createGame();
  const clips = [
    { name: 'walk', frames: [0, 1], durations: 50 },
    { name: 'punch', frames: [2, 3], durations: [10, 40], loop: false },
  ];
  const boxes = [[], [], [{ name: 'fist', width: 4, height: 4 }], []];
  const image = game.sheet(game.image(block(16, 4)), { frameWidth: 4, frameHeight: 4, clips, boxes });
  return { game, sprite: game.spawn({ image, clip: 'walk', shape: 'boxes' }) };
}

test('a clip keeps its time without drifting, at any speed', async () => {
  const { game, sprite } = await withClips();
  assert.deepEqual(
    trace(game, 7, () => sprite.frame),
    [0, 0, 1, 1, 1, 0, 0],
  );
  game.step(59993);
  sprite.play('walk', { speed: 3 });
  assert.deepEqual(
    trace(game, 3, () => sprite.frame),
    [1, 0, 1],
  );
});

test('a clip that plays once reports its end, and its shortest first frame still collides', async () => {
  const { game, sprite } = await withClips();
  game.spawn({ shape: { radius: 9 } });
  const log = [];
  game.onStep(() => game.steps === 0 && sprite.play('punch'));
  game.onContact('*', '*', (a, b, contact) => log.push(contact.boxes[0][0]));
  game.onClipEnd('*', (ended, clip) => log.push(`${clip} ended in step ${game.steps} ${ended === sprite}`));
  game.step(9);
  assert.deepEqual(log, ['fist', 'punch ended in step 3 true']);
  assert.deepEqual([sprite.frame, sprite.playing, sprite.clip], [3, false, 'punch']);
});

test('timers fire on their step, end with their sprite, and rewind', async () => {
  const game = await createGame();
  const sprite = game.spawn({ tag: 'bomb' });
  const log = [];
  game.on('tick', () => log.push(game.steps + 1));
  game.on('boom', (owner) => log.push(owner.tag));
  game.onStep(() => game.steps === 0 && game.after(3, 'boom', sprite));
  game.every(2, 'tick');
  game.step();
  const saved = game.snapshot();
  game.step(5);
  assert.deepEqual(log.splice(0), [2, 4, 'bomb', 6]);
  game.restore(saved);
  sprite.remove();
  game.restore(game.snapshot());
  game.step(3);
  game.cancel('tick');
  game.step(9);
  assert.deepEqual(log, [2, 4]);
});

test('every ease starts at the start and ends exactly at the end', async () => {
  for (const ease of ['linear', 'in', 'out', 'inOut', 'back', 'bounce']) {
    const game = await createGame();
    const sprite = game.spawn({ x: 0.1 });
    sprite.tween({ x: 100.3, alpha: 0, steps: 200, ease });
    const path = [0.1, ...trace(game, 201, () => sprite.x)];
    assert.ok(
      path.every((x, i) => Math.abs(x - (path[i - 1] ?? x)) < 3),
      `${ease} is smooth`,
    );
    assert.deepEqual([path[200], path[201], sprite.alpha], [100.3, 100.3, 0]);
  }
});

test('tweens go there and back, follow one another, and take over', async () => {
  const game = await createGame();
  const sprite = game.spawn();
  let ended = 0;
  game.on('done', () => ended++);
  sprite.tween({ x: 4, steps: 2, yoyo: true, loop: true, event: 'done' });
  sprite.tween({ x: 10, steps: 2, delay: 5 });
  assert.deepEqual(
    trace(game, 9, () => sprite.x),
    [2, 4, 2, 0, 2, 6, 10, 10, 10],
  );
  assert.equal(ended, 2, 'the round that was taken over still ended');
});

test('a scene starts in an empty world, at the end of the step that asked for it', async () => {
  const game = await createGame();
  const log = [];
  game.on('late', () => log.push('late'));
  game.scene('title', {
    enter() {
      game.spawn({ tag: 'logo' });
      game.after(5, 'late');
      game.camera.x = 999;
    },
    step() {
      game.go('play');
      log.push(game.currentScene);
    },
  });
  game.scene('play', { enter: () => game.spawn({ tag: 'hero' }), step: () => log.push('play') });
  game.go('title');
  const saved = game.snapshot();
  game.step(2);
  assert.deepEqual([log, game.sprites().map(({ tag }) => tag), game.camera.x], [['title', 'play'], ['hero'], 160]);
  game.step(9);
  assert.ok(!log.includes('late'));
  game.restore(saved);
  assert.equal(game.currentScene, 'title');

  refuses(game, () => game.go('credits'), 'unknown_name', /credits/);
  refuses(game, () => game.scene('play', {}), 'invalid_argument', /exists/);
  game.scene('leaky', { enter: () => game.onStep(() => {}) });
  assert.throws(() => game.go('leaky'), { code: 'bad_state', message: /each restart/ });
  game.scene('loop', { enter: () => game.go('loop') });
  assert.throws(() => game.go('loop'), { code: 'limit' });
});

test('parameters of each kind are checked, and rewind', async () => {
  const game = await createGame();
  const params = [
    game.param('gravity', 0.4, { min: 0, max: 2 }),
    game.param('god', false),
    game.param('mode', 'easy', { choices: ['easy', 'hard'] }),
    game.param('sky', '#0af'),
  ];
  const values = () => params.map(({ value }) => value);
  const saved = game.snapshot();
  [1.5, true, 'hard', '#10203040'].forEach((value, i) => (params[i].value = value));
  assert.deepEqual(values(), [1.5, true, 'hard', '#10203040']);
  assert.equal(game.param('gravity').value, 1.5);
  refuses(game, () => (params[0].value = 3), 'invalid_argument', /gravity must be from 0 to 2, not 3/);
  refuses(game, () => (params[2].value = 'evil'), 'unknown_name', /easy\|hard/);
  refuses(game, () => game.param('gravity', 1), 'invalid_argument', /exists/);
  refuses(game, () => game.param('wind'), 'unknown_name', /wind/);
  game.restore(saved);
  assert.deepEqual(values(), [0.4, false, 'easy', '#00aaff']);
});
