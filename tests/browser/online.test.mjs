// The lobby and its rooms. All of it goes through the relay, so no WebRTC is used: see online-apart.test.mjs for that.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launchChromium } from '../support/browser.mjs';
import { arePlaying, assertAgree, inElement, invite, serveMatches, visit, waitFor } from '../support/matches.mjs';
import { OverlayDriver, until } from '../support/overlay.mjs';
import { assertClear, keepScreenshot, sideways, upright } from '../support/phones.mjs';
import { freePort } from '../support/programs.mjs';

const [browser, site] = await Promise.all([launchChromium(), serveMatches()]);
after(() => browser.close());

const relayed = 'online="/mqtt" relay renderer="canvas2d"';
const placesIn = (page) => inElement(page, ({ game }) => game.sprites('ship').map(({ x }) => x));
const lobbySays = (page, words) => page.locator('[part=lobby]', { hasText: words }).waitFor();

async function pair(t, attributes = relayed) {
  const host = await visit(t, browser, site.address(attributes));
  const link = await invite(host);
  const guest = await visit(t, browser, link);
  await arePlaying(host, guest);
  return { host, guest, link };
}

test('one attribute and a link take a couch game online, and only then is the code for it fetched', async (t) => {
  const host = await visit(t, browser, site.address(relayed));
  assert.ok(!site.requests.includes('/graze-online.js'));
  const frames = [];
  host.on('websocket', (socket) => socket.on('framesent', ({ payload }) => frames.push(Buffer.from(payload))));
  const link = await invite(host);
  const [, secret] = link.match(/#room=(\w{32})$/);
  await lobbySays(host, 'Waiting for another player');
  const guest = await visit(t, browser, link);
  await arePlaying(host, guest);
  await host.locator('[part=lobby]').waitFor({ state: 'hidden' });

  await inElement(host, (element) =>
    element.addEventListener('jump', ({ detail }) => (window.jumps ??= []).push(detail)),
  );
  // The left half of the keyboard would be the first player's on a couch.
  await guest.keyboard.down('KeyA');
  await waitFor(host, ({ game }) => game.sprites('ship')[1].x < 220);
  await guest.keyboard.up('KeyA');
  await guest.keyboard.press('Space');
  await assertAgree(host, guest);
  assert.equal((await placesIn(host))[0], 80);
  assert.deepEqual(await placesIn(host), await placesIn(guest));
  assert.deepEqual(await host.evaluate(() => window.jumps), [{ player: 1, speed: 2 }]);

  await host.locator('[part=online]').click();
  await lobbySays(host, /Player 1: you.*Player 2: \d+ ms, relayed/);
  const sent = Buffer.concat(frames);
  assert.ok(sent.length > 1000 && !sent.includes(secret) && !sent.includes('seat'), 'the broker sees only noise');
  assert.deepEqual([host.errors, guest.errors], [[], []]);
});

test('a reload comes back to its seat, a third visitor watches, and a stopped game holds nobody up', async (t) => {
  const { host, guest, link } = await pair(t);
  await host.keyboard.down('ArrowRight');
  await waitFor(guest, ({ game }) => game.sprites('ship')[0].x > 100);
  await host.keyboard.up('ArrowRight');
  await host.reload();
  await arePlaying(host, guest);
  assert.equal(await inElement(host, ({ match }) => match.player), 0);
  const watcher = await visit(t, browser, link);
  await arePlaying(watcher);
  assert.equal(await inElement(watcher, ({ match }) => match.player), 2);
  await assertAgree(host, guest, watcher);
  assert.ok((await placesIn(host))[0] > 100);

  const waits = await inElement(host, ({ match }) => match.counts.waits);
  await inElement(guest, ({ game }) => game.stop());
  await waitFor(host, ({ game }) => !game.player(1).connected);
  assert.ok((await inElement(host, ({ match }) => match.counts.waits)) - waits < 90, 'far less than for a silent peer');
  await inElement(guest, ({ game }) => game.start());
  await arePlaying(host, guest);
  await assertAgree(host, guest, watcher);

  await guest.locator('[part=online]').click();
  await guest.getByRole('button', { name: 'Leave the room' }).click();
  await waitFor(host, ({ game }) => !game.player(1).connected);
  assert.ok(!guest.url().includes('room'));
});

test('the lobby tells of another tuning, and of a broker that is not there', async (t) => {
  const host = await visit(t, browser, site.address(relayed));
  const { hash } = new URL(await invite(host));
  const guest = await visit(t, browser, site.address(`${relayed} params='{"speed": 3}'`) + hash);
  for (const page of [host, guest]) await lobbySays(page, 'has another tuning');

  const lost = await visit(t, browser, site.address(`online="ws://127.0.0.1:${await freePort()}" relay`));
  await lost.locator('[part=online]').click();
  await lobbySays(lost, /Could not go online: the broker at 127/);
  await waitFor(lost, ({ game }, steps) => game.steps > steps, await inElement(lost, ({ game }) => game.steps));
});

test('the lobby fits a phone, either way up', async (t) => {
  for (const phone of [upright, sideways]) {
    const page = await visit(t, browser, site.address(`${relayed} standalone`, true), phone);
    await page.locator('canvas').tap();
    await keepScreenshot(page, 'duel');
    await assertClear(page);
    await invite(page);
    await keepScreenshot(page, 'lobby');
    const panel = await page.locator('[part=lobby]').boundingBox();
    assert.ok(panel.height < 200);
    for (const button of await page.locator('[part=lobby-button]:visible').all()) {
      const { x, y, width, height } = await button.boundingBox();
      assert.ok(x + width <= phone.viewport.width && y + height <= panel.y + panel.height && height >= 44);
    }
    await page.getByRole('button', { name: 'Close' }).tap();
    await page.locator('[part=lobby]').waitFor({ state: 'hidden' });
  }
});

test('the overlay rehearses a bad network on one machine', async (t) => {
  const page = await visit(t, browser, site.address('tune style="width: 1000px; height: 640px"'), {
    viewport: { width: 1000, height: 700 },
  });
  const overlay = new OverlayDriver(page);
  await overlay.click('Net');
  await overlay.click('Simulate a network');
  await overlay.enter('ping, ms value', '300');
  await page.mouse.click(...(await overlay.inView(160, 20)));
  await page.keyboard.down('ArrowLeft');
  await overlay.find(/^Rollbacks [1-9]/);
  await keepScreenshot(page, 'rehearsal');
  await overlay.click('Simulate a network');
  await until('the timeline to be back', async () => !(await overlay.shows(/^Rollbacks/)));
  assert.ok((await placesIn(page))[1] < 240);
  assert.deepEqual(page.errors, []);
});

test("a slider in one peer's overlay changes the game for both", async (t) => {
  const host = await visit(t, browser, site.address('online="/mqtt" relay tune style="width: 800px; height: 500px"'), {
    viewport: { width: 800, height: 560 },
  });
  const { hash } = new URL(await invite(host));
  const guest = await visit(t, browser, site.address(relayed) + hash);
  await arePlaying(host, guest);
  const overlay = new OverlayDriver(host);
  await overlay.find(/^Ping \d+ ms/);
  await overlay.enter('speed value', '7');
  await waitFor(guest, ({ game }) => game.param('speed').value === 7);
  await assertAgree(host, guest);
});
