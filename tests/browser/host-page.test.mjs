// What a game leaves to the page round it, on a desktop: its keys, its focus and its layout.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { unzipSync } from 'fflate';
import { serveSite } from '../support/browser.mjs';
import { assign, blue, colorAt, flatGame, html, outcomes, red, useChromium } from '../support/embedding.mjs';
import { assertClear, survey } from '../support/phones.mjs';

const open = useChromium({ webgl: false });
const redGame = (attributes = '') => `<graze-game src="red.js" ${attributes}></graze-game>`;
const tall = '<div style="height:3000px"></div>';
const frames = (page) => page.evaluate(() => window.waitFrames(4));
const stateOf = (page) => page.locator('graze-game').evaluate(({ game }) => game.state);

test('a focused game that is out of sight leaves Space and Page Down to the page', async (t) => {
  const { page } = await open(t, redGame('autofocus') + tall);
  await outcomes(page);
  for (const key of ['Space', 'PageDown']) {
    await page.evaluate(() => (scrollTo(0, 600), window.waitFrames(4)));
    await page.keyboard.press(key);
    await page.waitForFunction(() => scrollY > 900);
    await page.evaluate(() => window.waitFrames(20));
  }
  await page.evaluate(() => (scrollTo(0, 0), window.waitFrames(4)));
  assert.equal((await stateOf(page)).presses, 0);
  await page.keyboard.press('Space');
  await page.waitForFunction(() => document.querySelector('graze-game').game.state.presses === 1);
});

test("the page's shortcuts hear only the keys that the game does not take", async (t) => {
  const { page } = await open(t, redGame('autofocus'));
  await outcomes(page);
  await page.evaluate(() => {
    window.keys = [];
    for (const type of ['keydown', 'keypress', 'keyup'])
      document.addEventListener(type, ({ code }) => window.keys.push(code));
  });
  for (const key of ['Space', 'ArrowLeft', 'KeyW', 'Slash', 'KeyJ', 'Escape']) await page.keyboard.press(key);
  assert.deepEqual(await page.evaluate(() => window.keys), ['KeyJ', 'KeyJ', 'KeyJ', 'Escape', 'Escape']);
});

test('a game learns that it has lost the keyboard, and a replay repeats that', async (t) => {
  const more = "game.state.losses = 0; game.onStep(() => (game.state.losses += game.keyboard.pressed('FocusLost')));";
  const body = `<graze-game src="wary.js" fullscreen></graze-game><input>${tall}`;
  const { page } = await open(t, body, { files: { '/wary.js': flatGame('#f00', more) } });
  await outcomes(page);
  const element = page.locator('graze-game');
  await element.evaluate(({ game }) => game.record());
  const fullScreenAndBack = async () => {
    for (const wanted of [true, false]) {
      await page.getByRole('button', { name: 'Full screen' }).click();
      await page.waitForFunction((wanted) => !!document.fullscreenElement === wanted, wanted);
    }
  };
  for (const [act, losses] of [
    [fullScreenAndBack, 0],
    [() => page.click('input'), 1],
    [() => page.evaluate(() => dispatchEvent(new Event('blur'))), 2],
    [() => page.evaluate(async () => (scrollTo(0, 900), await window.waitFrames(4), scrollTo(0, 0))), 3],
  ]) {
    await page.mouse.click(100, 100);
    await act();
    await page.evaluate(() => window.waitFrames(8));
    assert.equal((await stateOf(page)).losses, losses);
  }
  assert.equal(await element.evaluate(({ game }) => (game.replay(game.recording()), game.state.losses)), 3);
});

