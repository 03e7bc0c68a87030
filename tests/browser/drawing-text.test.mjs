// Text with the page's fonts.
/* global drawing */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { drawingPages, renderers } from '../support/drawing.mjs';

const monospace = () => readFileSync(execFileSync('fc-match', ['--format=%{file}', 'monospace'], { encoding: 'utf8' }));
const open = drawingPages({ files: { '/late.ttf': monospace } });

test('text wraps between words, and between characters in scripts without spaces', async (t) => {
  const page = await open(t);
  const texts = [
    'A ação começa já: não há tempo, coração!',
    '¿Cuántos años tiene el pingüino? ¡Muchísimos!',
    '용을 물리치고 고리를 모두 모으세요',
    'ドラゴンを倒して、指輪を全部集めよう。（がんばって）',
    'Donaudampfschifffahrtsgesellschaft',
  ];
  const results = await page.evaluate(async (texts) => {
    const { game, shot } = await drawing.stage({ width: 160, height: 160 });
    const label = game.spawn({ x: 20, originX: 0, originY: 0, textStyle: { wrap: 100 } });
    const { fillText } = CanvasRenderingContext2D.prototype;
    let lines;
    CanvasRenderingContext2D.prototype.fillText = function (line, ...place) {
      lines.push(line);
      fillText.call(this, line, ...place);
    };
    return texts.map((text) => {
      lines = [];
      label.text = text;
      return { ...drawing.ink(shot()), lines };
    });
  }, texts);
  results.forEach(({ left, right, bottom, lines }, i) => {
    assert.equal(lines.join(i < 3 ? ' ' : ''), texts[i]);
    assert.ok(lines.length > 1 && lines.every((line) => !/^[、。）]|（$/.test(line)), lines.join('|'));
    assert.ok(left >= 19 && right <= 122 && bottom > 20 * (lines.length - 1) && bottom <= 20 * lines.length);
  });
});

for (const renderer of renderers) {
  test(`${renderer}: text is aligned, as sharp as the browser's own, and never read back`, async (t) => {
    const page = await open(t, { deviceScaleFactor: 2 });
    const { edges, differing, reads } = await page.evaluate(async (renderer) => {
      const { game, shot } = await drawing.stage({ renderer, width: 100, height: 30, css: 'width:200px;height:60px' });
      let reads = 0;
      for (const name of ['getImageData', 'toDataURL']) {
        const { prototype } = name === 'toDataURL' ? HTMLCanvasElement : CanvasRenderingContext2D;
        prototype[name] = () => reads++;
      }
      let align;
      game.onDraw((pen) => pen.text('HIH', 50, 5, { align, size: 12 }));
      const pictures = ['left', 'center', 'right'].map((side) => ((align = side), shot()));
      const edges = pictures.map(drawing.ink);

      const own = new OffscreenCanvas(400, 120).getContext('2d');
      Object.assign(own, { font: '12px sans-serif', fillStyle: '#fff' });
      own.setTransform(4, 0, 0, 4, 200, edges[0].bottom);
      own.fillText('HIH', 0, 0);
      return { edges, differing: drawing.differences(pictures[0], drawing.read(own.canvas), 8), reads };
    }, renderer);
    const [left, center, right] = edges;
    assert.ok(left.left >= 200 && left.left < 208 && right.right <= 200 && right.right > 192);
    assert.ok(Math.abs(center.left + center.right - 400) <= 3);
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
      .append('@font-face { font-family: "Late 2P"; src: url(late.ttf) }');
    await drawing.frames(3);
    const widths = [width(shot())];
    await drawing.next(document.fonts, 'loadingdone');
    await drawing.frames(3);
    widths.push(width(drawing.read(canvas)));

    label.textStyle = { font: 'Later' };
    widths.push(width(shot()));
    document.fonts.add(await new FontFace('Later', 'url(late.ttf)').load());
    return [...widths, width(shot())];
  });
  assert.ok(widths[1] > widths[0] * 1.5, widths.join());
  assert.deepEqual(widths.slice(2), widths.slice(0, 2));
});
