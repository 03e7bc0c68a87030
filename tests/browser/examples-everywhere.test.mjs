// Every game and example draws and takes a real key in each browser, with and without WebGL2.
// Chromium with WebGL2 is what the other tests use.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { launchChromium, launchFirefox, openPage, screenshot, serveSite } from '../support/browser.mjs';

const examples = readdirSync(new URL('../../dist/examples', import.meta.url)).filter((name) => name !== 'common');
// A key that changes each one's picture.
const keys = { balls: 'ArrowUp', 'cave-flyer': ' ', 'dragon-keep': ' ', emberwood: ' ' };

async function play(t, browser, url, key) {
  const { page, errors } = await openPage(t, browser, url, { viewport: { width: 512, height: 400 } });
  await page.waitForFunction(() => document.querySelector('graze-game').game?.steps > 0);
  const element = await page.$('graze-game');
  const start = await element.evaluateHandle(({ game }) => (game.stop(), game.step(60), game.snapshot()));
  const after = async () => {
    await element.evaluate(({ game }) => (game.step(45), game.draw()));
    return screenshot(element);
  };
  const untouched = await after();
  await element.evaluate(({ game }, start) => game.restore(start), start);
  await page.keyboard.down(key);
  const played = await after();

  assert.ok(new Set(new Uint32Array(Uint8Array.from(played.data).buffer)).size > 8, 'it shows a picture');
  assert.ok(played.data.filter((byte, i) => byte !== untouched.data[i]).length > 200, 'the key changed it');
  assert.deepEqual(errors, []);
  return element.evaluate(({ shadowRoot }) => !!shadowRoot.querySelector('canvas').getContext('webgl2'));
}

for (const [name, launch, webgl] of [
  ['Chromium', launchChromium, false],
  ['Firefox', launchFirefox, false],
  ['Firefox', launchFirefox, true],
]) {
  test(`${name} ${webgl ? 'with' : 'without'} WebGL2`, async (t) => {
    const [browser, site] = await Promise.all([launch({ webgl }), serveSite()]);
    t.after(() => Promise.all([browser.close(), site.close()]));
    for (const example of examples) {
      await t.test(example, async (t) => {
        assert.equal(await play(t, browser, `${site.url}examples/${example}/`, keys[example] ?? 'ArrowRight'), webgl);
      });
    }
  });
}
