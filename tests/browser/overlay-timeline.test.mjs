// The overlay as a time machine, worked with real pointer and key events.
/* global seen */
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launchChromium, screenshot } from '../support/browser.mjs';
import { element, openGame } from '../support/gap-game.mjs';
import { until } from '../support/overlay.mjs';

const browser = await launchChromium();
after(() => browser.close());

const hero = (page) => page.evaluate(() => ({ x: seen.hero.x, y: seen.hero.y, grounded: seen.hero.grounded }));
const steps = (page) => page.evaluate(() => seen.game.steps);

/** Runs at the gap and jumps. The test takes the steps itself, so the keys fall on the same ones on any machine. */
async function tryTheJump(page) {
  const step = (count) => page.evaluate((count) => seen.game.step(count), count);
  await page.evaluate(() => seen.game.stop());
  await page.locator('graze-game').focus();
  await step(10);
  await page.keyboard.down('ArrowRight');
  await step(38);
  await page.keyboard.down('Space');
  await step(90);
  await page.keyboard.up('Space');
  await page.keyboard.up('ArrowRight');
  await step(20);
  await page.evaluate(() => seen.game.draw());
}

/** Stops each game of the page as soon as it has started. */
const prepare = (page) => page.addInitScript(() => addEventListener('ready', ({ detail }) => detail.stop(), true));
const open = (t, body, options) => openGame(t, browser, body, { prepare, ...options });

test('a missed jump is rewound, retuned until its ghost lands, exported, and landed by the player build', async (t) => {
  const { page, overlay, errors } = await open(t);
  await tryTheJump(page);
  assert.ok((await hero(page)).y > 200, 'the hero falls into the gap');

  await overlay.slide('Timeline', 0.2);
  assert.equal((await hero(page)).grounded, true);
  const [farEdge, standing] = await overlay.inView(180, 140);
  assert.ok((await overlay.find('ghost end')).y > standing + 50, 'so does its ghost');

  const before = await hero(page);
  await overlay.slide('gravity', 0.17);
  const ghost = await overlay.find('ghost end');
  assert.ok(ghost.x > farEdge && Math.abs(ghost.y - standing) < 1, `the ghost lands, not at ${ghost.x}, ${ghost.y}`);
  assert.deepEqual(await hero(page), before);
  const picture = await screenshot(page);
  const [red, green, blue] = picture.pixel(Math.round(ghost.x), Math.round(ghost.y));
  assert.ok(red > 200 && green > 150 && blue < 130, `its path is drawn, not ${[red, green, blue]}`);

  const tuning = await overlay.download('Export');
  assert.ok(JSON.parse(tuning).movers.hero.platformer.gravity < 0.15);
  await overlay.click('Replay');
  await overlay.find('Play');
  const replayed = await hero(page);
  assert.ok(replayed.x > 180 && replayed.grounded);
  assert.deepEqual(errors, []);

  const player = await open(t, element('tuning="tuning.json"'), { files: { '/tuning.json': tuning } });
  await tryTheJump(player.page);
  assert.deepEqual(await hero(player.page), replayed);
  assert.deepEqual(
    player.site.requests.filter((path) => path.includes('-tune')),
    [],
  );
  await player.page.keyboard.press('Backquote');
  assert.equal(await player.overlay.root.count(), 0);
});

test('it pauses, steps both ways, slows down, and plays on from the past', async (t) => {
  const { page, overlay } = await open(t);
  await tryTheJump(page);
  await overlay.click('Play');
  await overlay.click('Pause');
  const paused = await steps(page);
  await overlay.click('Step back');
  await overlay.click('Step back');
  assert.equal(await steps(page), paused - 2);
  await overlay.click('Step forward');
  assert.equal(await steps(page), paused - 1);

  await overlay.slide('Timeline', 0);
  assert.equal(await steps(page), 0);
  await overlay.click('Speed');
  await overlay.click('0.1×');
  await page.keyboard.down('ArrowLeft');
  const began = Date.now();
  await overlay.click(/^Play on/);
  await until('the hero to walk left, which it never did', async () => (await hero(page)).x < 29);
  assert.ok((await steps(page)) <= 2 + (Date.now() - began) * 0.006);
  assert.equal(await overlay.shows(/^Play on/), undefined);
});

test('a saved replay loads into a fresh page, and a damaged one is refused by name', async (t) => {
  const first = await open(t);
  await tryTheJump(first.page);
  await first.overlay.click('Files');
  const replay = await first.overlay.download('Save replay');

  const { page, overlay } = await open(t);
  await overlay.click('Files');
  await overlay.upload('Load replay…', 'cut %s.replay', replay.subarray(0, 40));
  await overlay.find(/^cut %s\.replay: /);
  await overlay.upload('Load replay…', 'game.replay', replay);
  await overlay.find(/^Loaded game\.replay/);
  await overlay.slide('Timeline', 0.999);
  assert.deepEqual(await hero(page), await hero(first.page));
});

test('the determinism check, and an exception while looking ahead, are shown as text', async (t) => {
  const { page, overlay } = await open(t);
  await tryTheJump(page);
  await page.evaluate(() => {
    seen.beforeStep = () => {
      if (seen.game.steps === 100) throw new Error('boom <b>%n</b>');
    };
  });
  await overlay.slide('Timeline', 0.1);
  await overlay.find('boom <b>%n</b>');
  await overlay.click('Dismiss');

  await page.evaluate(() => void (seen.beforeStep = () => (seen.ring.x = Math.random())));
  await overlay.click('Files');
  await overlay.click('Run each step twice');
  assert.equal(await page.evaluate(() => seen.game.check), true);
  await overlay.click(/^Play on/);
  await overlay.find(/step \d+.*(differ|repeat)/);
  assert.equal(await page.evaluate(() => seen.game.running), false);
});

test('a game whose drawing has begun to throw can still be rewound to before that', async (t) => {
  const { page, overlay } = await open(t);
  await tryTheJump(page);
  await overlay.find('Timeline');
  await page.evaluate(() => {
    seen.game.onDraw(() => {
      if (seen.hero.y > 200) throw new Error('out of the picture');
    });
  });
  await overlay.find('out of the picture');
  await overlay.slide('Timeline', 0);
  await overlay.find('ghost end');
  assert.equal(await steps(page), 0);
});
