// What the two back ends draw.
/* global drawing */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { drawingPages, renderers, webglPaths } from '../support/drawing.mjs';

function png(width, height, colorAt) {
  const picture = new PNG({ width, height });
  for (let i = 0; i < width * height; i++) picture.data.set(colorAt(i % width, Math.floor(i / width)), i * 4);
  return PNG.sync.write(picture);
}

// The same art, 7 by 5 inside a frame of 12 by 9, stored three ways among opaque neighbours.
const art = (x, y) => (x >= 0 && x < 7 && y >= 0 && y < 5 && x + y > 1 ? [x * 40, y * 60, 200, 255] : [0, 0, 0, 0]);
const within = (width, height, colorAt) => (x, y) =>
  x >= 2 && x < 2 + width && y >= 2 && y < 2 + height ? colorAt(x - 2, y - 2) : [255, 0, 255, 255];
const atlases = {
  plain: [{ x: 0, y: 0, w: 12, h: 9 }, within(12, 9, (x, y) => art(x - 4, y - 1))],
  trimmed: [{ x: 4, y: 1, w: 7, h: 5 }, within(7, 5, art)],
  rotated: [{ x: 4, y: 1, w: 7, h: 5 }, within(5, 7, (x, y) => art(y, 4 - x))],
};
const files = {};
for (const [name, [kept, colorAt]] of Object.entries(atlases)) {
  const frame = {
    frame: { ...kept, x: 2, y: 2 },
    rotated: name === 'rotated',
    trimmed: name !== 'plain',
    spriteSourceSize: kept,
    sourceSize: { w: 12, h: 9 },
    pivot: { x: 0.25, y: 0.5 },
  };
  files[`/${name}.json`] = JSON.stringify({ frames: { art: frame }, meta: { image: `${name}.png` } });
  files[`/${name}.png`] = png(16, 16, colorAt);
}

const open = drawingPages({ files });

for (const renderer of renderers) {
  test(`${renderer}: a sprite is drawn on the pixels that it collides with`, async (t) => {
    const page = await open(t);
    const results = await page.evaluate(async (renderer) => {
      const { game, shot } = await drawing.stage({ renderer, seed: 3 });
      const image = game.image(drawing.pixels(21, 13, (x, y) => [255, 255, 255, (x * y) % 5 < 3 ? 255 : 0]));
      const sprite = game.spawn({ image });
      const between = (low, high) => low + game.random() * (high - low);
      return Array.from({ length: 48 }, (_, round) => {
        const square = round % 2 === 0;
        const far = round % 3 ? 0 : 1e6;
        const place = () => (square ? Math.round(between(80, 100)) / 4 : between(20, 25));
        const scale = () => (square ? 1 : between(0.6, 2)) * (game.random() < 0.5 ? -1 : 1);
        const angle = square ? Math.floor(between(0, 4)) * 90 : between(0, 360);
        Object.assign(sprite, { x: far + place(), y: place(), angle, scaleX: scale(), scaleY: scale() });
        game.camera.x = far + 32;
        const { data } = shot();
        let [wrong, covered] = [0, 0];
        for (let i = 0; i < 64 * 48; i++) {
          const hit = sprite.hitTestPoint(far + (i % 64) + 0.5, Math.floor(i / 64) + 0.5, true);
          covered += hit;
          wrong += data[i * 4 + 3] !== (hit ? 255 : 0);
        }
        return { square, wrong, covered };
      });
    }, renderer);
    for (const { square, wrong, covered } of results) {
      assert.ok(covered > 50);
      // Off the quarter pixels and right angles, rounding may move a sample by 1/256 of a texel.
      assert.ok(wrong <= (square ? 0 : 4), `${wrong} of ${covered} pixels differ`);
    }
  });

  test(`${renderer}: plain, trimmed and rotated atlases of the same art give the same picture and contacts`, async (t) => {
    const page = await open(t);
    const [plain, ...others] = await page.evaluate(async (renderer) => {
      const results = [];
      let first;
      for (const name of ['plain', 'trimmed', 'rotated']) {
        const { game, shot } = await drawing.stage({ renderer });
        const image = await game.load(`${name}.json`);
        const a = game.spawn({ image, x: 10, y: 10 });
        const b = game.spawn({ image, x: 21.5, y: 11, scaleX: -1 });
        game.spawn({ image, x: 40, y: 25, angle: 90, scaleX: 3, scaleY: 2 });
        const picture = shot();
        first ??= picture;
        results.push({
          differing: drawing.differences(picture, first),
          ink: drawing.ink(picture),
          overlap: a.overlap(b),
        });
      }
      return results;
    }, renderer);
    assert.ok(plain.overlap.area > 0 && plain.ink.count > 200);
    for (const other of others) assert.deepEqual(other, plain);
  });

  test(`${renderer}: tint, alpha and adding give the colours that they should`, async (t) => {
    const page = await open(t);
    const colors = await page.evaluate(async (renderer) => {
      const { game, shot } = await drawing.stage({ renderer });
      const image = game.image(drawing.pixels(2, 2, () => [200, 100, 50, 255]));
      game.spawn({ image, x: 1, y: 1, tint: 0x80ff00 });
      game.spawn({ image, x: 3, y: 1, alpha: 0.5 });
      game.spawn({ image, x: 5, y: 1, alpha: 0.5, blend: 'add' });
      game.spawn({ image, x: 5, y: 1, alpha: 0.25, blend: 'add' });
      const row = ({ at }) => [0, 2, 4, 6].map((x) => at(x, 0));
      const overNothing = row(shot());
      game.background = 0x0000c8;
      return [overNothing, row(shot())].flat(2);
    }, renderer);
    const expected = [
      ...[100, 100, 0, 255, 200, 100, 50, 128, 200, 100, 50, 192, 0, 0, 0, 0],
      ...[100, 100, 0, 255, 100, 50, 125, 255, 150, 75, 238, 255, 0, 0, 200, 255],
    ];
    assert.ok(
      colors.every((value, i) => Math.abs(value - expected[i]) <= 2),
      colors.join(),
    );
  });

  test(`${renderer}: carving shows at once, in a picture wider than one texture`, async (t) => {
    const page = await open(t);
    const [whole, carved, restored] = await page.evaluate(async (renderer) => {
      const { game, shot } = await drawing.stage({ renderer });
      const image = game.image(drawing.pixels(16384, 16, (x) => [x & 255, 0, 0, 255]));
      const ground = game.spawn({ image, x: -8160, originX: 0, originY: 0 });
      const look = (picture) => [drawing.ink(picture).count, picture.at(63, 0)];
      const before = look(shot());
      const first = ground.carve(10, 8, 3);
      const saved = game.snapshot();
      shot();
      const removed = first + ground.carve(30, 8, 6);
      const after = look(shot());
      game.restore(saved);
      return [before, after[0] + removed, look(shot())[0] + first];
    }, renderer);
    assert.deepEqual(whole, [64 * 16, [(8160 + 63) & 255, 0, 0, 255]]);
    assert.deepEqual([carved, restored], [64 * 16, 64 * 16]);
  });
}