test('the pen tells the device in use, and only while drawing', async (t) => {
  const more = 'game.onDraw((pen) => Object.assign(window, { pen, device: pen.device }));';
  const files = { '/named.js': flatGame('#f00', more) };
  const { page } = await open(t, '<graze-game src="named.js"></graze-game>', { files, hasTouch: true });
  const pressPad = () => (navigator.getGamepads = () => [{ mapping: 'standard', axes: [], buttons: [{ value: 1 }] }]);
  await outcomes(page);
  for (const [act, device] of [
    [() => page.mouse.click(99, 99), 'keyboard'],
    [() => page.touchscreen.tap(99, 99), 'touch'],
    [() => page.evaluate(pressPad), 'gamepad'],
    [() => page.keyboard.press('KeyQ'), 'keyboard'],
  ]) {
    await act();
    await page.waitForFunction((wanted) => window.device === wanted, device);
  }
  await assert.rejects(
    page.evaluate(() => window.pen.device),
    /only inside a draw callback/,
  );
});

test('a standalone game in a frame takes the focus only when the frame is given it', async (t) => {
  let release;
  const typing = new Promise((resolve) => (release = resolve));
  const files = {
    '/inner.html': html(redGame('standalone'), '/late.js'),
    '/late.js': () => typing.then(() => "import '/graze.js';"),
  };
  const { page } = await open(t, '<input><iframe></iframe>', { files });
  await page.click('input');
  await page.evaluate(() => (document.querySelector('iframe').src = 'inner.html'));
  await page.keyboard.type('be');
  release();
  await page.frameLocator('iframe').locator('[data-stage=playing]').waitFor();
  await page.keyboard.type('fore');
  assert.equal(await page.inputValue('input'), 'before');
  await page.evaluate(() => window.frames[0].focus());
  await page.frameLocator('iframe').locator('[part=surface]:focus').waitFor();
});

test('standalone="false" is off', async (t) => {
  const { page } = await open(t, redGame('standalone="false"'));
  await outcomes(page);
  assert.equal((await page.locator('graze-game').boundingBox()).width, 464);
  assert.equal(await page.evaluate(() => document.activeElement.localName), 'body');
});

test("where the page offers no width it takes the game's, but never more than there is", async (t) => {
  const holders = [
    (game) => `<figure style="float:left;margin:0">${game}</figure><br clear="all">`,
    (game) => `<div style="display:grid;place-content:center">${game}</div>`,
    (game) => `<div style="display:grid;place-items:center"><div>${game}</div></div>`,
    (game) => `<table cellspacing="0" cellpadding="0"><td>${game}</table>`,
    (game) => `<div style="position:absolute">${game}</div>`,
  ];
  const games = ['width="200" height="100"', 'width="928px" height="116"'].map(redGame);
  const { page } = await open(t, holders.flatMap((holder) => games.map(holder)).join(''));
  assert.ok((await outcomes(page, 10)).every(({ type }) => type === 'ready'));
  const sizes = await page.$$eval('graze-game', (all) => all.map((self) => `${self.clientWidth}×${self.clientHeight}`));
  assert.deepEqual(sizes, [...Array(4).fill(['200×100', '464×58']).flat(), '200×100', '472×59']);
});

test('the hint and the full-screen button lie outside the picture', async (t) => {
  const { page } = await open(t, redGame('fullscreen'));
  await outcomes(page);
  for (const css of ['', 'height:380px', 'height:150px', 'width:100px']) {
    await page.locator('graze-game').evaluate((self, css) => (self.style = css), css);
    const { parts } = await (css === 'width:100px' ? survey(page) : assertClear(page, { leastSide: 32 }));
    const box = await page.locator('graze-game').boundingBox();
    assert.deepEqual(
      parts.map(({ part, right }) => [part, right <= box.x + box.width]),
      [
        ['hint', true],
        ['fullscreen', true],
      ],
    );
  }
});

test('with no room for them they fade, and the mouse calls them back', async (t) => {
  const { page } = await open(t, redGame('fullscreen style="height:261px"'));
  await outcomes(page);
  const shown = async () => (await survey(page)).parts.map(({ part }) => part);
  await page.locator('.bar').evaluate((bar) => bar.getAnimations({ subtree: true }).forEach((fade) => fade.finish()));
  assert.deepEqual(await shown(), []);
  await page.mouse.move(100, 100);
  assert.deepEqual(await shown(), ['hint', 'fullscreen']);
  await page.mouse.down();
  await page.mouse.up();
  assert.deepEqual(await shown(), []);
  await page.mouse.move(460, 255);
  assert.deepEqual(await shown(), ['fullscreen']);
});

