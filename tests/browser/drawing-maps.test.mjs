// Tile layers on a real canvas.
/* global drawing */
import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { drawingPages, webglPaths } from '../support/drawing.mjs';

// Three tiles with no space between them. The map uses only the green one in the middle.
const tiles = new PNG({ width: 24, height: 8 });
for (let i = 0; i < 24 * 8; i++)
  tiles.data.set(i % 24 >= 8 && i % 24 < 16 ? [0, 255, 0, 255] : [255, 0, 0, 255], i * 4);
const cells = Array.from({ length: 80 * 80 }, (_, i) => 2 + ((i * 7) % 8) * 2 ** 29);
const lawn = `<map orientation="orthogonal" width="80" height="80" tilewidth="8" tileheight="8">
  <tileset firstgid="1" tilewidth="8" tileheight="8"><image source="tiles.png"/></tileset>
  <layer name="lawn" width="80" height="80"><data encoding="csv">${cells.join()}</data></layer></map>`;

const samples = process.env.GRAZE_SAMPLES;
const open = drawingPages({
  files: { '/lawn.tmx': lawn, '/tiles.png': PNG.sync.write(tiles) },
  folders: samples ? { '/samples/': samples } : {},
});

// Where a map's (0, 0) is in its reference picture, if not at the top left.
const origins = {
  tiled_base64_zlib_infinite: [512, 0],
  'orthogonal-infinite': [768, 512],
  'orthogonal-complex': [103, 17],
};

function sampleMaps() {
  const pictures = readdirSync(`${samples}/maps`, { recursive: true }).filter((path) => path.endsWith('.expected.png'));
  return pictures
    .filter((path) => !/isometric|hexagonal/.test(path))
    .map((path) => {
      const stem = `maps/${path.replace('.expected.png', '')}`;
      const extension = ['.tmx', '.tmj', '.json'].find((ending) => existsSync(`${samples}/${stem}${ending}`));
      return { stem, extension, origin: origins[stem.split('/').at(-1)] ?? [0, 0] };
    });
}

// The reference ignores parallax and hides image layers, so the map is loaded as if it had neither.
async function compareWithReference({ renderer, stem, extension, origin }) {
  const picture = await (await fetch(`samples/${stem}.expected.png`)).blob();
  const expected = drawing.read(await createImageBitmap(picture, { colorSpaceConversion: 'none' }));
  const { game, shot } = await drawing.stage({ renderer, width: expected.width, height: expected.height });
  game.addMap(await game.load(`samples/${stem}${extension}`), { objects: false, x: origin[0], y: origin[1] });
  game.background = '#00000000';
  const differing = drawing.differences(shot(), expected, 3);
  game.destroy();
  return differing;
}

async function serveWithoutParallaxOrImages(route) {
  const text = await (await route.fetch()).text();
  const body = text
    .replaceAll(/ parallax[xy]="[^"]*"|"parallax[xy]":[^,]*,/g, '')
    .replaceAll('imagelayer', 'objectgroup');
  await route.fulfill({ body });
}

for (const renderer of [...webglPaths, 'canvas2d']) {
  test(`${renderer}: at fractional pans and zooms, no background shows between tiles and no neighbour bleeds in`, async (t) => {
    const page = await open(t, { deviceScaleFactor: 1.5 });
    const wrong = await page.evaluate(async (renderer) => {
      const { game, shot } = await drawing.stage({ renderer, css: 'width:140px;height:105px' });
      game.addMap(await game.load('lawn.tmx'), { x: 1e6 });
      game.background = 0xff00ff;
      let wrong = 0;
      for (const zoom of [0.13, 0.37, 0.5, 1, 1.1, 1.5, 2.7, 7.3]) {
        for (const pan of [0, 0.25, 1 / 3, 0.5, 0.77]) {
          Object.assign(game.camera, { zoom, x: 1e6 + 320 + pan, y: 320 - pan });
          const { data, width } = shot();
          // The last row is a bar: the canvas is not quite the view's shape.
          for (let at = 0; at < width * 157 * 4; at += 4)
            wrong += data[at] > 0 || data[at + 1] < 255 || data[at + 3] < 255;
        }
      }
      return wrong;
    }, renderer);
    assert.equal(wrong, 0);
  });

  test(
    `${renderer}: every sample map looks as Tiled draws it`,
    { skip: !samples && 'GRAZE_SAMPLES is not set' },
    async (t) => {
      const page = await open(t);
      await page.route(/\.tm[xj]$/, serveWithoutParallaxOrImages);
      const maps = sampleMaps();
      assert.ok(maps.length > 10);
      const faults = [];
      for (const map of maps) {
        const differing = await page.evaluate(compareWithReference, { renderer, ...map });
        if (differing) faults.push(`${map.stem}: ${differing} pixels`);
      }
      assert.deepEqual(faults, []);
    },
  );
}
