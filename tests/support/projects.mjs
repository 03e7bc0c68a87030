// Users' projects, in folders outside the checkout.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { after } from 'node:test';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { openPage, screenshot } from './browser.mjs';

export const checkout = resolve(fileURLToPath(import.meta.url), '../../..');

// These tests are about finding and linking Graze, which the quick build shows as well as the optimised one.
const env = { ...process.env, GRAZE_FAST: '1' };

export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'graze-')));
  after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function writeFiles(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

export async function run(cwd, command, ...parameters) {
  const result = promisify(execFile)(command, parameters, { cwd, env, maxBuffer: 1 << 26 });
  return (await result.catch((error) => assert.fail(`${error.message}\n${error.stdout.slice(-3000)}`))).stdout;
}

/** Gives a function that runs a line of shell with Emscripten, `configure_project`, and ccache rooted at `folder`. */
export function toolsIn(folder) {
  return (line, ...values) => {
    const script = `source scripts/lib/common.sh; find_emscripten; export CCACHE_BASEDIR="$1"; shift; ${line}`;
    return run(checkout, 'bash', '-c', script, 'bash', folder, ...values);
  };
}

/** Starts `graze dev`, until the test ends. Gives its `url`, `stop()`, and `output()` for all that it has printed. */
export async function develop(t, command, folder, port = 0) {
  const server = spawn(command, ['dev', folder, '--port', port], { env, stdio: ['ignore', 'pipe', 'pipe'] });
  const ended = once(server, 'exit');
  const stop = () => (server.kill(), ended);
  t.after(stop);
  let printed = '';
  return new Promise((resolve, reject) => {
    ended.then(() => reject(new Error(`graze dev stopped: ${printed}`)));
    for (const stream of [server.stdout, server.stderr]) {
      stream.on('data', (text) => {
        const [url] = (printed += text).match(/(?<=Play at )\S+/) ?? [];
        if (url) resolve({ url, stop, output: () => printed });
      });
    }
  });
}

/** Opens a page that holds one of the starter games, and flies its ship with a real key. */
export async function playStarter(t, browser, url) {
  const { page, errors } = await openPage(t, browser, url, { viewport: { width: 320, height: 180 } });
  await page.waitForFunction(() => document.querySelector('graze-game')?.game?.steps > 0);
  const game = await page.evaluateHandle(() => document.querySelector('graze-game').game);
  await game.evaluate((game) => game.stop());
  await page.keyboard.down('ArrowRight');
  await game.evaluate((game) => (game.step(20), game.draw()));
  const picture = await screenshot(page);
  assert.deepEqual(
    [picture.pixel(160, 90), picture.pixel(202, 90)],
    [
      [26, 18, 38, 255],
      [143, 219, 230, 255],
    ],
  );
  assert.deepEqual(errors, []);
  return page;
}

/** Makes a change, and waits until the page's game has been replaced. */
export async function reloaded(page, change, timeout = 30_000) {
  await page.evaluate(() => (document.querySelector('graze-game').game.isOld = true));
  await change();
  await page.waitForFunction(
    () =>
      document.querySelector('graze-game')?.game?.isOld === undefined && !!document.querySelector('graze-game')?.game,
    null,
    { timeout },
  );
}

/** Saves a source file with another background, and gives the colour that the open page then has, with its ship still moved. */
export async function seeChange(page, save) {
  await reloaded(page, save, 180_000);
  const picture = await screenshot(page);
  assert.deepEqual(picture.pixel(202, 90), [143, 219, 230, 255]);
  // Below the banner that tells of the save.
  return picture.pixel(250, 150);
}
