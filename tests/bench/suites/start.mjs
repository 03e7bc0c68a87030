// How long a first visit waits for a game with a sheet and a map, on an ordinary connection.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { screenshot, serveSite } from '../../support/browser.mjs';

const rounds = 9;
const connection = { offline: false, latency: 100, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url));
const art = (name) => read(`web/examples/level/${name}`);
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The level example's ground, in the one form that Phaser reads: JSON, with the tileset inside. */
function tiledJson() {
  const [, cells] = /name="ground"[^]*?"csv">([^<]*)/.exec(art('level.tmx'));
  const size = { width: 60, height: 17 };
  const tile = { tilewidth: 16, tileheight: 16 };
  const picture = { image: 'tiles.png', imagewidth: 256, imageheight: 160, columns: 16, tilecount: 160 };
  const ground = { id: 1, name: 'ground', type: 'tilelayer', x: 0, y: 0, opacity: 1, visible: true, ...size };
  return JSON.stringify({
    ...{ type: 'map', version: '1.10', orientation: 'orthogonal', renderorder: 'right-down', ...size, ...tile },
    tilesets: [{ firstgid: 1, name: 'tiles', margin: 0, spacing: 0, ...tile, ...picture }],
    layers: [{ ...ground, data: cells.split(',').map(Number) }],
  });
}

const grazeSetUp = `
  const [map, image] = await Promise.all([game.load('level.json'), game.load('hero.json')]);
  game.background = '#000';
  game.addMap(map);
  game.spawn({ image, clip: 'idle', x: 88, y: 100 });
  game.onDraw(drawn);`;

// Each page is written as its engine's manual shows.
const pages = {
  'Graze, the element': `<script type="module" src="graze.js"></script>
    <style>graze-game { width: 320px } graze-game::part(hint) { display: none }</style>
    <graze-game src="game.js" width="320" height="272"></graze-game>`,
  'Graze, createGame': `<canvas></canvas><script type="module">
    import { createGame } from './graze.js';
    const game = await createGame({ canvas: document.querySelector('canvas'), width: 320, height: 272 });
    ${grazeSetUp}
    game.start();</script>`,
  Phaser: `<script src="phaser.min.js"></script><script>
    new Phaser.Game({ width: 320, height: 272, pixelArt: true, banner: false, scene: {
      preload() {
        this.load.tilemapTiledJSON('level', 'level.json');
        this.load.image('tiles', 'tiles.png');
        this.load.aseprite('hero', 'hero.png', 'hero.json');
      },
      create() {
        const map = this.make.tilemap({ key: 'level' });
        map.createLayer('ground', map.addTilesetImage('tiles', 'tiles'));
        this.add.sprite(88, 100, 'hero', 'hero 0.aseprite').setOrigin(0.5, 1);
        this.game.events.once('postrender', drawn);
      },
    } });</script>`,
};

// The frame after the first draw begins once that one has been handed to the display.
const head = `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0; background: #000">
  <script>const drawn = () => (window.firstFrame ??= new Promise((shown) => requestAnimationFrame(() => shown(performance.now()))));</script>`;

function gzippedFiles() {
  const files = {
    'game.js': `export default async (game) => {${grazeSetUp}};`,
    'level.json': tiledJson(),
    'phaser.min.js': read('tests/bench/node_modules/phaser/dist/phaser.min.js'),
  };
  for (const name of ['hero.json', 'hero.png', 'tiles.png']) files[name] = art(name);
  for (const name of ['graze.js', 'graze.wasm', 'graze-importer.wasm']) files[name] = read(`dist/${name}`);
  Object.values(pages).forEach((body, index) => (files[`${index}.html`] = head + body));
  const reply = (body) => ({ body, headers: { 'content-encoding': 'gzip', 'content-length': body.length } });
  return Object.fromEntries(Object.entries(files).map(([name, body]) => [`/${name}`, reply(gzipSync(body))]));
}

/** A new page has a context of its own, and so an empty cache. */
async function visit(browser, url) {
  const page = await browser.newPage({ viewport: { width: 320, height: 272 } });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', connection);
  await page.goto(url, { waitUntil: 'commit' });
  await page.waitForFunction(() => 'firstFrame' in window, null, { polling: 250 });
  const time = await page.evaluate(() => window.firstFrame);
  const picture = await screenshot(page);
  await page.close();
  return { time, picture };
}

/** The part of the pixels that are lit in either picture on which the two agree. */
function likeness(a, b) {
  let lit = 0;
  let same = 0;
  for (let at = 0; at < a.width * a.height; at++) {
    const [first, second] = [a, b].map((picture) => String(picture.pixel(at % a.width, Math.floor(at / a.width))));
    if (first === '0,0,0,255' && first === second) continue;
    lit++;
    if (first === second) same++;
  }
  return same / lit;
}

export default async function ({ browser, table, goal, check }) {
  const site = await serveSite({ files: gzippedFiles() });
  const rows = Object.keys(pages).map((name) => ({ name, times: [] }));
  try {
    for (let round = 0; round < rounds; round++) {
      for (const [index, row] of rows.entries()) {
        site.requests.length = 0;
        const { time, picture } = await visit(browser, `${site.url}${index}.html`);
        row.times.push(time);
        Object.assign(row, { picture, sizes: site.requests.map((path) => site.files[path].body.length) });
      }
    }
  } finally {
    await site.close();
  }
  table(
    rows.map(({ name, times, sizes }) => ({
      'at 10 Mbit/s and 100 ms': name,
      requests: sizes.length,
      'KB gzipped': sizes.reduce((sum, size) => sum + size) / 1000,
      'ms to first frame': median(times),
      least: Math.min(...times),
      most: Math.max(...times),
    })),
  );
  const phaser = rows.pop();
  for (const { name, times, picture } of rows) {
    check(`${name} shows what Phaser does`, likeness(picture, phaser.picture) > 0.95);
    goal(`${name}: its wait over Phaser's`, median(times) / median(phaser.times), { atMost: 1 });
  }
}