test('setParam outlasts a new seed, until params or another game takes its place', async (t) => {
  const files = { '/tuned.js': flatGame('#f00', "game.param('gravity', 1); game.param('drag', 1);") };
  const { page, errors } = await open(t, `<graze-game src="tuned.js" params='{"drag": 2}'></graze-game>`, { files });
  await outcomes(page);
  const element = page.locator('graze-game');
  const values = () => element.evaluate(({ game }) => ['gravity', 'drag'].map((name) => game.param(name).value));
  await element.evaluate((self) => (self.setParam('gravity', 5), self.setParam('drag', 6), (self.seed = 1)));
  await outcomes(page, 2);
  assert.deepEqual(await values(), [5, 6]);
  await assign(element, { params: { drag: 7 }, seed: 2 });
  await outcomes(page, 3);
  assert.deepEqual(await values(), [5, 7]);
  await assign(element, { params: null, src: 'red.js' });
  assert.deepEqual([(await outcomes(page, 4))[3].type, errors], ['ready', []]);
});

test('a poster that was pressed offline tries again: at its button, and when the network is back', async (t) => {
  const { page } = await open(t, redGame('poster="gone.png"'));
  await page.waitForFunction(() => document.querySelector('graze-game').shadowRoot.querySelector('img').complete);
  await page.locator('img').waitFor({ state: 'hidden' });
  await page.context().setOffline(true);
  await page.getByRole('button', { name: 'Play' }).click();
  await page.getByRole('button', { name: 'Try again' }).click();
  await outcomes(page, 2);
  await page.context().setOffline(false);
  assert.deepEqual(
    (await outcomes(page, 3)).map(({ type }) => type),
    ['error', 'error', 'ready'],
  );
  assert.deepEqual(await colorAt(page.locator('graze-game')), red);
});

test('a size that is no number is quoted, with the cure', async (t) => {
  const { page } = await open(t, redGame('width="100%"'));
  assert.match(await page.getByRole('alert').innerText(), /width must be a number, not "100%".*CSS/);
});

test('a set-up function takes the place of src, also before the element is defined', async (t) => {
  const early = "<script>document.querySelector('graze-game').setup = (game) => (game.background = '#00f')</script>";
  const { page } = await open(t, redGame('label="Mine"') + early);
  const element = page.locator('graze-game');
  await outcomes(page);
  assert.deepEqual(await colorAt(element), blue);
  await element.evaluate((self) => Object.assign(self, { setup: self.setup }) && window.waitFrames(4));
  await element.evaluate((self) => void (self.setup = 'game.js'));
  assert.match(await page.getByRole('alert').innerText(), /Mine could not start\nsetup must be a function/);
  await element.evaluate((self) => (self.setup = null));
  assert.deepEqual(
    (await outcomes(page, 3)).map(({ type }) => type),
    ['ready', 'error', 'ready'],
  );
  assert.deepEqual(await colorAt(element), red);
});

test("the gallery's embed lines play on a site that has only the files of the zip", async (t) => {
  const { page, errors, site } = await open(t, '');
  for (const name of ['dragon-keep', 'cave-flyer', 'emberwood', 'hit-test']) {
    await page.goto(`${site.url}examples/${name}/`);
    const lines = await page.locator('pre code').first().textContent();
    const address = await page.getByRole('link', { name: `${name}.zip` }).evaluate(({ href }) => href);
    const zipped = unzipSync(new Uint8Array(await (await fetch(address)).arrayBuffer()));
    assert.deepEqual(await page.locator('.files li').allTextContents(), Object.keys(zipped));
    const files = Object.fromEntries(Object.entries(zipped).map(([path, bytes]) => [`/blog/${path}`, bytes]));
    const blog = await serveSite({ files: { ...files, '/blog/': lines }, folders: { '/': 'docs' } });
    t.after(blog.close);
    await page.goto(`${blog.url}blog/`);
    assert.equal((await outcomes(page))[0].type, 'ready');
    await frames(page);
  }
  assert.deepEqual(errors, []);
});
