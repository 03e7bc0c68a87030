// The site's playground, worked as a visitor would.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, test } from 'node:test';
import { unzipSync } from 'fflate';
import { fragmentFor } from '../../scripts/lib/playground.mjs';
import { launchChromium, launchFirefox, openPage, serveSite } from '../support/browser.mjs';
import { whitePng } from '../support/files.mjs';
import { until } from '../support/overlay.mjs';

let browser, site;
// Chromium gives a sandboxed frame a process of its own, unless it is driven by Playwright.
before(
  async () => ([browser, site] = await Promise.all([launchChromium({ args: ['--site-per-process'] }), serveSite()])),
);
after(() => Promise.all([browser.close(), site.close()]));

const frameOf = (page) => page.frames().find((frame) => frame !== page.mainFrame());
const inGame = (page, read) =>
  until('the game', () =>
    frameOf(page)
      ?.evaluate(`((game) => game?.steps > 0 && (${read})(game))(document.querySelector('graze-game')?.game)`)
      .catch(() => false),
  );
const open = (t, fragment = '', options = {}) =>
  openPage(t, browser, new URL(`/playground/${fragment}`, site.url).href, {
    viewport: { width: 1280, height: 720 },
    ...options,
  });
const codeIn = (page) => page.locator('.cm-content').innerText();

async function write(page, code) {
  await page.locator('.cm-content').click();
  await page.keyboard.press('Control+a');
  await page.keyboard.insertText(code);
}

async function drop(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...bytes]],
  );
  await page.dispatchEvent('.cm-content', 'dragover', { dataTransfer });
  await page.dispatchEvent('#drop', 'drop', { dataTransfer });
}

const counting = (by) => `export default (game) => {
  game.state.count = 0;
  game.onStep(() => game.keyboard.pressed('KeyC') && (game.state.count += ${by}));
  game.onStep(() => (game.state.by = ${by}));
};`;

test('every JavaScript example opens and runs', async (t) => {
  const { page, errors } = await open(t);
  const examples = JSON.parse(readFileSync('dist/playground/examples.json', 'utf8'));
  assert.ok(examples.length > 8);
  for (const { id, name } of examples) {
    await page.locator('#projects').selectOption(`example=${id}`);
    await inGame(page, `() => document.querySelector('graze-game').label === ${JSON.stringify(name)}`);
    assert.equal(await frameOf(page).locator('[data-graze-banner]').count(), 0, id);
  }
  assert.deepEqual(errors, []);
});

