// Dragon Keep on its own page, played with real keys. Its rules are tested in tests/core/example_dragon-keep.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchChromium, openPage, screenshot, serveSite } from '../support/browser.mjs';

test('Dragon Keep is started, played, muted and restarted from the keyboard', async (t) => {
  const [browser, site] = await Promise.all([launchChromium(), serveSite()]);
  t.after(() => Promise.all([browser.close(), site.close()]));
  const url = new URL('/examples/dragon-keep/dragon-keep.html', site.url).href;
  const { page, errors } = await openPage(t, browser, url, { viewport: { width: 320, height: 180 } });
  await page.waitForFunction(() => document.querySelector('graze-game').game?.steps > 30);
  await page.evaluate(() => {
    const element = document.querySelector('graze-game');
    window.heard = [];
    for (const name of ['level', 'ring']) {
      element.addEventListener(name, (event) => window.heard.push(`${name} ${event.detail}`));
    }
  });
  const hear = (text) => page.waitForFunction((wanted) => window.heard.includes(wanted), text);
  async function waitSteps(count) {
    const end = count + (await page.evaluate(() => document.querySelector('graze-game').game.steps));
    await page.waitForFunction((steps) => document.querySelector('graze-game').game.steps >= steps, end);
  }
  async function showsHeart() {
    const [red, green, blue] = (await screenshot(page)).pixel(10, 10);
    return red > 170 && red > green + 60 && red > blue + 60;
  }

  assert.equal(await showsHeart(), false);
  await page.keyboard.press('Space');
  await hear('level 1');
  await page.keyboard.down('ArrowRight');
  await hear('ring 3');
  await page.keyboard.up('ArrowRight');
  assert.equal(await showsHeart(), true);

  await page.keyboard.press('KeyM');
  await page.waitForFunction(() => document.querySelector('graze-game').game.muted);

  await page.keyboard.press('KeyR');
  await waitSteps(45);
  assert.equal(await showsHeart(), false);
  assert.deepEqual(errors, []);
});
