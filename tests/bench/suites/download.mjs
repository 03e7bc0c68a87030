// What a visitor downloads for the least game that shows a PNG, and how long it is until the first frame.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const read = (path) => readFileSync(new URL(path, import.meta.url));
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

/** The starter game is about the least that a C++ game can be. */
function smallestCompiledGame() {
  const root = new URL('../../../', import.meta.url);
  execFileSync('bash', ['-c', 'source scripts/lib/common.sh; compile wasm starter_site'], { cwd: root });
  const files = ['starter.js', 'starter.wasm', 'graze-element.js'];
  return kilobytes(files.map((file) => readFileSync(new URL(`build/wasm/starter/${file}`, root))));
}

export default async function ({ browser, site, table, goal }) {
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
      row.fetched = [...new Set(site.requests)].filter((path) => /\.(js|wasm)$/.test(path));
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
  goal('KB for a JavaScript game with PNGs', sizes[0], { atMost: 100 });
  goal('KB for the smallest C++ game', smallestCompiledGame(), { atMost: 60 });
}
