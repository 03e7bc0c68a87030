// A game for the overlay's tests, and pages that hold it. Its gap is too wide to jump until gravity is lowered.
import { openPage, serveSite } from './browser.mjs';
import { OverlayDriver, until } from './overlay.mjs';

/** It runs in the page, where `window.seen` is what tests look at. */
function setUp(game) {
  const ledge = (x, width) => {
    const boxes = [{ name: 'ground', x: 0, y: 0, width, height: 30 }];
    game.spawn({ x, y: 150, color: 0x3f5a48, solid: true, shape: { boxes } });
  };
  ledge(0, 90);
  ledge(180, 2000);
  const body = { name: 'body', x: -6, y: -10, width: 12, height: 20 };
  const hero = game.spawn({ x: 30, y: 140, tag: 'hero', color: 0xf0e0c0, shape: { boxes: [body] } });
  hero.mover = { type: 'platformer' };

  const data = new Uint8Array(24 * 24 * 4);
  for (let pixel = 0; pixel < 24 * 24; pixel++) {
    const radius = Math.hypot((pixel % 24) - 11.5, Math.floor(pixel / 24) - 11.5);
    if (radius > 7 && radius < 12) data.set([255, 200, 60, 255], pixel * 4);
  }
  game.spawn({ x: 270, y: 40, tag: 'moon', color: 0x8090c0, shape: { radius: 14 } });
  const ring = game.spawn({ image: game.image({ width: 24, height: 24, data }), x: 280, y: 40, tag: 'ring' });

  game.param('wind', 1, { min: 0, max: 10, step: 0.5 });
  game.param('100%s ##é', true, { group: 'Céu ##%n' });
  game.param('weather', 'dry', { choices: ['dry', 'wet ##%d'], group: 'Céu ##%n' });
  game.param('glow', '#ff8800', { group: 'Céu ##%n' });
  game.background = 0x1c2440;

  const seen = (globalThis.seen = { game, hero, ring, jumps: 0, clicks: 0, beforeStep: undefined });
  game.onStep(() => {
    if (game.keyboard.pressed('Space')) seen.jumps++;
    if (game.pointer.pressed()) seen.clicks++;
    seen.beforeStep?.();
  });
}

export const gameFiles = { '/gap.js': `export default ${setUp}` };
export const element = (attributes = 'tune') => `<graze-game src="gap.js" ${attributes}></graze-game>`;

/** Serves `body` as a page, until the test ends. `files` and `headers` are serveSite()'s. */
export async function serveGame(test, body, { files, headers } = {}) {
  const page = `<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="page.css">
    <script type="module" src="graze.js"></script>${body}`;
  const style = 'graze-game { width: 320px } .tall { height: 3000px }';
  const site = await serveSite({ files: { ...gameFiles, '/page.html': page, '/page.css': style, ...files }, headers });
  test.after(() => site.close());
  return site;
}

export const started = (page) => until('the game', () => page.evaluate(() => globalThis.ready));

/** Opens a page with the game in it. `options` are serveGame()'s, `prepare(page)`, and Playwright's page options. */
export async function openGame(test, browser, body = element(), { files, headers, prepare, ...options } = {}) {
  const site = await serveGame(test, body, { files, headers });
  const viewport = { width: 680, height: 620 };
  const { page, errors } = await openPage(test, browser, 'about:blank', { viewport, ...options });
  await page.addInitScript(() => addEventListener('ready', () => (globalThis.ready = true), true));
  await prepare?.(page);
  await page.goto(new URL('page.html', site.url).href);
  await started(page);
  return { site, page, errors, overlay: new OverlayDriver(page) };
}
