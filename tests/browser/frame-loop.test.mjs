// The frame loop, on displays whose frames the tests hand out themselves.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useChromium } from '../support/embedding.mjs';

const open = useChromium();

function installDisplay() {
  const waiting = new Map();
  let now = 0;
  let last = 0;
  window.requestAnimationFrame = (callback) => (waiting.set(++last, callback), last);
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.showFrame = (milliseconds) => {
    now += milliseconds;
    const callbacks = [...waiting.values()];
    waiting.clear();
    for (const callback of callbacks) callback(now);
  };
  window.makeGame = async () => {
    const { createGame } = await import('/graze.js');
    const canvas = document.body.appendChild(document.createElement('canvas'));
    return createGame({ canvas, width: 64, height: 32, seed: 5, renderer: 'canvas2d' });
  };
}

test('displays of 30, 60, 120 and 144 Hz reach the same state at step 600, after ten seconds', async (t) => {
  const { page } = await open(t, '', { prepare: installDisplay });
  const runs = await page.evaluate(async () => {
    const results = [];
    for (const hertz of [30, 60, 120, 144]) {
      const game = await window.makeGame();
      const sprite = game.spawn({ x: 0, y: 0, shape: { radius: 4 }, spin: 3 });
      let steps = 0;
      game.onStep(() => {
        sprite.vx = game.random() - 0.5;
        if (++steps === 600) game.stop();
      });
      game.start();
      let frames = 0;
      for (; game.running && frames < 5000; frames++) window.showFrame(1000 / hertz);
      results.push({ steps: game.steps, hash: game.hash(), seconds: Math.round((frames / hertz) * 10) / 10 });
      game.destroy();
    }
    return results;
  });
  assert.deepEqual(runs, Array(4).fill({ steps: 600, hash: runs[0].hash, seconds: 10 }));
});

test('a minute without frames causes no burst of steps', async (t) => {
  const { page } = await open(t, '', { prepare: installDisplay });
  const steps = await page.evaluate(async () => {
    const game = await window.makeGame();
    game.start();
    return [16.7, 16.7, 60_000, 16.7].map((gap) => (window.showFrame(gap), game.steps));
  });
  assert.deepEqual(steps, [1, 2, 3, 4]);
});

test('an exception in a running game stops it, and reaches the page as an uncaught one', async (t) => {
  const { page, errors } = await open(t, '', { prepare: installDisplay });
  const state = await page.evaluate(async () => {
    const game = await window.makeGame();
    game.onStep(() => {
      throw new Error('out of cheese');
    });
    game.start();
    for (let frame = 0; frame < 3; frame++) window.showFrame(50);
    await new Promise((resolve) => setTimeout(resolve));
    return [game.running, game.steps];
  });
  assert.deepEqual([state, errors], [[false, 1], ['out of cheese']]);
});

for (const occasion of ['onStep', 'onDraw']) {
  test(`a running game can be destroyed from ${occasion}`, async (t) => {
    const { page, errors } = await open(t, '', { prepare: installDisplay });
    const calls = await page.evaluate(async (method) => {
      const game = await window.makeGame();
      let count = 0;
      game[method](() => ++count === 2 && game.destroy());
      game.start();
      for (let frame = 0; frame < 5; frame++) window.showFrame(50);
      await new Promise((resolve) => setTimeout(resolve));
      return count;
    }, occasion);
    assert.deepEqual([calls, errors], [2, []]);
  });
}
