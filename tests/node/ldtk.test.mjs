// LDtk projects, as a game meets them. How they look is in ../browser/drawing-ldtk.test.mjs.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { createGame } from '../../dist/graze.js';
import { dataUrl, ldtkOf, whitePng } from '../support/files.mjs';

async function open(t, ...project) {
  const game = await createGame();
  t.after(() => game.destroy());
  return { game, world: await game.load(dataUrl(ldtkOf(...project))) };
}

const field = (__identifier, __type, __value) => ({ __identifier, __type, __value });
const intGridCsv = [...Array(32).fill(0), ...[1, 1, 2, 2, 3, 3, 0, 0], ...Array(8).fill(0)];
const walls = { __identifier: 'Walls', __type: 'IntGrid', intGridCsv };

test('levels have their places and neighbours, in free and linear layouts and in several worlds', async (t) => {
  const { world } = await open(t, [
    { worldX: -64, worldY: 8, __neighbours: [{ levelIid: 'level-1' }] },
    { fieldInstances: [field('dark', 'Bool', true)] },
  ]);
  const brief = ({ name, x, y, width, neighbours }) => [name, x, y, width, ...neighbours];
  assert.deepEqual(world.levels.map(brief), [
    ['Level_0', -64, 8, 64, 'Level_1'],
    ['Level_1', 0, 0, 64],
  ]);
  assert.deepEqual(world.levels[1].properties, { dark: true });
  assert.equal(await world.load('level-1'), await world.load(world.levels[1]));
  await assert.rejects(world.load('Level_2'), { code: 'unknown_name', message: /"Level_2", but "Level_0", "Level_1"/ });

  const { levels } = JSON.parse(ldtkOf([{ worldX: -1 }, { worldX: -1 }]));
  const worlds = [
    { identifier: 'A', worldLayout: 'LinearVertical', levels },
    { identifier: 'B', levels: [{ ...levels[0], iid: 'b' }] },
  ];
  const several = (await open(t, [], { worlds })).world;
  assert.deepEqual(several.levels.map(brief), [
    ['A/Level_0', 0, 0, 64, 'Level_1'],
    ['Level_1', 0, 48, 64, 'A/Level_0'],
    ['B/Level_0', -1, 0, 64],
  ]);
});

test('entities are objects from their top left, with typed fields and references', async (t) => {
  const door = {
    __identifier: 'Door',
    iid: 'door',
    px: [20, 40],
    __pivot: [0.5, 1],
    width: 8,
    height: 16,
    __tags: ['exit'],
  };
  const fieldInstances = [
    field('opens', 'EntityRef', { entityIid: 'door', levelIid: 'level-0' }),
    field('route', 'Array<Point>', [{ cx: 1, cy: 2 }, null]),
    field('tint', 'Color', '#FF8000'),
    field('note', 'Multilines', '#FF8000\n<b>'),
    field('loot', 'LocalEnum.Item', null),
    field('__proto__', 'Int', 3),
  ];
  const entityInstances = [door, { __identifier: 'Key', iid: 'key', px: [0, 0], fieldInstances }];
  const { game, world } = await open(t, [
    { layers: [{ __identifier: 'Things', __type: 'Entities', __pxTotalOffsetX: 2, entityInstances }] },
  ]);
  const [first, second] = game.addMap(await world.load('Level_0'), { x: 100 }).objects;
  assert.deepEqual([first.type, first.x, first.y, first.height, first.tags], ['Door', 118, 24, 16, ['exit']]);
  const { opens, route, tint, note, loot } = second.properties;
  assert.deepEqual(
    [opens.id, opens.level, route, note, loot],
    [first.id, 'Level_0', [{ cx: 1, cy: 2 }, null], '#FF8000\n<b>', null],
  );
  assert.equal(tint, game.spawn({ tint: '#ff8000' }).tint);
  assert.equal(Object.getPrototypeOf(second.properties), Object.prototype);
});

