// Which of Graze's files a game fetches, from where, and what bundles on one page must share.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { serveSite } from '../support/browser.mjs';
import { colorAt, flatGame, outcomes, red, useChromium } from '../support/embedding.mjs';

const open = useChromium();
const folders = { '/art/': fileURLToPath(new URL('../../web/examples/level', import.meta.url)) };
const phone = { hasTouch: true, isMobile: true };
const loading = (...names) => flatGame('#f00', names.map((name) => `await game.load('/art/${name}');`).join(''));
const grazeFilesOf = (site) => site.requests.filter((path) => path.startsWith('/graze')).sort();

const files = { '/all.js': loading('ring.wav', 'ring.json', 'level.tmx') };
const needsAll = '<graze-game src="all.js" renderer="canvas2d" touch></graze-game>';

test('a game with PNGs fetches two files, with snapshots too', async (t) => {
  const tag = '<graze-game src="png.js" touch></graze-game>';
  const { page, site } = await open(t, tag, { folders, files: { '/png.js': loading('ring.png') } });
  assert.equal((await outcomes(page))[0].type, 'ready');
  await page.locator('graze-game').evaluate(({ game }) => game.restore(game.snapshot()));
  assert.deepEqual(grazeFilesOf(site), ['/graze.js', '/graze.wasm']);
});

test('each is found beside graze.js, on another origin too, and is fetched once', async (t) => {
  const other = await serveSite({ headers: { 'access-control-allow-origin': '*' } });
  t.after(() => other.close());
  const { page, site, errors } = await open(t, needsAll, { ...phone, folders, files, script: `${other.url}graze.js` });
  await page.locator('[part=stick]').waitFor();
  assert.deepEqual(await colorAt(page.locator('canvas')), red);
  assert.deepEqual([grazeFilesOf(site), errors], [[], []]);
  assert.deepEqual(grazeFilesOf(other), ['/graze-importer.wasm', '/graze.js', '/graze.wasm']);
});

test("the runtime and the tuning file are fetched beside the game's module", async (t) => {
  const asked = {};
  const others = ['/graze.wasm', '/graze-importer.wasm', '/feel.json'];
  const allAsked = Promise.all(others.map((path) => new Promise((resolve) => (asked[path] = resolve))));
  const held = {
    ...Object.fromEntries(others.map((path) => [path, () => asked[path]()])),
    '/feel.json': () => (asked['/feel.json'](), '{ "version": 1 }'),
    '/late.js': () => allAsked.then(() => flatGame('#f00')),
  };
  const { page } = await open(t, '<graze-game src="late.js" tuning="feel.json"></graze-game>', { files: held });
  assert.equal((await outcomes(page))[0].type, 'ready');
});

for (const name of ['graze-importer.wasm', 'graze-tune.js', 'graze-tune.wasm']) {
  test(`a missing ${name} is named`, async (t) => {
    const prepare = () => document.addEventListener('error', ({ detail }) => (window.failure ??= detail), true);
    const broken = { ...files, [`/${name}`]: { status: 404 } };
    const { page } = await open(t, '<graze-game src="all.js" tune></graze-game>', { folders, files: broken, prepare });
    const told = await page.waitForFunction(() => window.failure && `${window.failure.code} ${window.failure.message}`);
    assert.match(await told.jsonValue(), new RegExp(`^not_found .*${name}`));
  });
}

test('the gesture on a poster starts the sound of a game that the other bundle opens', async (t) => {
  const prepare = () => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...values) {
      window.context = this.context;
      start.apply(this, values);
    };
  };
  const body = '<script type="module" src="/graze.js"></script><graze-game src="music.js" poster></graze-game>';
  const music = { '/music.js': flatGame('#f00', "game.music(await game.load('/art/ring.wav'));") };
  const { page } = await open(t, body, { script: '/graze-element.js', folders, files: music, prepare });
  await page.getByRole('button', { name: 'Play' }).click();
  await page.waitForFunction(() => window.context?.state === 'running');
});

test('a base, relative or not, leaves the name of stored values alone', async (t) => {
  const { page } = await open(t, '<canvas id="one"></canvas>', { folders });
  const keys = await page.evaluate(async () => {
    const { createGame } = await import('/graze.js');
    const game = await createGame({ canvas: document.querySelector('canvas'), base: './art/' });
    game.store('width', (await game.load('ring.png')).width);
    await window.waitFrames(1);
    return Object.keys(localStorage);
  });
  assert.deepEqual(keys, ['graze:/#one']);
});
