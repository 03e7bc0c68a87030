// .aseprite files and BMFont fonts in a game. What the formats mean is tested in ../core/formats.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../dist/graze.js';
import { asepriteOf, dataUrl, whitePng } from '../support/files.mjs';

const [on, off] = [Array(4).fill(255), Array(4).fill(0)];
const hero = {
  width: 2,
  height: 1,
  layers: ['body', 'hit'],
  frames: [[Buffer.from([...on, ...off]), Buffer.from([...off, ...on])]],
};

async function newGame(t) {
  const game = await createGame();
  t.after(() => game.destroy());
  return game;
}

test('a layer that is the mask collides and is not seen, and one that is left out does neither', async (t) => {
  const game = await newGame(t);
  const look = async (options) => {
    const image = await game.load(dataUrl(asepriteOf(hero)), options);
    const sprite = game.spawn({ image, originX: 0, originY: 0 });
    return [0, 1].map(
      (x) => `${image.pixels().data[x * 4 + 3] ? 'seen' : ''}${sprite.hitTestPoint(x + 0.5, 0.5, true) ? '!' : ''}`,
    );
  };
  assert.deepEqual(await look(), ['seen!', 'seen!']);
  assert.deepEqual(await look({ mask: 'hit' }), ['seen', '!']);
  assert.deepEqual(await look({ without: ['hit'] }), ['seen!', '']);
});

test('an .aseprite file is known as one, whatever its size spells', async (t) => {
  const game = await newGame(t);
  // As an MP3 frame, an object, an element and a byte order mark.
  for (const size of [0xfbff, 0x227b, 0x3f3c, 0xfeff]) {
    const padding = size - asepriteOf(hero).length;
    assert.equal((await game.load(dataUrl(asepriteOf({ ...hero, padding })))).width, 2);
  }
});

test("a BMFont's text is as wide as its advances and kernings", async (t) => {
  const game = await newGame(t);
  const glyph = (id, advance) => `char id=${id} x=0 y=0 width=4 height=4 xoffset=-1 yoffset=1 xadvance=${advance}`;
  const lines = [
    'common lineHeight=11',
    `page id=0 file="${dataUrl(whitePng(8, 8))}"`,
    glyph(65, 7),
    glyph(86, 6),
    glyph(0x1f600, 9),
  ];
  const font = await game.load(dataUrl([...lines, 'kerning first=65 second=86 amount=-2'].join('\r\n')));
  const sizes = ['AV', 'VA', 'A\nV😀'].map((text) => game.measureText(text, { bitmapFont: font }));
  assert.deepEqual(
    sizes.map(({ width, height }) => [width, height]),
    [
      [11, 11],
      [13, 11],
      [15, 22],
    ],
  );
});
