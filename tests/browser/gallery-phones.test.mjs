// The gallery's own pages on phones: every control is in view and clear of the picture, and fingers play the games.
/* global game, heard */
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { after, before, test } from 'node:test';
import { launchChromium, openPage, screenshot, serveSite } from '../support/browser.mjs';
import { touchControls, touchScreen, until } from '../support/games.mjs';
import { OverlayDriver } from '../support/overlay.mjs';
import { assertClear, keepScreenshot, overlap, sideways, small, survey, upright } from '../support/phones.mjs';

let browser, site;
before(async () => ([browser, site] = await Promise.all([launchChromium(), serveSite()])));
after(() => Promise.all([browser.close(), site.close()]));

const phones = [upright, sideways, small];
const examples = readdirSync('dist/examples').filter((name) => name !== 'common');

async function open(t, path, phone) {
  const { page, errors } = await openPage(t, browser, `${site.url}examples/${path}`, phone);
  t.after(() => assert.deepEqual(errors, []));
  await until(page, () => (window.game = document.querySelector('graze-game').game)?.steps > 0);
  await page.evaluate(() => {
    window.heard = [];
    for (const name of ['level', 'ring']) {
      document.addEventListener(name, (event) => heard.push(`${name} ${event.detail}`), true);
    }
    // The test takes the steps, so a slow machine plays the same game.
    game.stop();
  });
  const { picture } = await survey(page);
  const viewWidth = await page.evaluate(() => game.width);
  const fingers = await touchScreen(page);
  const step = (count = 1) => page.evaluate((count) => (game.step(count), game.draw()), count);
  const hold = async (places, steps) => (await fingers(places), await step(steps));
  return {
    ...{ page, step, hold },
    inView: (x, y) => [picture.x + (x * picture.width) / viewWidth, picture.y + (y * picture.width) / viewWidth],
    tap: async (place, steps) => (await hold({ 1: place }), await hold({}, steps)),
    read: (question) => page.evaluate(question),
  };
}

for (const name of examples) {
  test(`${name}: on each phone, its controls are in view, clear of the picture, and named on the page`, async (t) => {
    const { page, step } = await open(t, `${name}/`, upright);
    const words = (await page.locator('graze-game').getAttribute('touch'))?.split(' ') ?? [];
    for (const { viewport } of phones) {
      await page.setViewportSize(viewport);
      await step(20);
      const { picture, parts } = await assertClear(page);
      await keepScreenshot(page, name);
      assert.equal(parts.length, words.length + 2, 'it has its controls, a way out and the full-screen button');
      assert.ok(picture.width >= 390, `the picture is ${picture.width} wide`);
      const below = parts.filter(({ y }) => y >= picture.y + picture.height - 1);
      assert.equal(below.length, viewport.height > viewport.width ? parts.length : 0);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), viewport.width);
    }
    const keyNames = /Space|Arrows|Left|Up|or up/;
    const legend = async () => (await page.locator('.controls:visible dt').allTextContents()).join();
    for (const word of words) assert.match(await legend(), new RegExp(word.replace(/.*=/, ''), 'i'));
    assert.doesNotMatch(await legend(), keyNames);
    await page.keyboard.press('KeyQ');
    assert.match(await legend(), keyNames);
  });
}

