// C++ games on a page: their own page, and their module as a src. They are the examples in dist/.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { screenshot } from '../support/browser.mjs';
import { html, outcomes, stepsTaken, useChromium } from '../support/embedding.mjs';

const open = useChromium();
const names = readdirSync('dist/examples').filter((each) => existsSync(`dist/examples/${each}/${each}.wasm`));
const games = await Promise.all(
  names.map(async (name) => ({ name, ...(await import(`../../dist/examples/${name}/${name}.js`)).default })),
);
const game = games.find(({ files }) => files.some((file) => file.endsWith('.png')));
assert.ok(game, 'no C++ example with a picture has been built');
const folder = `examples/${game.name}/`;
const tag = `<graze-game src="${folder}${game.name}.js"></graze-game>`;
const picture = `/${folder}${game.assets}${game.files.find((file) => file.endsWith('.png'))}`;
const scripts = ['graze-element.js', `${game.name}.js`];
const downloads = (site) =>
  site.requests.filter((path) => /\.(wasm|js)$/.test(path)).map((path) => path.split('/').pop());

test('its page fills the window, has the keys at once, and breaks no strict policy', async (t) => {
  const headers = { 'content-security-policy': "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
  const { page, errors, site } = await open(t, '', { path: `${folder}${game.name}.html`, headers });
  assert.equal((await outcomes(page))[0].type, 'ready');
  assert.deepEqual(await page.locator('canvas').boundingBox(), { x: 0, y: 0, ...page.viewportSize() });
  await page.keyboard.down('KeyQ');
  await stepsTaken(page);
  assert.ok(await page.locator('graze-game').evaluate((self) => self.game.keyboard.key('KeyQ')));
  const { data } = await screenshot(page);
  assert.ok(new Set(data).size > 8, 'it drew a picture');
  assert.deepEqual(downloads(site).sort(), [...scripts, game.wasm].sort());
  assert.deepEqual(errors, []);
});

test('its files are found whatever their case', async (t) => {
  const module = `/${folder}${game.name}.js`;
  const listing = (files) => `export default { ...${JSON.stringify({ ...game, files })}, url: import.meta.url };`;
  const shouted = Object.fromEntries(
    game.files.map((file) => [
      `/${folder}${game.assets}${file.toUpperCase()}`,
      readFileSync(`dist/${folder}${game.assets}${file}`),
    ]),
  );
  const files = { ...shouted, [module]: listing(game.files.map((file) => file.toUpperCase())) };
  assert.equal((await outcomes((await open(t, tag, { files })).page))[0].type, 'ready');
});

test('?tune selects the build with the overlay', async (t) => {
  const { page, site, errors } = await open(t, '', { path: `${folder}${game.name}.html?tune` });
  assert.equal((await outcomes(page))[0].type, 'ready');
  assert.deepEqual(downloads(site).sort(), [...scripts, 'graze-tune.js', game.tuneWasm].sort());
  assert.deepEqual(errors, []);
});

test('tune="false" keeps ?tune from opening the overlay', async (t) => {
  const { page, site } = await open(t, tag.replace('src', 'standalone tune="false" src'), { path: '?tune' });
  assert.equal((await outcomes(page))[0].type, 'ready');
  assert.deepEqual(
    downloads(site).filter((name) => name.includes('tune')),
    [],
  );
});

test("the tuning attribute applies to the player build, from the game's own site", async (t) => {
  const tuned = '<graze-game src="dragon-keep.js" tuning="/easy.json"></graze-game>';
  const path = 'examples/dragon-keep/tuned.html';
  const files = {
    [`/${path}`]: html(tuned, 'graze-element.js'),
    '/easy.json': '{ "version": 1, "params": { "hearts": 9 } }',
  };
  const { page, site, errors } = await open(t, '', { path, files });
  assert.equal((await outcomes(page))[0].type, 'ready');
  assert.equal(await page.locator('graze-game').evaluate((self) => self.game.param('hearts').value), 9);
  assert.deepEqual([site.requests.filter((each) => each.startsWith('/graze')), errors], [[], []]);
});

test('graze.js plays it at its own size, and the page can step and rewind it', async (t) => {
  const { page } = await open(t, tag);
  await outcomes(page);
  const result = await page.locator('graze-game').evaluate(({ game: running }) => {
    running.stop();
    running.muted = true;
    const saved = running.snapshot();
    const ahead = () => (running.step(30), running.hash());
    const first = ahead();
    running.restore(saved);
    return { size: [running.width, running.height], muted: running.muted, repeats: ahead() === first };
  });
  assert.deepEqual(result, { size: [game.width, game.height], muted: true, repeats: true });
});

test('graze.js calls off its download of graze.wasm, which a JavaScript game beside it still gets', async (t) => {
  const { page, site, errors } = await open(t, '', { files: { '/graze.wasm': () => new Promise(() => {}) } });
  const add = (html) => page.evaluate((tags) => document.body.insertAdjacentHTML('beforeend', tags), html);
  const [request] = await Promise.all([page.waitForEvent('requestfailed'), add(tag)]);
  assert.deepEqual([request.url(), request.failure().errorText], [`${site.url}graze.wasm`, 'net::ERR_ABORTED']);
  await outcomes(page);

  // It comes only once the second C++ game is ready.
  site.files['/graze.wasm'] = () => outcomes(page, 2).then(() => readFileSync('dist/graze.wasm'));
  await add(`${tag}<graze-game src="/red.js"></graze-game>`);
  assert.deepEqual([(await outcomes(page, 3)).map(({ type }) => type), errors], [['ready', 'ready', 'ready'], []]);
});

test('a missing asset is named', async (t) => {
  const { page } = await open(t, tag, { files: { [picture]: { status: 404 } } });
  assert.equal((await outcomes(page))[0].code, 'not_found');
  assert.ok((await page.getByRole('alert').innerText()).includes(`${picture.split('/').pop()}: HTTP 404`));
});

test('an error from its set-up is shown', async (t) => {
  const module = `export default ${JSON.stringify({ ...game, files: [] }).replace(/"url":"[^"]*"/, 'url: import.meta.url')}`;
  const { page } = await open(t, tag, { files: { [`/${folder}${game.name}.js`]: module } });
  assert.equal((await outcomes(page))[0].code, 'not_found');
  assert.match(await page.getByRole('alert').innerText(), /could not start\n.*ASSETS folder/);
});
