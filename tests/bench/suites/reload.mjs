// From a save to the changed frame under `graze dev`, beside reloading the page, for Cave Flyer a minute into a run.
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { command, inGame } from '../../support/live.mjs';
import { checkout, develop, writeFiles } from '../../support/projects.mjs';

const rounds = 9;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

// The frame after the first draw begins once that one has been handed to the display.
const versionOf = (number) => `export const mark = (game) =>
  game.onDraw(() => requestAnimationFrame(() => ((window.shown ??= {})[${number}] ??= Date.now())));`;

function makeProject() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'graze-')));
  for (const name of ['cave-flyer', 'common'])
    cpSync(join(checkout, 'web/examples', name), join(folder, name), { recursive: true });
  const { width, height } = JSON.parse(readFileSync(join(folder, 'cave-flyer/example.json')));
  return writeFiles(folder, {
    'index.html': `<!doctype html><script type="module" src="graze.js"></script>
      <graze-game src="cave-flyer/marked.js" width="${width}" height="${height}" style="width: ${width}px" autofocus></graze-game>`,
    'cave-flyer/marked.js': `import setUp from './game.js';
      import { mark } from '../version.js';
      export default async (game) => (await setUp(game), mark(game));`,
    'version.js': versionOf(0),
  });
}

const shownAt = async (page, version) =>
  (await page.waitForFunction((version) => window.shown?.[version], version, { polling: 250 })).jsonValue();

async function playAMinute(page) {
  await page.keyboard.press('Enter');
  for (let turn = 0; turn < 60; turn++) {
    const keys = ['Space', ['ArrowUp', 'ArrowLeft', 'ArrowUp', 'ArrowRight'][turn % 4]];
    for (const key of keys) await page.keyboard.down(key);
    await inGame(page, (game) => game.step(60));
    for (const key of keys) await page.keyboard.up(key);
  }
}

/** Counts the contexts and the memories that are still alive. */
function watchContexts() {
  const memories = [];
  const exports = Object.getOwnPropertyDescriptor(WebAssembly.Instance.prototype, 'exports').get;
  Object.defineProperty(WebAssembly.Instance.prototype, 'exports', {
    get() {
      memories.push(new WeakRef(exports.call(this).memory));
      return exports.call(this);
    },
  });
  window.wasmBytes = () =>
    [...new Set(memories.map((each) => each.deref()))].reduce((sum, each) => sum + (each?.buffer.byteLength ?? 0), 0);
  const made = [];
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (...values) {
    const context = getContext.apply(this, values);
    if (context && values[0] === 'webgl2') made.push(new WeakRef(context));
    return context;
  };
  window.AudioContext = class extends AudioContext {
    constructor(...values) {
      super(...values);
      made.push(new WeakRef(this));
    }
  };
  window.liveContexts = () =>
    new Set(
      made.map((each) => each.deref()).filter((each) => each && each.state !== 'closed' && !each.isContextLost?.()),
    ).size;
}

async function holdings(page) {
  const session = await page.context().newCDPSession(page);
  for (let i = 0; i < 3; i++) await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  const { jsEventListeners, nodes } = await session.send('Memory.getDOMCounters');
  await session.detach();
  return {
    'MB of JavaScript': (usedSize + backingStorageSize) / 1e6,
    'MB of WebAssembly': (await page.evaluate(() => window.wasmBytes())) / 1e6,
    listeners: jsEventListeners,
    nodes,
    contexts: await page.evaluate(() => window.liveContexts()),
  };
}

export default async function ({ browser, table, goal, check }) {
  const folder = makeProject();
  const server = await develop({ after() {} }, command, folder);
  const page = await browser.newPage({ viewport: { width: 800, height: 600 } });
  let version = 0;
  async function save() {
    const start = Date.now();
    writeFiles(folder, { 'version.js': versionOf(++version) });
    return (await shownAt(page, version)) - start;
  }
  try {
    await page.addInitScript(watchContexts);
    await page.goto(server.url);
    await shownAt(page, 0);
    let isKept = true;
    const times = { save: [], reload: [] };
    for (let round = 0; round < rounds; round++) {
      await playAMinute(page);
      await sleep(300);
      times.save.push(await save());
      isKept &&= await inGame(page, (game) => game.steps > 3600);
      await sleep(300);
      await page.reload({ waitUntil: 'commit' });
      times.reload.push((await shownAt(page, version)) - (await page.evaluate(() => performance.timeOrigin)));
    }
    table(
      Object.entries({ 'a save': times.save, 'a reload of the page': times.reload }).map(([name, values]) => ({
        from: name,
        'ms to the changed frame': median(values),
        least: Math.min(...values),
        most: Math.max(...values),
      })),
    );
    check('each save kept the run', isKept);
    goal("a save's wait over a reload's", median(times.save) / median(times.reload), { atMost: 0.5 });

    // Stopped, so that the timeline does not grow.
    await playAMinute(page);
    await inGame(page, (game) => game.stop());
    const rows = [];
    for (let saves = 1; saves <= 110; saves++) {
      await save();
      if (saves % 50 === 10) rows.push({ 'after saves': saves, ...(await holdings(page)) });
    }
    table(rows);
    for (const name of Object.keys(rows[0]).slice(1))
      goal(`${name}, after a hundred more saves`, rows[2][name] / rows[0][name], { atMost: 1.1 });
  } finally {
    await page.close();
    await server.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}
