// Save slots, and saves that were made before the game's files changed.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { createGame } from '../../dist/graze.js';
import { tileSetOf, whitePng } from '../support/files.mjs';

const folder = mkdtempSync(join(tmpdir(), 'graze-'));
after(() => rmSync(folder, { recursive: true }));

const layer = (name, cells) =>
  `<layer name="${name}" width="2" height="1"><data encoding="csv">${cells}</data></layer>`;
const first = {
  frames: 4,
  tiles: 3,
  hill: 40,
  clips: ['idle', 'walk'],
  layers: [layer('ground', '1,1'), layer('moss', '0,0')],
};

/** One version of a game, in a new run. */
async function release(changes = {}) {
  const { frames, tiles, hill, clips, layers, store } = { ...first, ...changes };
  const files = {
    'hero.png': whitePng(8 * frames, 8),
    'hill.png': whitePng(hill, 40),
    'tiles.png': whitePng(8 * tiles, 8),
    'tiles.tsx': tileSetOf('tiles.png'),
    'level.tmx': `<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
      <tileset firstgid="1" source="tiles.tsx"/>${layers.join('')}</map>`,
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  const game = await createGame({ base: `${folder}/`, store });
  const grid = { frameWidth: 8, frameHeight: 8, clips: clips.map((name, frame) => ({ name, frames: [frame] })) };
  const sheet = game.sheet(await game.load('hero.png'), grid);
  return { game, sheet, map: await game.load('level.tmx'), hill: hill > 1 && (await game.load('hill.png')) };
}

async function played() {
  const { game, sheet, map, hill } = await release();
  const level = game.addMap(map);
  level.setTile('ground', 5, 0, 3);
  level.setTile('moss', 0, 0, 2);
  game.spawn({ image: sheet, clip: 'walk', tag: 'hero', x: 33 });
  game.spawn({ image: sheet, frame: 3, tag: 'statue' });
  game.spawn({ image: hill, tag: 'hill' }).carve(0, 0, 5);
  game.state = { level, sheet, map, gold: 12 };
  game.step(3);
  return game;
}

/** Gives headless games one shelf, as a browser does. */
function shareSlots(t) {
  const slots = new Map();
  const settled = (result, into = {}) => {
    setImmediate(() => into.onsuccess());
    return Object.assign(into, { result });
  };
  const store = () => ({
    put: (save, slot) => slots.set(slot, save),
    get: (slot) => settled(slots.get(slot)),
    get transaction() {
      return settled();
    },
  });
  globalThis.indexedDB = { open: () => settled({ transaction: () => ({ objectStore: store }) }) };
  t.after(() => delete globalThis.indexedDB);
  return slots;
}

test('slots are listed, loaded and deleted, and one that is asked for in a step holds the end of that step', async () => {
  const game = await createGame();
  game.state.ticks = 0;
  game.onStep(() => {
    if (game.steps === 4) game.save('auto');
    game.state.ticks++;
  });
  game.check = true;
  game.record();
  game.step(9);
  await game.save('by hand');
  assert.deepEqual(await game.saves(), ['auto', 'by hand']);
  await game.deleteSave('by hand');
  assert.deepEqual([await game.loadSave('auto'), game.steps, game.state.ticks], [[], 5, 5]);
  await game.deleteSave('auto');
  game.replay(game.recording());
  assert.deepEqual(await game.saves(), []);
  await assert.rejects(game.loadSave('auto'), { code: 'not_found', message: /^"auto" was not loaded/ });
  await assert.rejects(game.save(''), { code: 'invalid_argument' });
});

test('a state that cannot be saved leaves the old save', async () => {
  const game = await createGame();
  game.state.gold = 1;
  await game.save('one');
  game.state.gold = () => {};
  await assert.rejects(game.save('one'), { message: /^"one" was not saved, and is as it was: game\.state\.gold/ });
  await game.loadSave('one');
  assert.equal(game.state.gold, 1);
});

test('a snapshot is fitted to files that have changed, by their paths and by names', async () => {
  const saved = (await played()).snapshot();
  const layers = [layer('sky', '1,1'), layer('moss', '0,0'), layer('ground', '2,2')];
  const { game, sheet, map } = await release({ frames: 6, tiles: 4, clips: ['jump', 'idle', 'walk'], layers });
  game.restore(saved);
  game.step();
  const [hero] = game.sprites('hero');
  assert.ok(hero.image === sheet && game.state.sheet === sheet && game.state.map === map);
  assert.deepEqual([hero.x, hero.clip, hero.frame, game.sprites('statue')[0].frame], [33, 'walk', 2, 3]);
  const ids = [
    ['sky', 0],
    ['moss', 0],
    ['ground', 0],
    ['ground', 5],
  ].map(([name, column]) => game.state.level.tile(name, column, 0).id);
  assert.deepEqual(ids, [1, 2, 2, 3]);
  assert.equal(game.sprites('hill')[0].hitTestPoint(0, 0, true), false);
});

test('a save loads without what no longer fits, and names that; a snapshot is refused', async (t) => {
  const warn = t.mock.method(console, 'warn', () => {});
  const slots = shareSlots(t);
  const old = await played();
  slots.set('one', old.snapshot());
  const { game } = await release({
    frames: 2,
    tiles: 2,
    hill: 70,
    clips: ['idle'],
    layers: [layer('ground', '1,1')],
    store: 'x',
  });
  assert.throws(() => game.restore(slots.get('one')), {
    code: 'bad_file',
    message: /hero\.png no longer has the clip "walk"/,
  });
  assert.equal(game.sprites().length, 0);
  assert.deepEqual(await game.loadSave('one'), [
    'hero.png no longer has the clip "walk"',
    'hero.png no longer has the frame 3',
    'hill.png has another size, so what was carved in it is whole again',
    'level.tmx no longer has the tile 3 for "ground"',
    'level.tmx no longer has the layer "moss"',
  ]);
  game.step();
  assert.deepEqual([game.state.gold, game.sprites('hero')[0].x, warn.mock.callCount()], [12, 33, 1]);
});

test('a file that the game lacks is named', async () => {
  const saved = (await played()).snapshot();
  const { game } = await release({ hill: 1 });
  assert.throws(() => game.restore(saved), { code: 'bad_file', message: /has not loaded or made: hill\.png$/ });
});

test('a save holds the images that the game has made', async (t) => {
  shareSlots(t);
  const [game, later] = [await createGame({ store: 'x' }), await createGame({ store: 'x' })];
  game.step();
  const strip = game.image({ width: 2, height: 1, data: Uint8Array.of(0, 0, 0, 0, 9, 9, 9, 255) });
  game.state.sheet = game.sheet(strip, {
    frameWidth: 1,
    frameHeight: 1,
    clips: [{ name: 'blink', frames: [0, 1], steps: 2 }],
  });
  game.spawn({ image: game.state.sheet, clip: 'blink' });
  await game.save('one');
  await later.loadSave('one');
  for (const each of [game, later]) each.step(2);
  assert.deepEqual([later.hash(), later.sprites()[0].hitTestPoint(0, 0, true)], [game.hash(), true]);
});

test('a save holds a surface, and an image that has been updated apart from its like', async (t) => {
  shareSlots(t);
  const [game, later] = [await createGame({ store: 'x' }), await createGame({ store: 'x' })];
  const dot = (value) => ({ width: 1, height: 1, data: new Uint8Array(4).fill(value) });
  game.step();
  game.state.map = game.cameras[1].surface = game.surface(8, 4);
  const [{ image }] = [0, 1].map(() => game.spawn({ image: game.image(dot(255)) }));
  image.update(dot(9));
  await game.save('one');
  await later.loadSave('one');
  later.state.map.clear();
  assert.deepEqual(
    [later.cameras[1].surface.width, ...later.sprites().map(({ image }) => image.pixels().data[0])],
    [8, 9, 255],
  );
  assert.equal(later.hash(), game.hash());
});