test('an edit keeps the run and the caret, a broken one is marked, and the draft outlasts a reload', async (t) => {
  const { page } = await open(t);
  await write(page, counting(1));
  await inGame(page, (game) => game.state.by === 1);
  await page.mouse.click(900, 150);
  await page.keyboard.press('c', { delay: 50 });
  await inGame(page, (game) => game.state.count === 1);

  await write(page, counting('+'));
  assert.match(await frameOf(page).getByRole('alert').innerText(), /^game\.js:3:\d+: /);
  assert.match(await page.locator('.cm-lintRange-error').first().innerText(), /\S/);
  await write(page, counting(10));
  assert.equal(await inGame(page, (game) => game.state.by === 10 && game.state.count), 1);
  assert.ok(await page.evaluate(() => document.activeElement.matches('.cm-content')));

  await page.reload();
  await inGame(page, (game) => game.state.by === 10);
  await page.goto(page.url().replace(/#.*/, ''));
  await inGame(page, (game) => game.state.by === 10);
  assert.match(await codeIn(page), /count \+= 10/);
});

test("Graze's names are completed, by what each expression is", async (t) => {
  const { page } = await open(t);
  for (const [start, typed, expected] of [
    ['', 'game.onCon', 'onContact'],
    ['const hero = game.spawn({});', 'hero.telep', 'teleport'],
    ['', 'game.spawn({ mov', 'mover'],
    ['', 'game.onDraw((p) => p.circ', 'circle'],
  ]) {
    await write(page, `${start}\n`);
    await page.keyboard.type(typed, { delay: 20 });
    assert.equal(await page.locator('.cm-completionLabel').first().innerText(), expected);
  }
});

test('a dropped picture is loaded, another replaces it as the game plays, and the download plays by itself', async (t) => {
  const { page } = await open(t);
  await write(
    page,
    "export default async (game) => void game.spawn({ image: await game.load('my hero.png'), x: 50, y: 50 });",
  );
  await frameOf(page)
    .getByText(/my hero\.png.*no such file/)
    .waitFor();
  await drop(page, 'my hero.png', whitePng(8, 8));
  await inGame(page, (game) => game.queryPoint(50, 50).length === 1 && game.queryPoint(60, 50).length === 0);
  await drop(page, 'my hero.png', whitePng(40, 8));
  await inGame(page, (game) => game.queryPoint(60, 50).length === 1);

  const [download] = await Promise.all([page.waitForEvent('download'), page.click('#download')]);
  const files = Object.entries(unzipSync(readFileSync(await download.path()))).map(([path, bytes]) => [
    `/${path}`,
    bytes,
  ]);
  const host = await serveSite({ files: Object.fromEntries(files), folders: { '/': 'tests/support' } });
  t.after(() => host.close());
  const played = await openPage(t, browser, new URL('/index.html', host.url).href);
  await played.page.waitForFunction(() => document.querySelector('graze-game').game?.queryPoint(60, 50).length === 1);
  assert.deepEqual(played.errors, []);
});

test('a link carries the code, waits to be asked, and leaves the draft alone', async (t) => {
  const { page } = await open(t, '#example=level');
  await write(
    page,
    "export default async (game) => { game.addMap(await game.load('level.tmx')); game.state.mine = true; };".replace(
      'level.tmx',
      await page
        .locator('#files option', { hasText: /\.tm[xj]$/ })
        .first()
        .innerText(),
    ),
  );
  await page.click('#share');
  const link = await page.getByLabel('The link').inputValue();
  assert.ok(link.length < 600, 'files of the example are not repeated');

  const other = (await open(t)).page;
  await write(other, counting(7));
  await other.waitForURL(/#draft=/);
  const draft = other.url();
  await other.goto(link);
  await other.getByText('came from a link').waitFor();
  await other.keyboard.press('Control+s');
  assert.equal(await other.locator('iframe').count(), 0);
  await other.click('#start');
  await inGame(other, (game) => game.state.mine);
  await write(other, counting(8));
  await other.waitForURL(/#draft=/);
  await other.reload();
  await other.getByText('came from a link').waitFor();
  await other.goto(draft);
  await inGame(other, (game) => game.state.by === 7);

  await other.goto(link.slice(0, -20));
  await other.getByText('This link is cut off or damaged.').waitFor();
  assert.match(await codeIn(other), /count \+= \d/);
});

test("shared code reaches neither the site's storage, nor its page, nor the network", async (t) => {
  const outside = new URL('/outside', site.url).href;
  const code = `export default async (game) => {
    const tries = {
      parent: () => parent.document.title,
      storage: () => localStorage.getItem('secret') ?? sessionStorage.length,
      database: () => indexedDB.open('graze playground'),
      cookie: () => document.cookie,
      fetch: () => fetch('${outside}', { mode: 'no-cors' }),
      image: () => Object.assign(new Image(), { src: '${outside}' }).decode(),
      top: () => (top.location = '${outside}'),
      window: () => open('${outside}').closed,
    };
    game.state.reached = [];
    for (const [name, attempt] of Object.entries(tries))
      await Promise.resolve().then(attempt).then(() => game.state.reached.push(name), () => {});
  };`;
  const { page } = await open(t, fragmentFor(code));
  await page.evaluate(() => localStorage.setItem('secret', 'kept'));
  await page.click('#start');
  assert.deepEqual(await inGame(page, (game) => [origin, ...game.state.reached]), ['null']);
  await Promise.all([
    page.waitForEvent('framenavigated'),
    frameOf(page).evaluate((url) => void (location = url), outside),
  ]);
  assert.ok(!site.requests.includes('/outside'));
});

test('an endless loop is stopped, costs no code, and does not run again by itself', async (t) => {
  const { page } = await open(t);
  await inGame(page, () => true);
  await write(page, 'export default () => { for (;;); };');
  await page.getByText('no longer answered').waitFor();
  await page.reload();
  await page.getByText('did not answer when it was last run').waitFor();
  assert.match(await codeIn(page), /for \(;;\)/);
  await write(page, counting(3));
  await page.click('#run');
  await inGame(page, (game) => game.state.by === 3);
});

test('on a phone the game is above the code, and nothing is wider than the screen', async (t) => {
  const { page } = await open(t, '#example=cave-flyer', {
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
  });
  await inGame(page, () => true);
  const [game, code] = [await page.locator('iframe').boundingBox(), await page.locator('#code').boundingBox()];
  assert.ok(game.height > 200 && code.height > 200 && game.y + game.height <= code.y && code.y + code.height <= 640);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test('it runs in Firefox', async (t) => {
  const firefox = await launchFirefox();
  t.after(() => firefox.close());
  const { page } = await openPage(t, firefox, new URL('/playground/#example=level', site.url).href);
  await page.waitForSelector('iframe');
  await page.click('.cm-content');
  await page.keyboard.type('\n(');
  await page.waitForSelector('.cm-lintRange-error, .cm-lintPoint-error');
});
