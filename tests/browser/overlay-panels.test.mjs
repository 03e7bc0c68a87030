// The overlay's parameters, inspector, layers and storage, worked with real pointer and key events.
/* global seen */
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launchChromium, screenshot } from '../support/browser.mjs';
import { element, openGame, started } from '../support/gap-game.mjs';
import { middleOf, until } from '../support/overlay.mjs';

const browser = await launchChromium();
after(() => browser.close());

const open = (t, options) => openGame(t, browser, element(), options);
const valueOf = (page, name) => page.evaluate((name) => seen.game.param(name).value, name);

async function reload(page) {
  await page.reload();
  await started(page);
}

test('numbers, switches, choices and colours are changed, marked, undone and reset', async (t) => {
  const { page, overlay, errors } = await open(t);
  await overlay.find('Céu ##%n');
  await overlay.slide('wind', 1);
  await overlay.click('100%s ##é');
  await overlay.click('weather');
  await overlay.click('wet ##%d');
  await overlay.click('glow');
  await overlay.slide('glow picker', 0.3);
  await page.mouse.click(...(await overlay.inView(10, 100)));
  const values = () => Promise.all(['wind', '100%s ##é', 'weather', 'glow'].map((name) => valueOf(page, name)));
  const changed = await values();
  assert.deepEqual(changed.slice(0, 3), [10, false, 'wet ##%d']);
  assert.equal(await page.evaluate(() => seen.clicks), 0, "the click that closes a picker is not the game's");

  await overlay.click('Reset wind');
  assert.equal(await valueOf(page, 'wind'), 1);
  assert.equal(await overlay.shows('Reset wind'), undefined);
  await overlay.click('Reset all');
  assert.deepEqual((await values()).slice(0, 3), [1, true, 'dry']);
  assert.notEqual(await valueOf(page, 'glow'), changed[3]);
  await overlay.click('Undo');
  await page.keyboard.press('Control+z');
  await overlay.find('Reset wind');
  assert.deepEqual(await values(), changed);
  await overlay.click('Redo');
  assert.equal(await valueOf(page, 'wind'), 1);

  await overlay.enter('wind value', '11');
  await overlay.find(/^wind must be/);
  assert.equal(await valueOf(page, 'wind'), 1);
  assert.deepEqual(errors, []);
});

test("a mover's slider changes how it moves, and the arrow keys still steer afterwards", async (t) => {
  const { page, overlay } = await open(t);
  await page.evaluate(() => void (seen.hero.x = 2000));
  await overlay.slide('speed', 1);
  await page.keyboard.down('ArrowLeft');
  await until('full speed', () => page.evaluate(() => seen.hero.vx === -6));
});

test('changes and presets survive a reload, and stale ones are named', async (t) => {
  const { page, overlay } = await open(t);
  await overlay.enter('wind value', '7,5');
  await overlay.click('Files');
  await overlay.enter('Preset name', 'ventão ##1 %s');
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.endsWith('changes'));
    localStorage[key] = localStorage[key].replace('"wind"', '"tide": 2, "wind"');
  });
  await reload(page);
  assert.equal(await valueOf(page, 'wind'), 7.5);
  await overlay.find(/left out: tide$/);
  await overlay.click('Reset all');
  await reload(page);
  assert.equal(await valueOf(page, 'wind'), 1);
  await overlay.click('Files');
  assert.equal(await overlay.shows(/left out/), undefined);
  await overlay.click('ventão ##1 %s');
  assert.equal(await valueOf(page, 'wind'), 7.5);
});

const storageFaults = {
  blocked: () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    }),
  full: () => {
    for (let size = 1 << 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(key, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
};
for (const [fault, script] of Object.entries(storageFaults)) {
  test(`with ${fault} storage, tuning works and the overlay says that it will not last`, async (t) => {
    const { page, overlay, errors } = await open(t, { prepare: (page) => page.addInitScript(script) });
    await overlay.slide('wind', 1);
    await overlay.find(/storage is blocked or full/);
    assert.equal(await valueOf(page, 'wind'), 10);
    assert.equal(await page.evaluate(() => seen.game.running), true);
    assert.deepEqual(errors, []);
  });
}

test('a tuning is copied and imported, and a wrong one changes nothing', async (t) => {
  const { page, overlay } = await open(t, { permissions: ['clipboard-read', 'clipboard-write'] });
  await overlay.click('Files');
  await overlay.upload('Import…', 'bad.json', '{"version": 1, "params": {"wind": 3, "tide": 1}}');
  await overlay.find(/^bad\.json: .*tide/);
  assert.equal(await valueOf(page, 'wind'), 1);
  await overlay.upload('Import…', 'good.json', '{"version": 1, "params": {"wind": 3}}');
  await overlay.find('Imported good.json.');
  await overlay.click('Copy');
  assert.deepEqual(JSON.parse(await page.evaluate(() => navigator.clipboard.readText())).params, { wind: 3 });
});

test('a sprite is chosen by its pixels and edited, and its hitbox is dragged into the tuning file', async (t) => {
  const { page, overlay } = await open(t);
  await overlay.click('Inspector');
  for (const [x, expected] of [
    [280, 'moon #4'],
    [271, 'ring #5'],
  ]) {
    await page.mouse.click(...(await overlay.inView(x, 40)));
    await overlay.click('Plots');
    await overlay.find(`Speed of ${expected}`);
    await overlay.click('Inspector');
  }
  await overlay.enter('angle', '45');
  assert.equal(await page.evaluate(() => seen.ring.angle), 45);

  await page.mouse.click(...(await overlay.inView(30, 140)));
  const box = await overlay.find('box body');
  await overlay.drag([box.x + box.width, box.y], [box.x + box.width + 8, box.y - 5]);
  const [x, y] = middleOf(await overlay.find('box body'));
  await overlay.drag([x, y], [x - 3, y]);
  const { boxes } = JSON.parse(await overlay.download('Export'));
  assert.deepEqual(boxes.tags.hero, [{ name: 'body', x: -9, y: -15, width: 20, height: 25 }]);
  assert.equal(await page.evaluate(() => seen.hero.hitTestPoint(39, 127, true)), true);
  assert.equal(await page.evaluate(() => seen.clicks), 0);
});

test('overlap pixels are drawn where the camera shows them, and only while their layer is on', async (t) => {
  const { page, overlay } = await open(t, { deviceScaleFactor: 1.5 });
  await page.evaluate(() => void Object.assign(seen.game.camera, { x: 260, y: 50, zoom: 2 }));
  const [x, y] = await overlay.inView(160 + 2 * (270.5 - 260), 90 + 2 * (40.5 - 50));
  const blueOfRing = async () => (await screenshot(page)).pixel(Math.round(x * 1.5), Math.round(y * 1.5))[2];
  assert.ok((await blueOfRing()) > 170);
  await overlay.click('Layers');
  await overlay.click('Overlap pixels');
  const masked = await blueOfRing();
  assert.ok(masked > 90 && masked < 140);
  await overlay.click('Masks');
  await overlay.click('Boxes, circles and polygons');
  assert.equal(await blueOfRing(), 60);
});

test('the mover of a sprite without a tag is tuned, and stays so after a reload', async (t) => {
  const prepare = (page) => page.addInitScript(() => addEventListener('ready', () => (seen.hero.tag = ''), true));
  const { page, overlay } = await open(t, { prepare });
  await overlay.find('No tag · platformer');
  await overlay.slide('speed', 1);
  await reload(page);
  await overlay.find('Reset speed');
});