test('Canvas 2D gives the picture that WebGL2 does', async (t) => {
  const page = await open(t, { deviceScaleFactor: 1.5 });
  const { sharp, curved, inked } = await page.evaluate(async () => {
    const pictures = [];
    for (const renderer of ['webgl2', 'canvas2d']) {
      const { game, shot } = await drawing.stage({ renderer, width: 160, height: 90, css: 'width:333px;height:200px' });
      const image = game.image(drawing.pixels(9, 7, (x, y) => [x * 28, y * 36, 90, 255 - x * y * 5]));
      game.background = '#204060c0';
      for (let i = 0; i < 24; i++) {
        const look = { tint: 0xffffff - i * 0x050a00, alpha: 1 - i / 40, blend: i % 3 ? 'normal' : 'add' };
        game.spawn({ image, x: i * 7, y: 10 + i * 0.3, scaleX: i % 2 ? 1.5 : -1, angle: i * 15, ...look });
      }
      game.spawn({ x: 80, y: 40, text: 'Olá, 세계', color: 0xffcc00 });
      game.burst({ x: 30, y: 60, count: 40, color: 0x00ff88 });
      game.step(6);
      game.onDraw((pen) => pen.rect(100.3, 60, 30, 20, { color: '#ff000080', thickness: 3 }));
      const sharp = shot();
      const points = [-9, 0, 9, 4].map((x, i) => ({ x, y: [0, -9, 0, 9][i] }));
      game.spawn({ x: 70, y: 70, color: '#ffffff80', shape: { points } });
      game.onDraw((pen) => {
        pen.circle(145, 70, 10, { thickness: 3 });
        pen.line(0, 89, 50, 75, { thickness: 2 });
      });
      pictures.push([sharp, shot()]);
    }
    const [gl, flat] = pictures;
    return {
      sharp: drawing.differences(gl[0], flat[0], 3),
      // Canvas 2D softens slanted and curved edges, by up to half of a pixel's worth.
      curved: drawing.differences(gl[1], flat[1], 150),
      inked: drawing.differences(gl[0], gl[1], 50),
    };
  });
  assert.ok(inked > 3000);
  assert.ok(sharp < 100, `${sharp} pixels differ`);
  assert.ok(curved < 40, `${curved} pixels differ`);
});

