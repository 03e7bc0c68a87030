// Real browsers for tests: launching them, serving them pages, and reading what they drew.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

export { decodePng, screenshot } from './picture.mjs';
export { serveSite } from './site.mjs';

const programs = {
  CHROMIUM: ['chromium', 'chromium-browser', 'google-chrome', '/Applications/Chromium.app/Contents/MacOS/Chromium'],
  FIREFOX: ['firefox-esr', 'firefox', '/Applications/Firefox.app/Contents/MacOS/firefox'],
  XVFB: ['Xvfb'],
};

/** scripts/test asks this too, to learn what it must install. */
export function findProgram(key) {
  const setting = `GRAZE_${key}`;
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = process.env[setting] ? [process.env[setting]] : programs[key];
  const found = candidates.flatMap((name) => folders.map((folder) => resolve(folder, name))).find(existsSync);
  if (!found) throw new Error(`${candidates[0]} is missing: run scripts/test browser, or set ${setting} to its path`);
  return found;
}

/** Headless Chromium as a Playwright browser. Its WebGL2 is SwiftShader's, so it draws alike on every machine. */
export async function launchChromium({ webgl = true, args = [], ...options } = {}) {
  const { chromium } = await import('playwright-core');
  return chromium.launch({
    executablePath: findProgram('CHROMIUM'),
    args: [
      ...['--disable-quic', '--no-first-run', '--disable-background-networking', '--disable-component-update'],
      ...['--disable-sync', '--disable-gpu', webgl ? '--enable-unsafe-swiftshader' : '--disable-3d-apis'],
      ...args,
    ],
    ...options,
  });
}

async function startDisplay() {
  const program = findProgram('XVFB');
  const server = spawn(program, ['-displayfd', '1', '-screen', '0', '1280x1024x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const stop = () => server.kill();
  process.once('exit', stop);
  const [number] = await Promise.race([once(server.stdout, 'data'), once(server.stdout, 'end')]);
  if (!number) throw new Error('Xvfb stopped before it opened a display');
  return { name: `:${String(number).trim()}`, stop };
}

/** Firefox as a Puppeteer browser: headless without WebGL2, or with it in a window, which on Linux is under Xvfb. */
export async function launchFirefox({ webgl = false, preferences = {} } = {}) {
  const { launch } = await import('puppeteer-core');
  const executablePath = findProgram('FIREFOX');
  const display = webgl && process.platform === 'linux' ? await startDisplay() : undefined;
  try {
    const browser = await launch({
      browser: 'firefox',
      executablePath,
      headless: !webgl,
      timeout: 120_000,
      env: { ...process.env, ...(display && { DISPLAY: display.name, MOZ_ENABLE_WAYLAND: '0' }) },
      extraPrefsFirefox: { [webgl ? 'webgl.force-enabled' : 'webgl.disabled']: true, ...preferences },
    });
    browser.process().once('exit', () => display?.stop());
    return browser;
  } catch (error) {
    display?.stop();
    throw error;
  }
}

/**
 * Opens `url` in a new page of either browser, closed when `test` ends. `errors` fills with the page's uncaught
 * exceptions and console errors. `options` are Playwright's page options; Firefox takes only `viewport` from them.
 */
export async function openPage(test, browser, url, options = {}) {
  const isPlaywright = 'newContext' in browser;
  const page = await browser.newPage(isPlaywright ? options : undefined);
  test.after(() => page.close().catch(() => {}));
  if (!isPlaywright && options.viewport) await page.setViewport(options.viewport);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error') errors.push(message.text());
  });
  await page.goto(url);
  return { page, errors };
}
