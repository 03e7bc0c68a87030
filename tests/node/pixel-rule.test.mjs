// Whole sprites, with origins and parents, against a plain reading of the pixel rule.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../dist/graze.js';

/** Takes a point of the world back into a sprite's own space. */
function undo(sprite, point) {
  const [x, y] = (sprite.parent ? undo(sprite.parent, point) : point).map(
    (value, axis) => value - [sprite.x, sprite.y][axis],
  );
  const round = sprite.angle % 90 === 0 ? Math.round : Number;
  const [cos, sin] = [Math.cos, Math.sin].map((part) => round(part((sprite.angle * Math.PI) / 180)));
  return [(x * cos + y * sin) / sprite.scaleX, (y * cos - x * sin) / sprite.scaleY];
}

/** Whether it covers a pixel for every, and for some, sample within `slack` texels of the true one. */
function covers({ sprite, pixels }, column, row, slack) {
  const [x, y] = undo(sprite, [column + 0.5, row + 0.5]);
  const samples = [-slack, slack].flatMap((across) =>
    [-slack, slack].map((down) => {
      const u = Math.floor(x + sprite.originX * pixels.width + across);
      const v = Math.floor(y + sprite.originY * pixels.height + down);
      const inside = u >= 0 && u < pixels.width && v >= 0 && v < pixels.height;
      return inside && pixels.data[(v * pixels.width + u) * 4 + 3] >= sprite.alphaThreshold;
    }),
  );
  return { surely: samples.every(Boolean), maybe: samples.some(Boolean) };
}

async function compare({ seed, slack, pose }) {
  const game = await createGame({ seed });
  const pick = (...choices) => choices[Math.floor(game.random() * choices.length)];
  const between = (low, high) => low + game.random() * (high - low);
  let overlapping = 0;
  for (let round = 0; round < 60; round++) {
    const far = pick(0, -1e6, 1e6);
    const [a, b] = [0, 1].map(() => {
      const [width, height] = [pick(1, 7, 16, 31, 32, 33, 65), pick(1, 8, 20)];
      const pixels = { width, height, data: Uint8Array.from({ length: width * height * 4 }, () => between(0, 256)) };
      const outer = pose(pick, between);
      const parent = game.spawn({ ...outer, x: outer.x + far, y: outer.y - far });
      const options = { ...pose(pick, between), parent, alphaThreshold: pick(1, 128, 135, 230) };
      const sprite = game.spawn({ ...options, image: game.image(pixels) });
      return { pixels, sprite: { ...options, parent: { ...outer, x: parent.x, y: parent.y } }, real: sprite };
    });

    const { x, y, width, height } = a.real.bounds;
    const sure = [];
    let most = 0;
    for (let row = Math.floor(y) - 1; row <= y + height; row++) {
      for (let column = Math.floor(x) - 1; column <= x + width; column++) {
        const [ofA, ofB] = [a, b].map((side) => covers(side, column, row, slack));
        if (ofA.surely && ofB.surely) sure.push([column, row]);
        if (ofA.maybe && ofB.maybe) most++;
      }
    }
    const overlap = a.real.overlap(b.real);
    const area = overlap?.area ?? 0;
    assert.ok(sure.length <= area && area <= most, `round ${round}: ${area} is not from ${sure.length} to ${most}`);
    if (area && sure.length === most) {
      const [columns, rows] = [0, 1].map((axis) => sure.map((pixel) => pixel[axis]));
      const edges = [Math.min(...columns), Math.min(...rows), Math.max(...columns) + 1, Math.max(...rows) + 1];
      assert.deepEqual([overlap.x, overlap.y, overlap.x + overlap.width, overlap.y + overlap.height], edges);
    }
    game.step();
    assert.deepEqual(
      [...game.contacts].map((contact) => contact.area),
      area ? [area] : [],
    );
    for (const { real } of [a, b]) real.parent.remove();
    if (area) overlapping++;
  }
  assert.ok(overlapping > 10, `only ${overlapping} pairs overlapped`);
}

test('flips, quarter turns and quarter pixels are exact, a million pixels out', () =>
  compare({
    seed: 1,
    slack: 0,
    pose: (pick, between) => ({
      ...{
        x: Math.round(between(-12, 12)) / 4,
        y: Math.round(between(-12, 12)) / 4,
        angle: pick(0, 90, 180, -90, 450),
      },
      ...{ scaleX: pick(1, -1), scaleY: pick(1, -1), originX: pick(0, 0.25, 0.5, 1), originY: pick(0, 0.5, 1) },
    }),
  }));

test('any other pose moves a sample by at most 1/256 texel', () =>
  compare({
    seed: 2,
    slack: 1 / 256,
    pose: (pick, between) => ({
      ...{
        x: between(-3, 3),
        y: between(-3, 3),
        angle: between(-400, 400),
        originX: between(0, 1),
        originY: between(0, 1),
      },
      ...{ scaleX: between(0.5, 1.6) * pick(1, -1), scaleY: between(0.5, 1.6) * pick(1, -1) },
    }),
  }));