test('IntGrid values are solid by layer, name or number, and can be read and changed', async (t) => {
  const { game, world } = await open(t, [
    { layers: [{ ...walls, __tilesetDefUid: 2, autoLayerTiles: [{ px: [56, 32], src: [8, 0] }] }] },
  ]);
  const map = await world.load('Level_0');
  const solids = (options) => {
    const level = game.addMap(map, options);
    const found = [4, 36, 60].map((x) => level.solidAt(x, 36));
    level.remove();
    return found;
  };
  assert.deepEqual(solids({}), [false, false, false]);
  assert.deepEqual(solids({ solid: ['Walls'] }), [true, true, false]);
  assert.deepEqual(solids({ solid: ['Wall'] }), [true, false, false]);
  assert.deepEqual(solids({ solidTiles: [3] }), [false, true, false]);

  const level = game.addMap(map, { solid: ['Wall'] });
  assert.deepEqual([level.tile('Walls', 4, 4).id, level.tile('Walls', 4, 4).type], [3, 'Water']);
  const [faller, riser] = [
    [0, 1],
    [46, -1],
  ].map(([y, vy]) => game.spawn({ x: 24, y, vy, shape: { radius: 2 }, response: 'slide' }));
  game.step(44);
  assert.deepEqual([Math.round(faller.y), riser.y], [30, 2]);
  const before = game.snapshot();
  level.setTile('Walls', 7, 0, 1);
  level.setTile('Walls', 0, 4, 0);
  assert.deepEqual([level.solidAt(60, 4), level.solidAt(4, 36)], [true, false]);
  game.restore(before);
  assert.deepEqual([level.solidAt(60, 4), level.solidAt(4, 36)], [false, true]);
});

test('a level in a file of its own is fetched when it is asked for, and can be tried again', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'graze-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const project = JSON.parse(ldtkOf([{ layers: [{ ...walls, __tilesetDefUid: 2 }] }], { image: 'tiles.png' }));
  const [level] = project.levels;
  project.levels = [{ ...level, layerInstances: null, externalRelPath: 'game/Level_0.ldtkl' }];
  writeFileSync(join(folder, 'game.ldtk'), JSON.stringify(project));
  const game = await createGame({ base: `${folder}/` });
  t.after(() => game.destroy());
  const world = await game.load('game.ldtk');
  await assert.rejects(world.load('Level_0'), {
    code: 'not_found',
    message: /game\.ldtk: levels\[0\]\.externalRelPath/,
  });
  mkdirSync(join(folder, 'game'));
  writeFileSync(join(folder, 'game/Level_0.ldtkl'), JSON.stringify(level));
  writeFileSync(join(folder, 'tiles.png'), whitePng(32, 32));
  assert.equal((await world.load('Level_0')).bounds.width, 64);
  await assert.rejects(game.load('game/Level_0.ldtkl'), { code: 'unsupported', message: /load the project/ });
});

test('a damaged level is refused by its place, and so are wrong options', async (t) => {
  const tiles = (tile) => ({ __identifier: 'T', __type: 'Tiles', __tilesetDefUid: 2, gridTiles: [tile] });
  for (const [layer, message] of [
    [{ ...walls, intGridCsv: [0] }, /layerInstances\[0\]\.intGridCsv has 1 cells/],
    [{ ...walls, intGridCsv: [9] }, /intGridCsv\[0\] is 9/],
    [{ ...walls, layerDefUid: 5 }, /layerDefUid is not among/],
    [tiles({ px: [0], src: [0, 0] }), /gridTiles\[0\]\.px must be a list of 2/],
    [tiles({ px: [0, 0], src: [32, 0] }), /src is not the corner of a tile/],
  ]) {
    const { world } = await open(t, [{ layers: [layer] }]);
    await assert.rejects(world.load('Level_0'), { code: 'bad_file', message });
  }
  const { game } = await open(t, []);
  for (const options of [{ mask: 'a' }, { masks: 'a' }, { without: 'a' }, 3])
    await assert.rejects(game.load(dataUrl(ldtkOf([])), options), { code: 'invalid_argument' });
  await assert.rejects(game.load(dataUrl(whitePng(1, 1)), { slice: 'a' }), { code: 'invalid_argument' });
});
