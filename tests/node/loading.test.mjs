// game.load, from a disk and from a server. What each format means is tested in tests/core/formats.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { createGame } from '../../dist/graze.js';
import { mapOf, sheetOf, tileSetOf, whitePng } from '../support/files.mjs';
import { serveSite } from '../support/site.mjs';

const png = whitePng(16, 8);
const jpeg = readFileSync(new URL('../fixtures/pictures/halves.jpg', import.meta.url));

async function newGame(t) {
  const game = await createGame({ width: 32, height: 32 });
  t.after(() => game.destroy());
  return game;
}

/** The two places that files come from. Each puts them there, and gives the path to the folder. */
const places = {
  disk(t, files) {
    const folder = mkdtempSync(join(tmpdir(), 'graze-'));
    t.after(() => rmSync(folder, { recursive: true }));
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    }
    return `${relative('.', folder)}/`;
  },
  async server(t, files) {
    const site = await serveSite({ files: Object.fromEntries(Object.entries(files).map(([k, v]) => [`/${k}`, v])) });
    t.after(site.close);
    return new URL(site.url).href;
  },
};

for (const [place, put] of Object.entries(places)) {
  test(`from a ${place}, the kind of a file is told by its content`, async (t) => {
    const game = await newGame(t);
    const json = { width: 5, height: 1, tilewidth: 8, tileheight: 8, layers: [] };
    const folder = await put(t, {
      'picture.json': png,
      'SHEET.TMX': sheetOf('picture.json'),
      'marked.png': `\ufeff\r\n${sheetOf('picture.json')}`,
      'maps/level': mapOf('..\\sets\\cave.tsx'),
      'sets/cave.tsx': tileSetOf('../picture.json'),
      'atlas.json': JSON.stringify({
        frames: { tilesets: { frame: { x: 0, y: 0, w: 3, h: 2 } } },
        meta: { image: 'picture.json' },
      }),
      'wide.json': Buffer.from(`\ufeff${JSON.stringify(json)}`, 'utf16le'),
    });
    assert.equal((await game.load(`${folder}picture.json`)).width, 16);
    assert.equal((await game.load(`${folder}SHEET.TMX`)).frameCount, 2);
    assert.equal((await game.load(`${folder}marked.png`)).frameCount, 2);
    assert.equal((await game.load(`${folder}atlas.json`)).width, 3);
    assert.equal((await game.load(`${folder}wide.json`)).bounds.width, 40);
    const [{ name, x, y }] = (await game.load(`${folder}maps/level`)).objects;
    assert.deepEqual([name, x, y], ['start', 3, 4]);
  });

  test(`from a ${place}, a sheet finds its image under the names that people give`, async (t) => {
    const game = await newGame(t);
    const names = [
      ['my art\\hero #1 100%?.png', 'my art/hero #1 100%?.png'],
      ['a%20b.png', 'a%20b.png'],
      ['céu.png', 'céu.png'.normalize('NFD')],
      ['하늘.png'.normalize('NFD'), '하늘.png'],
      ['SHIP.PNG', 'SHIP.png'],
      ['C:\\Users\\Zoë\\rock.png', 'rock.png'],
      ['stale.png', '6.png'],
    ];
    const files = names.flatMap(([written, actual], i) => [
      [`${i}.json`, sheetOf(written)],
      [actual, png],
    ]);
    const folder = await put(t, Object.fromEntries(files));
    for (const i of names.keys()) assert.equal((await game.load(`${folder}${i}.json`)).frameCount, 2);
  });

  test(`from a ${place}, a bad file is named with the cause, and the game is as it was`, async (t) => {
    const game = await newGame(t);
    const folder = await put(t, {
      'cut.png': png.subarray(0, -1),
      'cut.json': sheetOf('a.png').slice(0, -9),
      'empty.png': '',
      'notes.txt': 'hello',
      'page.json': '<!DOCTYPE html><h1>Not found</h1>',
      'photo.jpg': jpeg,
      'photo.json': sheetOf('photo.jpg'),
      'small.png': whitePng(9, 8),
      'outside.json': sheetOf('small.png'),
      'lost.tmx': mapOf('sets/gone.tsx'),
      'odd.tmx': mapOf('&#xfeff;&#xd800;.tsx'),
      'deep.tmx': mapOf('sets/bad.tsx'),
      'sets/bad.tsx': tileSetOf('../cut.png'),
      'skew.tmx': mapOf().replace('orthogonal', 'oblique'),
    });
    const before = game.hash();
    for (const [file, code, message] of [
      ['gone.png', 'not_found', /gone\.png: /],
      ['cut.png', 'bad_file', /cut\.png: .*cut off/],
      ['cut.json', 'bad_file', /cut\.json: .*cut off/],
      ['empty.png', 'bad_file', /empty\.png: .*empty/],
      ['notes.txt', 'bad_file', /notes\.txt: it is not an image/],
      ['page.json', 'bad_file', /page\.json: an HTML page/],
      ['photo.jpg', 'unsupported', /photo\.jpg: only a browser/],
      ['photo.json', 'unsupported', /photo\.json: meta\.image .*photo\.jpg: only a browser/],
      ['outside.json', 'bad_file', /outside\.json: frames\[1\]\.frame .*outside its image/],
      ['lost.tmx', 'not_found', /lost\.tmx: line 2: tileset\.source "sets\/gone\.tsx"/],
      ['odd.tmx', 'not_found', /odd\.tmx: line 2: tileset\.source/],
      ['deep.tmx', 'bad_file', /\/sets\/bad\.tsx: line 1: image\.source .*cut\.png: .*cut off/],
      ['skew.tmx', 'unsupported', /skew\.tmx: .*oblique/],
    ]) {
      await assert.rejects(game.load(folder + file), { name: 'GrazeError', code, message });
    }
    assert.equal(game.hash(), before);
  });
}

