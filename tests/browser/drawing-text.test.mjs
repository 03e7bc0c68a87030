// Text with the page's fonts.
/* global drawing */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { launchFirefox } from '../support/browser.mjs';
import { drawingPages, renderers } from '../support/drawing.mjs';

// Every glyph of this font is as wide as the font's size.
const font = readFileSync('node_modules/@fontsource/press-start-2p/files/press-start-2p-latin-400-normal.woff2');
const files = { '/square.woff2': font };
const open = drawingPages({ files });

// The rules are tested in ../node/wrapping.test.mjs.
for (const [name, openIn] of Object.entries({
  Chromium: open,
  Firefox: drawingPages({ files, launch: launchFirefox }),
})) {
  test(`${name}: text wraps by the widths of its font`, async (t) => {
    const page = await openIn(t);
    const { lines, ink } = await page.evaluate(async () => {
      document.fonts.add(await new FontFace('Square', 'url(square.woff2)').load());
      const { game, shot } = await drawing.stage({ width: 160, height: 160 });
      const { fillText } = CanvasRenderingContext2D.prototype;
      const lines = [];
      CanvasRenderingContext2D.prototype.fillText = function (line, ...place) {
        lines.push(line);
        fillText.call(this, line, ...place);
      };
      const text = 'Años tiene el pingüino:\n¡Muchísimos!';
      game.spawn({ text, x: 20, originX: 0, originY: 0, textStyle: { font: 'Square', size: 8, wrap: 84 } });
      return { ink: drawing.ink(shot()), lines };
    });
    assert.deepEqual(lines, ['Años tiene', 'el', 'pingüino:', '¡Muchísimo', 's!']);
    assert.ok(Math.abs(ink.left - 20) <= 1 && Math.abs(ink.right - 99) <= 1, JSON.stringify(ink));
    assert.ok(ink.bottom > 40 && ink.bottom <= 50, JSON.stringify(ink));
  });
}

for (const renderer of renderers) {
  test(`${renderer}: text is aligned, as sharp as the browser's own, and never read back`, async (t) => {
    const page = await open(t, { deviceScaleFactor: 2 });
    const { edges, differing, reads } = await page.evaluate(async (renderer) => {
      const { game, shot } = await drawing.stage({ renderer, width: 100, height: 30, css: 'width:200px;height:60px' });
      document.fonts.add(await new FontFace('Square', 'url(square.woff2)').load());
      let reads = 0;
      for (const name of ['getImageData', 'toDataURL']) {
        const { prototype } = name === 'toDataURL' ? HTMLCanvasElement : CanvasRenderingContext2D;
        prototype[name] = () => reads++;
      }
      let align;
      game.onDraw((pen) => pen.text('HIH', 50, 5, { align, size: 12, font: 'Square' }));
      const pictures = ['left', 'center', 'right'].map((side) => ((align = side), shot()));
      const edges = pictures.map(drawing.ink);

      const own = new OffscreenCanvas(400, 120).getContext('2d');
      Object.assign(own, { font: '12px Square', fillStyle: '#fff' });
      // Its capitals end an eighth of its size above the baseline.
      own.setTransform(4, 0, 0, 4, 200, edges[0].bottom + 6);
      own.fillText('HIH', 0, 0);
      return { edges, differing: drawing.differences(pictures[0], drawing.read(own.canvas), 8), reads };
    }, renderer);
    const [left, center, right] = edges;
    assert.deepEqual([left.left, center.left, right.left], [200, 200 - 72, 200 - 144]);
    assert.ok(left.top >= 20 && left.bottom <= 80);
    assert.deepEqual({ differing, reads }, { differing: 0, reads: 0 });
  });
}

test('text is painted again when its font arrives, even in a game that is stopped', async (t) => {
  const page = await open(t);
  const widths = await page.evaluate(async () => {
    const { game, canvas, shot } = await drawing.stage({ renderer: 'canvas2d', width: 200 });
    const label = game.spawn({ x: 100, y: 24, text: 'iiiiiiii', textStyle: { font: 'Late 2P' } });
    const width = (picture) => drawing.ink(picture).right - drawing.ink(picture).left;
    document.head
      .appendChild(document.createElement('style'))
      .append('@font-face { font-family: "Late 2P"; src: url(square.woff2) }');
    await drawing.frames(3);
    const widths = [width(shot())];
    await drawing.next(document.fonts, 'loadingdone');
    await drawing.frames(3);
    widths.push(width(drawing.read(canvas)));

    label.textStyle = { font: 'Later' };
    widths.push(width(shot()));
    document.fonts.add(await new FontFace('Later', 'url(square.woff2)').load());
    return [...widths, width(shot())];
  });
  assert.ok(Math.abs(widths[1] - 124) <= 2 && widths[0] !== widths[1], widths.join());
  assert.deepEqual(widths.slice(2), widths.slice(0, 2));
});
