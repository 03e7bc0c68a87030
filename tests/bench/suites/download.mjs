// What a visitor downloads for the least game that shows a PNG, and how long it is until the first frame.
import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { serveSite } from '../../support/browser.mjs';

const read = (path) => readFileSync(new URL(path, import.meta.url));
const isCode = (path) => /\.(js|wasm)$/.test(path);
const kilobytes = (bodies) => bodies.reduce((sum, body) => sum + gzipSync(body, { level: 9 }).length, 0) / 1000;

const starts = {
  Graze: `import { createGame } from '/graze.js';
    const game = await createGame({ canvas: document.querySelector('canvas'), width: 320, height: 180 });
    game.spawn({ image: await game.load('/ship.png'), x: 160, y: 90 });
    game.onDraw(drawn);
    game.start();`,
  KAPLAY: `import kaplay from '/kaplay.js';
    const k = kaplay({ canvas: document.querySelector('canvas'), width: 320, height: 180, loadingScreen: false });
    k.loadSprite('ship', '/ship.png');
    k.add([k.sprite('ship'), k.pos(160, 90)]);
    k.onLoad(() => k.onDraw(drawn));`,
  Phaser: `import { Game } from '/phaser.js';
    new Game({ width: 320, height: 180, banner: false, scene: {
      preload() { this.load.image('ship', '/ship.png'); },
      create() { this.add.image(160, 90, 'ship'); this.game.events.once('postrender', drawn); },
    } });`,
};

async function firstFrame(browser, url) {
  const page = await browser.newPage();
  await page.goto(url, { waitUntil: 'commit' });
  const time = await (await page.waitForFunction(() => globalThis.firstFrame)).jsonValue();
  await page.close();
  return time;
}

/** Of a game that the build makes for no other purpose. */
async function compiledGame(browser, name) {
  const root = new URL('../../../', import.meta.url);
  execFileSync('bash', ['-c', `source scripts/lib/common.sh; compile wasm ${name}_site`], { cwd: root });
  const folder = fileURLToPath(new URL(`build/wasm/${name}`, root));
  const site = await serveSite({ folders: { '/': folder } });
  const page = await browser.newPage();
  await page.goto(`${site.url}${name}.html`);
  await page.waitForFunction(() => document.querySelector('graze-game').game?.steps > 10);
  await page.close();
  await site.close();
  return kilobytes(site.requests.filter(isCode).map((path) => readFileSync(folder + path)));
}

export default async function ({ browser, site, table }) {
  site.files['/ship.png'] = read('../../../cpp/examples/movement/assets/ship.png');
  site.files['/kaplay.js'] = read('../node_modules/kaplay/dist/kaplay.mjs');
  site.files['/phaser.js'] = read('../node_modules/phaser/dist/phaser.esm.min.js');
  const rows = Object.entries(starts).map(([engine, start]) => {
    site.files[`/${engine}.html`] = `<!doctype html><canvas></canvas><script type="module">
      const drawn = () => (globalThis.firstFrame ??= performance.now());\n${start}</script>`;
    return { engine, times: [] };
  });
  for (let round = 0; round < 7; round++) {
    for (const row of rows) {
      site.requests.length = 0;
      row.times.push(await firstFrame(browser, `${site.url}${row.engine}.html`));
      row.fetched = [...new Set(site.requests)].filter(isCode);
    }
  }
  const sizes = rows.map(({ fetched }) =>
    kilobytes(fetched.map((path) => site.files[path] ?? read(`../../../dist${path}`))),
  );
  table(
    rows.map(({ engine, times }, index) => ({
      engine,
      'KB gzipped': sizes[index],
      'ms to first frame, on loopback': times.sort((a, b) => a - b)[3],
    })),
  );
  const shipped = readdirSync(new URL('../../../dist', import.meta.url)).filter(isCode);
  table([
    ...shipped.map((file) => ({ file, 'KB gzipped': kilobytes([read(`../../../dist/${file}`)]) })),
    { file: 'all that the C++ starter fetches', 'KB gzipped': await compiledGame(browser, 'starter') },
  ]);
}