test('a path may be plain, absolute or a URL of any kind, but must be one of those', async (t) => {
  const game = await newGame(t);
  const path = `${places.disk(t, { 'ship #1 50%?.png': png })}ship #1 50%?.png`;
  const data = `data:image/png;base64,${png.toString('base64')}`;
  const url = pathToFileURL(path);
  for (const source of [path, join(process.cwd(), path), url, url.href, data, URL.createObjectURL(new Blob([png]))]) {
    assert.equal((await game.load(source)).width, 16);
  }
  assert.equal((await game.load(`data:,${encodeURIComponent(sheetOf(data))}`)).frameCount, 2);
  for (const source of ['', 7, undefined]) await assert.rejects(game.load(source), { code: 'invalid_argument' });
});

test('a file past the limit is refused unread', async (t) => {
  const game = await newGame(t);
  const folder = places.disk(t, { 'huge.png': png, 'sheet.json': sheetOf('huge.png') });
  truncateSync(`${folder}huge.png`, 2 ** 33);
  for (const file of ['huge.png', 'sheet.json']) {
    await assert.rejects(game.load(folder + file), { code: 'limit', message: /huge\.png: .*128 MiB/ });
  }
});

test("a map's files are fetched together and once each, past a server's answer for missing ones", async (t) => {
  const game = await newGame(t);
  // Neither tile set is sent until both have been asked for.
  const waiting = [];
  const together = (body) => () =>
    new Promise((resolve) => {
      if (waiting.push(() => resolve(body)) === 2) waiting.forEach((answer) => answer());
    });
  const site = await serveSite({
    files: {
      '/maps/level.tmx': mapOf('a.tsx', 'b.tsx', '../maps/b.tsx'),
      '/maps/a.tsx': together(tileSetOf('old/tiles.png')),
      '/maps/b.tsx': together(tileSetOf('tiles.png')),
      '/maps/old/tiles.png': '<!doctype html><title>The front page</title>',
      '/maps/tiles.png': png,
    },
  });
  t.after(site.close);
  assert.equal((await game.load(new URL('maps/level.tmx?version=2', site.url))).tileWidth, 8);
  assert.deepEqual(site.requests, [...new Set(site.requests)]);
});

const samples = process.env.GRAZE_SAMPLES;

test('every sample picture, sheet and map loads', { skip: !samples && 'GRAZE_SAMPLES is not set' }, async (t) => {
  const game = await newGame(t);
  const files = readdirSync(samples, { recursive: true }).filter((file) => /^png.*png$|\.(json|tm[xj])$/.test(file));
  assert.ok(files.length > 30);
  for (const file of files) {
    assert.ok((await game.load(join(samples, file)))[file.startsWith('maps') ? 'tileWidth' : 'frameCount'] > 0, file);
  }
});
