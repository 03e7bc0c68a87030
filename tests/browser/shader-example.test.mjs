// The shader example: each of its five shaders does what it says.
/* global game */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchChromium, openPage, screenshot, serveSite } from '../support/browser.mjs';
import { until } from '../support/games.mjs';

const gamePage = (renderer) => `<!doctype html><script type="module" src="/graze.js"></script>
<graze-game src="/examples/shaders/game.js" width="320" height="180" renderer="${renderer}" style="width: 320px" autofocus>`;

/** How many pixels of a rectangle pass a test of their red, green and blue. */
function count(picture, [left, top, width, height], isWanted) {
  let found = 0;
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++) if (isWanted(...picture.pixel(x, y))) found++;
  }
  return found;
}

const toadstool = (column) => [10 + column * 76, 48, 72, 66];
const isMint = (red, green, blue) => red === 0x7d && green === 0xff && blue === 0xe0;
const isRed = (red, green, blue) => red === 0xa8 && green === 0x3c && blue === 0x35;
const isBlue = (red, green, blue) => red === 0x35 && green === 0x58 && blue === 0xc0;

test('each shader shows, and without WebGL2 a notice does', async (t) => {
  const files = { '/webgl2.html': gamePage('webgl2'), '/canvas2d.html': gamePage('canvas2d') };
  const [browser, site] = await Promise.all([launchChromium(), serveSite({ files })]);
  t.after(() => Promise.all([browser.close(), site.close()]));
  const { page, errors } = await openPage(t, browser, 'about:blank');
  async function visit(path) {
    await page.goto(site.url + path);
    await until(page, () => (window.game = document.querySelector('graze-game').game)?.steps > 0);
    // The dissolve's tween is back at its start every 240 steps.
    await page.evaluate(() => (game.stop(), game.step(240 - (game.steps % 240))));
  }
  async function look(steps, ...keys) {
    for (const key of keys) {
      await page.keyboard.press(key);
      await page.evaluate(() => game.step(2));
    }
    await page.evaluate((steps) => (game.step(steps), game.draw()), steps);
    return screenshot(page.locator('canvas'));
  }

  await visit('webgl2.html');
  const plain = await look(0);
  const showing = (isWanted) => [0, 1, 2, 3].filter((column) => count(plain, toadstool(column), isWanted) > 50);
  assert.deepEqual([showing(isMint), showing(isBlue), showing(isRed)], [[1], [2], [0, 1, 3]]);
  assert.equal(count(await look(120), toadstool(3), isRed), 0, 'it has dissolved');

  const besideMoon = (picture) => picture.pixel(284, 30)[0];
  assert.ok(besideMoon(await look(0, 'ArrowRight', 'Enter')) > besideMoon(plain) + 30, 'the moon glows');
  const crt = await look(0, 'ArrowRight', 'Enter');
  assert.deepEqual(crt.pixel(1, 1), [0, 0, 0, 255], 'the glass is curved');
  const column = [...Array(8).keys()].map((row) => crt.pixel(160, 86 + row)[2]);
  assert.notEqual(column[2], column[3], 'it has scan lines');

  const whiteAtTop = (picture) => count(picture, [40, 4, 200, 12], (red) => red > 200);
  await visit('canvas2d.html');
  assert.ok(whiteAtTop(await look(0)) > whiteAtTop(plain) + 100);
  assert.deepEqual(errors, []);
});