for (const renderer of webglPaths) {
  test(`${renderer}: large batches give the picture that a small one does`, async (t) => {
    const page = await open(t);
    const { inked, frames } = await page.evaluate(async (renderer) => {
      const { drawArraysInstanced } = WebGL2RenderingContext.prototype;
      let instances;
      WebGL2RenderingContext.prototype.drawArraysInstanced = function (...values) {
        instances = Math.max(instances, values[3]);
        drawArraysInstanced.apply(this, values);
      };
      const { game, shot } = await drawing.stage({ renderer });
      const image = game.image(drawing.pixels(300, 7, (x, y) => [x & 255, y * 36, 90, 200]));
      game.background = 0x102030;
      const blank = shot();

      // A quad of every kind.
      game.spawn({ image, x: 10.3, y: 9, angle: 17, scaleY: -2, tint: 0x80ff40, blend: 'add' });
      game.spawn({ image: await game.load('rotated.json'), x: 50, y: 8, scaleX: -1.5, alpha: 0.7 });
      game.spawn({ x: 40, y: 30, text: 'Olá', color: '#ffcc00c0' });
      const points = [-9, 0, 9].map((x) => ({ x, y: x ? 5 : -5 }));
      game.spawn({ x: 30, y: 40, color: '#ffffff80', shape: { points } });
      game.onDraw((pen) => {
        pen.circle(12, 34, 10, { thickness: 3 });
        pen.rect(50.3, 20, 9, 20, { color: '#ff000080' });
      });
      const small = shot();

      // Dots of the background's colour come first. The last count ends a batch in the middle of the scene.
      const frames = [40, 0, 4053].map((more) => {
        for (let i = 0; i < more; i++) game.spawn({ x: 63, y: 47, color: 0x102030, z: -1, shape: { radius: 0.9 } });
        instances = 0;
        return { differing: drawing.differences(small, shot()), instances };
      });
      return { inked: drawing.differences(small, blank), frames };
    }, renderer);
    assert.ok(inked > 500);
    for (const { differing, instances } of frames) {
      assert.equal(differing, 0);
      assert.ok(renderer === 'webgl2' ? instances > 0 && instances < 32 : instances > 40, `${instances} instances`);
    }
  });

  test(`${renderer}: each sprite of a crowd is drawn on the pixels that it collides with`, async (t) => {
    const page = await open(t);
    const { wrong, covered } = await page.evaluate(async (renderer) => {
      const { game, shot } = await drawing.stage({ renderer, width: 160, height: 120, seed: 3 });
      const image = game.image(drawing.pixels(7, 5, (x, y) => [255, 255, 255, (x * y) % 5 < 3 ? 255 : 0]));
      const below = (count) => Math.floor(game.random() * count);
      const crowd = Array.from({ length: 16 * 12 }, (_, i) => {
        const [x, y] = [(i % 16) * 10 + 4 + below(8) / 4, (i >> 4) * 10 + 4 + below(8) / 4];
        return game.spawn({ image, x, y, angle: below(4) * 90, scaleX: below(2) ? 1 : -1 });
      });
      const { at } = shot();
      let [wrong, covered] = [0, 0];
      for (let i = 0; i < 160 * 120; i++) {
        const [x, y] = [i % 160, Math.floor(i / 160)];
        const hit = crowd[Math.floor(y / 10) * 16 + Math.floor(x / 10)].hitTestPoint(x + 0.5, y + 0.5, true);
        covered += hit;
        wrong += at(x, y)[3] !== (hit ? 255 : 0);
      }
      return { wrong, covered };
    }, renderer);
    assert.ok(covered > 4000);
    assert.equal(wrong, 0);
  });
}

test('the pen names what is wrong, and an exception in a draw callback leaves the game usable', async (t) => {
  const page = await open(t);
  const [messages, count] = await page.evaluate(async () => {
    const { game, shot } = await drawing.stage();
    const faults = [
      (pen) => pen.rect(0, 0, NaN, 1),
      (pen) => pen.circle(0, 0, 1, { colour: 0 }),
      (pen) => pen.text('a', 0, 0, { align: 'middle' }),
      (pen) => pen.image(null, 0, 0),
      () => game.draw(),
    ];
    let stroke;
    game.onDraw((pen) => stroke(pen));
    const messages = faults.map((fault) => {
      stroke = fault;
      try {
        return game.draw();
      } catch (error) {
        return `${error.name} ${error.message}`;
      }
    });
    stroke = (pen) => pen.rect(1, 1, 3, 2);
    const { count } = drawing.ink(shot());
    stroke = () => game.destroy();
    game.draw();
    return [messages, count];
  });
  ['width', 'colour', 'align', 'image', 'draw'].forEach((word, i) =>
    assert.match(messages[i], RegExp(`^GrazeError .*${word}`)),
  );
  assert.equal(count, 6);
});
