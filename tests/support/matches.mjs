// Pages that play online, and the brokers that they meet through.
import assert from 'node:assert/strict';
import { after } from 'node:test';
import { embedBroker } from '../../dist/tools/broker.js';
import { openPage, serveSite } from './browser.mjs';
import { until } from './overlay.mjs';

/** The same source plays on a couch: nothing in it knows of a network. */
const ships = `export default (game) => {
  const speed = game.param('speed', 2, { min: 0, max: 9 });
  for (const player of [0, 1]) {
    const mover = { type: 'axis', speed: 1, player };
    game.spawn({ x: 80 + 160 * player, y: 90, shape: { radius: 8 }, color: ['#f00', '#0f0'][player], tag: 'ship', mover });
  }
  game.onStep(() => game.sprites('ship').forEach((ship, player) => {
    if (game.player(player).actions.pressed('jump')) game.emit('jump', { player, speed: speed.value });
  }));
};`;

/** `address(attributes)` gives a page of the ships, or of the fighting game if `isDuel`. */
export async function serveMatches() {
  const site = await serveSite({ files: { '/ships.js': ships } });
  const stop = embedBroker(site.server);
  after(() => (stop(), site.close()));
  let pages = 0;
  site.address = (attributes, isDuel = false) => {
    const path = `/match-${++pages}.html`;
    const game = isDuel ? 'src="examples/duel/duel.js" touch="stick A=Jump B=Attack"' : 'src="ships.js" players="2"';
    site.files[path] = `<!doctype html><meta name="viewport" content="width=device-width"><body style="margin: 0">
      <script type="module" src="graze.js"></script>
      <graze-game ${game} ${attributes} autofocus fullscreen style="width: min(100vw, 480px)"></graze-game>`;
    return new URL(path, site.url).href;
  };
  return site;
}

/** Runs a function of the element in a page of either browser. */
export const inElement = (page, work, value) =>
  page.evaluate(`(${work})(document.querySelector('graze-game'), ${JSON.stringify(value)})`);
export const waitFor = (page, condition, value) => until(`${condition}`, () => inElement(page, condition, value));

export async function visit(t, browser, url, options = { viewport: { width: 480, height: 320 } }) {
  const { page, errors } = await openPage(t, browser, url, options);
  await waitFor(page, (element) => !!element.game);
  return Object.assign(page, { errors });
}

/** Presses the lobby's button, and gives the link that it shows. */
export async function invite(page) {
  await page.locator('[part=online]').click();
  await waitFor(page, (element) => !!element.match);
  return page.locator('[part=lobby-link]').inputValue();
}

export async function arePlaying(...pages) {
  const isPlaying = ({ match, game }) =>
    match?.status === 'playing' && game.player(0).connected && game.player(1).connected;
  for (const page of pages) await waitFor(page, isPlaying);
}

/** All confirm a step that is still to come with one hash, and none has ever been out of step. */
export async function assertAgree(...pages) {
  const step = 16 * Math.ceil((await inElement(pages[0], ({ game }) => game.steps + 30)) / 16);
  const hashes = await Promise.all(pages.map((page) => waitFor(page, ({ match }, step) => match.hashAt(step), step)));
  assert.equal(new Set(hashes).size, 1, `${hashes}`);
  for (const page of pages) assert.equal(await inElement(page, ({ match }) => match.desync?.message ?? ''), '');
}
