// Users' projects, in folders outside the checkout.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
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

/** Starts `graze dev`, until the test ends, and gives its address. */
export async function develop(t, command, folder) {
  const server = spawn(command, ['dev', folder, '--port', '0'], { env, stdio: ['ignore', 'pipe', 'inherit'] });
  t.after(() => server.kill());
  return new Promise((resolve, reject) => {
    server.once('exit', () => reject(new Error('graze dev stopped')));
    server.stdout.on('data', (text) => {
      const [address] = String(text).match(/http:\/\/127\S+/) ?? [];
      if (address) resolve(address);
    });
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

/** Saves a source file with another background, and waits for the open page to show it. */
export async function seeChange(page, save) {
  await Promise.all([page.waitForEvent('load', { timeout: 180_000 }), save()]);
  await page.waitForFunction(() => document.querySelector('graze-game')?.game?.steps > 0);
  return (await screenshot(page)).pixel(250, 60);
}
