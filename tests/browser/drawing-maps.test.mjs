// Tile layers on a real canvas.
/* global drawing */
import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { chance } from '../support/chance.mjs';
import { dataUrl, gridMapOf } from '../support/files.mjs';
import { drawingPages, renderers, webglPaths } from '../support/drawing.mjs';

// Three tiles with no space between them. The map uses only the green one in the middle.
const tiles = new PNG({ width: 24, height: 8 });
for (let i = 0; i < 24 * 8; i++)
  tiles.data.set(i % 24 >= 8 && i % 24 < 16 ? [0, 255, 0, 255] : [255, 0, 0, 255], i * 4);
const cells = Array.from({ length: 80 * 80 }, (_, i) => 2 + ((i * 7) % 8) * 2 ** 29);
const lawn = `<map orientation="orthogonal" width="80" height="80" tilewidth="8" tileheight="8">
  <tileset firstgid="1" tilewidth="8" tileheight="8"><image source="tiles.png"/></tileset>
  <layer name="lawn" width="80" height="80"><data encoding="csv">${cells.join()}</data></layer></map>`;

function noise(seed) {
  const random = chance(seed);
  const picture = new PNG({ width: 64, height: 48 });
  picture.data = picture.data.map((_, i) => (i % 4 === 3 ? 255 : random.below(256)));
  return PNG.sync.write(picture);
}

const { GRAZE_SAMPLES: samples, GRAZE_MORE_SAMPLES: more } = process.env;
const folders = { ...(samples && { '/samples/': samples }), ...(more && { '/more/': more }) };
const open = drawingPages({
  files: { '/lawn.tmx': lawn, '/tiles.png': PNG.sync.write(tiles), '/under.png': noise(1), '/over.png': noise(2) },
  folders,
});

// Where a map's (0, 0) is in its reference picture, if not at the top left.
const origins = {
  tiled_base64_zlib_infinite: [512, 0],
  'orthogonal-infinite': [768, 512],
  'orthogonal-complex': [103, 17],
  finite_pointy_top_even: [37, 69],
  finite_pointy_top_odd: [0, 27],
  infinite_pointy_top_even: [440, 537],
};

function sampleMaps() {
  return Object.entries(folders).flatMap(([route, folder]) =>
    readdirSync(`${folder}/maps`, { recursive: true })
      .filter((path) => /\.expected(-crop)?\.png$/.test(path))
      .map((path) => {
        const stem = `maps/${path.replace(/\.expected.*/, '')}`;
        const extension = ['.tmx', '.tmj', '.json'].find((ending) => existsSync(`${folder}/${stem}${ending}`));
        return {
          map: route + stem + extension,
          picture: `${route}maps/${path}`,
          origin: origins[stem.split('/').at(-1)] ?? [0, 0],
        };
      }),
  );
}

// The reference ignores parallax and hides image layers, so the map is loaded as if it had neither.
async function compareWithReference({ renderer, map, picture, origin }) {
  const expected = drawing.read(
    await createImageBitmap(await (await fetch(picture)).blob(), { colorSpaceConversion: 'none' }),
  );
  const { game, shot } = await drawing.stage({ renderer, width: expected.width, height: expected.height });
  game.addMap(await game.load(map), { objects: false, x: origin[0], y: origin[1] });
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
        // Turned by 60 degrees, a few pixels' centres fall on the edge of a texel.
        if (differing > (map.map.includes('60x60x30') ? 8 : 0)) faults.push(`${map.map}: ${differing} pixels`);
      }
      assert.deepEqual(faults, []);
    },
  );
}

for (const renderer of renderers) {
  test(`${renderer}: on diamonds and hexagons, a sorted sprite is behind a tall tile until it passes its middle`, async (t) => {
    const page = await open(t);
    for (const orientation of ['isometric', 'staggered', 'hexagonal']) {
      const header = { orientation, hexsidelength: 4, tilewidth: 16, tileheight: 12, width: 3, height: 3 };
      const map = dataUrl(gridMapOf({ ...header, cells: [0, 0, 0, 0, 2, 0, 0, 0, 0] }));
      const greens = await page.evaluate(
        async ({ renderer, map }) => {
          const { game, shot } = await drawing.stage({ renderer });
          const { x, y } = game.addMap(await game.load(map), { ySort: ['ground'] }).cellCenter(1, 1);
          const image = game.image(drawing.pixels(8, 8, () => [255, 0, 0, 255]));
          return [-1, 1].map((below) => {
            game.spawn({ image, x, y: y + below, ySort: true });
            return shot().at(x, y)[1];
          });
        },
        { renderer, map },
      );
      assert.deepEqual(greens, [255, 0], orientation);
    }
  });
}

test("with WebGL, each of Tiled's blend modes gives what the browser's own compositing does", async (t) => {
  const page = await open(t);
  const modes =
    'add multiply screen overlay darken lighten color-dodge color-burn hard-light soft-light difference exclusion';
  for (const mode of modes.split(' ')) {
    const map =
      dataUrl(`<map width="1" height="1" tilewidth="8" tileheight="8"><imagelayer><image source="under.png"/></imagelayer>
      <imagelayer mode="${mode}" opacity="0.8" offsetx="3"><image source="over.png"/></imagelayer></map>`);
    const differing = await page.evaluate(
      async ({ mode, map, paths }) => {
        const context = new OffscreenCanvas(64, 48).getContext('2d');
        const bitmap = async (path) => createImageBitmap(await (await fetch(path)).blob());
        context.drawImage(await bitmap('under.png'), 0, 0);
        Object.assign(context, { globalAlpha: 0.8, globalCompositeOperation: mode === 'add' ? 'lighter' : mode });
        context.drawImage(await bitmap('over.png'), 3, 0);
        const counts = [];
        for (const renderer of paths) {
          const { game, shot } = await drawing.stage({ renderer });
          game.addMap(await game.load(map));
          counts.push(drawing.differences(shot(), drawing.read(context.canvas), 4));
          game.destroy();
        }
        return counts;
      },
      { mode, map, paths: [...webglPaths, 'canvas2d'] },
    );
    assert.deepEqual(differing, [0, 0, 0], mode);
  }
});
