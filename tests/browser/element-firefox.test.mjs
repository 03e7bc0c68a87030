// The element in Firefox, on both back ends.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchFirefox, openPage, serveSite } from '../support/browser.mjs';
import { colorAt, flatGame, html, red } from '../support/embedding.mjs';

for (const webgl of [false, true]) {
  test(`a game draws and takes keys in Firefox ${webgl ? 'with' : 'without'} WebGL2, under a strict policy`, async (t) => {
    const site = await serveSite({
      files: { '/': html('<graze-game src="red.js"></graze-game>'), '/red.js': flatGame('#f00') },
      headers: { 'content-security-policy': "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" },
    });
    t.after(() => site.close());
    const browser = await launchFirefox({ webgl });
    t.after(() => browser.close());
    const { page, errors } = await openPage(t, browser, site.url, { viewport: { width: 480, height: 300 } });
    // Puppeteer's own waiting needs eval, which the policy forbids.
    const reach = (presses) =>
      page.evaluate(async (wanted) => {
        const element = document.querySelector('graze-game');
        for (let tries = 0; tries < 600 && element.game?.state.presses !== wanted; tries++) {
          await new Promise((resolve) => setTimeout(resolve, 50));
        }
        return element.game?.state.presses;
      }, presses);
    assert.equal(await reach(0), 0);
    await page.mouse.click(100, 100);
    await page.keyboard.press(' ');
    assert.equal(await reach(1), 1);
    assert.deepEqual(await colorAt(page), red);
    assert.equal(await page.evaluate(() => !!document.createElement('canvas').getContext('webgl2')), webgl);
    assert.deepEqual(errors, []);
  });
}
