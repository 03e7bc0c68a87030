// LDtk's levels, against a plain drawing of the file's tiles in turn, and against LDtk's own pictures.
/* global drawing */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { chance, seeds } from '../support/chance.mjs';
import { drawingPages, renderers } from '../support/drawing.mjs';
import { dataUrl, ldtkOf } from '../support/files.mjs';

const tiles = new PNG({ width: 32, height: 32 });
for (let i = 0; i < 32 * 32; i++) tiles.data.set([(i % 32) * 8, (i >> 5) * 8, (i * 37) % 256, i % 7 ? 255 : 0], i * 4);

const more = process.env.GRAZE_MORE_SAMPLES;
const skip = !more && 'GRAZE_MORE_SAMPLES is not set';
const open = drawingPages({
  files: { '/tiles.png': PNG.sync.write(tiles) },
  folders: more ? { '/more/': `${more}/ldtk` } : {},
});

async function compareWithPlainDrawing({ renderer, path }) {
  const base = new URL(path.startsWith('data:') ? '.' : path, location.href);
  const project = await (await fetch(path)).json();
  const counts = [];
  for (const level of project.levels.filter(({ bgRelPath }) => !bgRelPath)) {
    const context = new OffscreenCanvas(level.pxWid, level.pxHei).getContext('2d');
    context.fillRect(0, 0, level.pxWid, level.pxHei);
    for (const layer of level.layerInstances.toReversed()) {
      const set = project.defs.tilesets.find(({ uid }) => uid === layer.__tilesetDefUid);
      if (!set || layer.visible === false) continue;
      const image = await createImageBitmap(await (await fetch(new URL(set.relPath, base))).blob(), {
        colorSpaceConversion: 'none',
      });
      const size = set.tileGridSize;
      for (const { px, src, f, a = 1 } of [...(layer.autoLayerTiles ?? []), ...layer.gridTiles]) {
        const [x, y] = [px[0] + layer.__pxTotalOffsetX, px[1] + layer.__pxTotalOffsetY];
        context.setTransform(f & 1 ? -1 : 1, 0, 0, f & 2 ? -1 : 1, f & 1 ? x + size : x, f & 2 ? y + size : y);
        context.globalAlpha = a * layer.__opacity;
        context.drawImage(image, ...src, size, size, 0, 0, size, size);
      }
    }
    const { game, shot } = await drawing.stage({ renderer, width: level.pxWid, height: level.pxHei });
    game.addMap(await (await game.load(path)).load(level.identifier));
    game.background = '#000';
    counts.push(drawing.differences(shot(), drawing.read(context.canvas), 4));
    game.destroy();
  }
  return counts;
}

async function compareWithPicture({ renderer, path, name, hidden, picture }) {
  const expected = drawing.read(
    await createImageBitmap(await (await fetch(picture)).blob(), { colorSpaceConversion: 'none' }),
  );
  const { game, shot } = await drawing.stage({ renderer, width: expected.width, height: expected.height });
  const map = await (await game.load(path)).load(name);
  const level = game.addMap(map);
  if (hidden) level.showLayer(hidden, false);
  game.background = picture.endsWith('_bg.png') ? map.background : '#00000000';
  const differing = drawing.differences(shot(), expected, 2);
  game.destroy();
  return differing;
}

for (const renderer of renderers) {
  test(`${renderer}: stacked, flipped, faded and off-grid tiles are drawn in the file's order`, async (t) => {
    const page = await open(t);
    for (const seed of seeds(8)) {
      const { below, pick } = chance(seed);
      const [size, grid] = [pick([4, 8, 16]), pick([4, 8, 16])];
      const along = (length) => below(length / grid) * grid + (below(3) ? 0 : below(21) - 10);
      const gridTiles = Array.from({ length: 80 }, () => ({
        ...{ px: [along(64), along(48)], src: [below(32 / size) * size, below(32 / size) * size] },
        ...{ f: below(4), a: below(5) ? 1 : 0.5 },
      }));
      const layer = {
        __identifier: 'A',
        __type: 'Tiles',
        __tilesetDefUid: 2,
        __gridSize: grid,
        __opacity: 1,
        gridTiles,
      };
      const layers = [{ ...layer, __pxTotalOffsetX: below(5), __pxTotalOffsetY: -below(5) }];
      const path = dataUrl(ldtkOf([{ layers }], { image: 'tiles.png', tileSet: { tileGridSize: size } }));
      assert.deepEqual(await page.evaluate(compareWithPlainDrawing, { renderer, path }), [0], `seed ${seed}`);
    }
  });

  test(`${renderer}: the sample projects are drawn as their files say`, { skip }, async (t) => {
    const page = await open(t);
    for (const name of [
      'Typical_TopDown_example',
      'Typical_2D_platformer_example',
      'Test_file_for_API_showing_all_features',
    ]) {
      const counts = await page.evaluate(compareWithPlainDrawing, { renderer, path: `more/samples/${name}.ldtk` });
      assert.deepEqual(new Set(counts), new Set([0]), name);
    }
  });

  test(`${renderer}: sample tiles and backgrounds are the pictures that LDtk exports`, { skip }, async (t) => {
    const page = await open(t);
    const stem = 'more/tests/levelBgs';
    const cases = Object.entries({ Level_1: null, Level_2: 'background', Level_3: null }).flatMap(
      ([name, background]) => [
        { path: `${stem}.ldtk`, name, hidden: background, picture: `${stem}/png/${name}__Collisions.png` },
        { path: `${stem}.ldtk`, name, hidden: 'Collisions', picture: `${stem}/png/${name}_bg.png` },
      ],
    );
    const separate = 'more/flame_ldtk/world-simplified';
    cases.push({
      path: `${separate}.ldtk`,
      name: 'Level_0',
      hidden: 'background',
      picture: `${separate}/simplified/Level_0/Tiles.png`,
    });
    const faults = [];
    for (const each of cases) {
      const differing = await page.evaluate(compareWithPicture, { renderer, ...each });
      if (differing) faults.push(`${each.picture}: ${differing} pixels`);
    }
    assert.deepEqual(faults, []);
  });
}
