// A long game must not grow.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createGame } from '../../dist/graze.js';
import { watchMemories } from '../support/memories.mjs';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

test('200,000 steps of steady spawning and removing leave memory flat', async (t) => {
  const memories = watchMemories(t);
  const game = await createGame({ width: 160, height: 90, seed: 1 });
  const image = game.image({ width: 8, height: 8, data: new Uint8Array(256).fill(255) });
  const looks = [
    () => ({ image }),
    () => ({ shape: { radius: 1 + game.random() * 6 } }),
    () => ({ shape: { boxes: [{ name: 'body', x: 0, y: 0, width: 1 + game.random() * 9, height: 6 }] } }),
  ];
  const living = [];
  let area = 0;
  game.onStep(() => {
    const place = { x: game.random() * 160, y: game.random() * 90, vx: game.random() - 0.5, spin: 2 };
    const sprite = game.spawn({ ...looks[game.steps % 3](), ...place, tag: 'mote', data: { born: game.steps } });
    if (game.steps % 5 === 0) game.spawn({ image, parent: sprite, x: 9 });
    if (living.push(sprite) > 24) living.shift().remove();
  });
  game.onContact('mote', 'mote', (a, b, contact) => (area += contact.area));

  function measure() {
    collectGarbage();
    return { wasm: memories[0].buffer.byteLength, heap: process.memoryUsage().heapUsed };
  }
  game.step(20_000);
  const before = measure();
  game.step(200_000);
  const after = measure();

  assert.ok(area > 200_000, 'the sprites met');
  assert.equal(after.wasm, before.wasm);
  // Under three bytes a sprite, which no kept object or array entry fits in.
  assert.ok(after.heap - before.heap < 500_000, `the heap grew by ${after.heap - before.heap} bytes`);
  t.diagnostic(`wasm memory ${after.wasm} bytes, unchanged; heap changed by ${after.heap - before.heap} bytes`);
});