for (const phone of phones) {
  const size = `${phone.viewport.width}×${phone.viewport.height}`;

  test(`${size}: Cave Flyer is started, flown, paused and muted by touch`, async (t) => {
    const { page, hold, tap, inView, read } = await open(t, 'cave-flyer/', phone);
    const [[x, y], fire, brake, pause] = await touchControls(page);
    await tap(fire);
    assert.equal(await read(() => game.currentScene), 'cave');
    await hold({ 1: [x, y - 18] }, 30);
    assert.deepEqual(await read(() => [Math.round(game.state.ship.angle), game.state.ship.data.flown]), [-90, false]);
    await hold({ 1: [x + 60, y] }, 30);
    await hold({ 1: [x + 60, y], 2: fire }, 10);
    assert.ok(await read(() => game.state.ship.vx > 1 && game.sprites('bullet').length > 0));
    await keepScreenshot(page, 'cave-flyer-played');
    await hold({ 3: brake }, 20);
    assert.ok(await read(() => Math.abs(game.state.ship.vx) < 0.4));
    await hold({});
    await tap(pause);
    await tap(inView(240, 162));
    assert.deepEqual(await read(() => [game.paused, game.muted]), [true, true]);
    await tap(inView(100, 60));
    assert.equal(await read(() => game.paused), false);
    await page.locator('[part=leave]').tap();
    await hold({});
    assert.equal(await read(() => game.paused), true);
    await assertClear(page);
    await keepScreenshot(page, 'cave-flyer-left');
  });

  test(`${size}: Dragon Keep is started, played, paused, muted and given up by touch`, async (t) => {
    const { page, hold, tap, inView, read } = await open(t, 'dragon-keep/', phone);
    const [[x, y], jump, punch, pause] = await touchControls(page);
    // The first heart is bright red in a level, unless the pause dims it.
    async function showsHeart() {
      const [red, green, blue] = (await screenshot(page)).pixel(...inView(10, 10));
      return red > 170 && red > green + 60 && red > blue + 60;
    }
    await tap(inView(160, 90), 60);
    await hold({ 1: [x + 50, y] }, 150);
    assert.ok(await read(() => heard[0] === 'level 1' && heard.includes('ring 3')));
    await hold({ 2: jump, 3: punch }, 8);
    assert.ok(await read(() => game.actions.down('jump') && game.actions.down('punch')));
    await keepScreenshot(page, 'dragon-keep-played');
    await hold({});
    assert.equal(await showsHeart(), true);
    await tap(pause);
    await tap(inView(160, 104));
    assert.deepEqual([await showsHeart(), await read(() => game.muted)], [false, true]);
    await tap(pause);
    assert.equal(await showsHeart(), true);
    await page.locator('[part=leave]').tap();
    await hold({});
    assert.equal(await showsHeart(), false);
    await keepScreenshot(page, 'dragon-keep-left');
    await tap(inView(36, 162), 60);
    await tap(jump, 60);
    assert.equal(await read(() => heard.filter((news) => news === 'level 1').length), 2);
  });
}

test('on a tune page, the panels cover neither the picture, the controls nor the legend', async (t) => {
  const { page } = await open(t, 'dragon-keep/tune.html', upright);
  const overlay = new OverlayDriver(page);
  for (const { viewport } of phones) {
    await page.setViewportSize(viewport);
    await overlay.landmarks();
    const obstacles = [await overlay.find('panel'), await overlay.find('Timeline')];
    await keepScreenshot(page, 'tune');
    const { parts } = await assertClear(page, { leastSide: 32, obstacles });
    assert.equal(parts.length, 6);
    const legend = page.locator('.controls:visible');
    await legend.evaluate((list) => list.scrollIntoView({ block: 'nearest' }));
    const box = await legend.boundingBox();
    for (const label of ['panel', 'Timeline']) assert.ok(!overlap(box, await overlay.find(label)), label);
    await page.evaluate(() => scrollTo(0, 0));
  }
});

test('a finger that is 20 pixels off still works a slider and a handle, and loses no sprite', async (t) => {
  const balls = await open(t, 'balls/', upright);
  const [x, y] = balls.inView(220, 31);
  await balls.tap([x, y + 20], 2);
  assert.ok(Math.abs((await balls.read(() => game.sprites('ball').length)) - 1252) < 40);

  const { hold, inView, read } = await open(t, 'hit-test/', upright);
  const drag = async (from, to) => (await hold({ 1: from }), await hold({ 1: to }), await hold({}, 2));
  const [handleX, handleY] = inView(105, 80);
  await drag([handleX + 20, handleY], [inView(190, 165)[0] + 20, inView(190, 165)[1]]);
  assert.ok(Math.abs((await read(() => game.sprites('flame')[0].angle)) - 90) < 2);
  await drag(inView(250, 160), [389, 800]);
  assert.deepEqual(await read(() => game.sprites('wisp').map(({ x, y }) => [x, y])), [[380, 305]]);
});

test('both games name the controls of the device that was used last', async (t) => {
  for (const name of ['cave-flyer', 'dragon-keep']) {
    const { page, step } = await open(t, `${name}/`, upright);
    await step(60);
    const look = async () => (await step(0), (await screenshot(page.locator('canvas'))).data);
    const forFingers = await look();
    await page.keyboard.press('KeyQ');
    assert.ok(!forFingers.equals(await look()), name);
    await page.locator('[part=stick]').tap();
    assert.ok(forFingers.equals(await look()), name);
  }
});
