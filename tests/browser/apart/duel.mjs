// The fighting game between Chromium and Firefox. It uses WebRTC, so online-apart.test.mjs gives it a network of its own.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { networkInterfaces } from 'node:os';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium, launchFirefox } from '../../support/browser.mjs';
import { arePlaying, assertAgree, inElement, invite, serveMatches, visit, waitFor } from '../../support/matches.mjs';
import { until } from '../../support/overlay.mjs';
import { findProgram, freePort } from '../../support/programs.mjs';
import { scratchFolder, writeFiles } from '../../support/projects.mjs';

assert.ok(networkInterfaces().near, 'run this through online-apart.test.mjs');
const [chromium, firefox, site] = await Promise.all([
  launchChromium({ webgl: false, args: ['--disable-features=WebRtcHideLocalIpsWithMdns'] }),
  launchFirefox({ preferences: { 'media.peerconnection.ice.obfuscate_host_addresses': false } }),
  serveMatches(),
]);
after(() => Promise.all([chromium.close(), firefox.close()]));
const scratch = scratchFolder();

async function fight(t, attributes, route) {
  const host = await visit(t, chromium, site.address(attributes, true));
  const guest = await visit(t, firefox, await invite(host));
  const pages = [host, guest];
  await arePlaying(host, guest);
  for (const page of pages) {
    await waitFor(page, ({ match }, route) => match.peers[0]?.route === route, route);
    await inElement(page, (element) => {
      window.hits = [];
      for (const type of ['hero-hit', 'dragon-hit'])
        element.addEventListener(type, ({ detail }) => window.hits.push([type, detail]));
    });
    await page.mouse.click(240, 200);
  }
  await host.keyboard.down('KeyD');
  const hitsIn = (page) => page.evaluate(() => window.hits);
  await until('both to be hit', async () => {
    await Promise.all([host.keyboard.press('KeyF'), guest.keyboard.press('KeyL')]);
    await sleep(250);
    return new Set((await hitsIn(host)).map(([type]) => type)).size === 2;
  });
  await host.keyboard.up('KeyD');
  await sleep(1500);
  await assertAgree(host, guest);
  assert.deepEqual(await hitsIn(guest), await hitsIn(host));
  assert.deepEqual([host.errors, guest.errors], [[], []]);
  return pages;
}

async function startMosquitto(t) {
  const port = await freePort();
  const settings = `user root\nlistener ${port} 127.0.0.1\nprotocol websockets\nsocket_domain ipv4\nallow_anonymous true\n`;
  // It insists on a listener that is not a WebSocket's.
  writeFiles(scratch, { 'mosquitto.conf': `${settings}listener 0 ${scratch}/socket\n` });
  const broker = spawn(findProgram('MOSQUITTO'), ['-c', `${scratch}/mosquitto.conf`]);
  t.after(() => broker.kill());
  let said = '';
  broker.stderr.on('data', (text) => (said += text));
  await until('Mosquitto to start', () => (assert.equal(broker.exitCode, null, said), said.includes('running')));
  return { address: `ws://127.0.0.1:${port}`, stop: () => broker.kill() };
}

test('through the relay', (t) => fight(t, 'online="/mqtt" relay', 'relay'));
test('directly', (t) => fight(t, 'online="/mqtt"', 'direct'));
test("through Mosquitto's relay", async (t) =>
  fight(t, `online="${(await startMosquitto(t)).address}" relay`, 'relay'));

test('a direct match goes on without the broker that introduced it', async (t) => {
  const broker = await startMosquitto(t);
  const pages = await fight(t, `online="${broker.address}"`, 'direct');
  broker.stop();
  await waitFor(pages[0], ({ match }) => !match.hasBroker);
  await assertAgree(...pages);
});
