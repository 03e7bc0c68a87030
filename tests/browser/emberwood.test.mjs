// Emberwood on its page of the gallery, played with real keys, a mouse and fingers.
/* global game */
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { launchChromium, openPage, screenshot, serveSite } from '../support/browser.mjs';
import { placeIn, touchControls, touchScreen, until } from '../support/games.mjs';
import { keepScreenshot, survey, upright } from '../support/phones.mjs';

let browser, site;
before(async () => ([browser, site] = await Promise.all([launchChromium(), serveSite()])));
after(() => Promise.all([browser.close(), site.close()]));

/** The game is stopped, so that a slow machine plays the same one. */
async function stopAtTitle(page) {
  await until(page, () => (window.game = document.querySelector('graze-game').game)?.steps > 0);
  await page.evaluate(() => game.stop());
}

async function open(t, options = { viewport: { width: 640, height: 560 } }) {
  const { page, errors } = await openPage(t, browser, `${site.url}examples/emberwood/`, options);
  t.after(() => assert.deepEqual(errors, []));
  await stopAtTitle(page);
  const step = (count = 1) => page.evaluate((count) => (game.step(count), game.draw()), count);
  async function hold(key, steps) {
    await page.keyboard.down(key);
    await step(steps);
    await page.keyboard.up(key);
    await step();
  }
  return { page, step, hold, read: (question) => page.evaluate(question) };
}

test('keys start, walk and save, and after a reload the mouse continues', async (t) => {
  const { page, step, hold, read } = await open(t);
  await hold('Enter', 45);
  await hold('ArrowRight', 16);
  for (const key of ['Escape', 'ArrowDown', 'Enter']) await hold(key, 1);
  await until(page, () => game.stored('saved'));

  await page.reload();
  await stopAtTitle(page);
  assert.equal(await read(() => game.currentScene), 'title');
  await page.mouse.click(...(await placeIn(page.locator('canvas'), 0.5, 109 / 144)));
  await step(2);
  await until(page, () => game.currentScene === 'wood');
  assert.deepEqual(await read(() => [game.state.hero.x, game.paused]), [372, false]);
});

test('the cave is dark but for the torch, which casts shadows', async (t) => {
  const { page, step } = await open(t);
  async function brightness(hasTorch) {
    await page.evaluate((hasTorch) => {
      Object.assign(game.state, { hasTorch, entry: 'wood', dialogue: null });
      game.go('cave');
      game.state.hero.teleport(120, 316);
      game.camera.follow(null);
      Object.assign(game.camera, { x: 128, y: 330 });
    }, hasTorch);
    await step();
    const picture = await screenshot(page.locator('canvas'));
    const scale = picture.width / 256;
    const redAt = (x, y) => picture.pixel(x * scale, (y - 330 + 72) * scale)[0];
    return { near: redAt(160, 336), behindStalagmite: redAt(172, 318), far: redAt(240, 350) };
  }
  const [without, lit] = [await brightness(false), await brightness(true)];
  assert.ok(Math.max(without.near, lit.behindStalagmite, lit.far) < 40, JSON.stringify([without, lit]));
  assert.ok(lit.near > 100, JSON.stringify(lit));
});

test('fingers start, walk, talk, pause and turn the music down', async (t) => {
  const { page, step, read } = await open(t, upright);
  const fingers = await touchScreen(page);
  const { picture } = await survey(page);
  const inView = (x, y) => [picture.x + (x * picture.width) / 256, picture.y + (y * picture.height) / 144];
  async function hold(place, steps = 1) {
    await fingers({ 1: place });
    await step(steps);
    await fingers({});
    await step();
  }
  const [[x, y], act, pause] = await touchControls(page);
  await hold(inView(128, 120));
  await step(45);
  await hold([x - 50, y - 25], 28);
  await hold(act, 100);
  assert.match(await read(() => game.state.dialogue.line.text), /^Hoo!/);
  await keepScreenshot(page, 'emberwood-dialogue');
  for (let press = 0; press < 5; press++) await hold(inView(128, 60));
  await hold(pause);
  await hold(inView(128, 72));
  assert.deepEqual(await read(() => [game.state.dialogue, game.paused, game.musicVolume]), [null, true, 0.75]);
});
