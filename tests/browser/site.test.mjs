// The site around the games: its links, and the manual.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { after, before, test } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { launchChromium, openPage, serveSite } from '../support/browser.mjs';
import { until } from '../support/overlay.mjs';

let browser, site;
before(
  async () => ([browser, site] = await Promise.all([launchChromium(), serveSite({ folders: { '/below/': 'dist' } })])),
);
after(() => Promise.all([browser.close(), site.close()]));

test('every link and source leads to a file of the site, and to a heading that is there', () => {
  const pages = readdirSync('dist', { recursive: true }).filter((path) =>
    /^(index|manual\/.*|playground\/.*)\.html$/.test(path),
  );
  assert.ok(pages.length > 100);
  const broken = pages.flatMap((path) => {
    const addresses = readFileSync(`dist/${path}`, 'utf8').matchAll(/<(\w+) [^<>]*?(?:href|src)="([^"]*)"/g);
    return [...addresses].flatMap(([, tag, address]) => {
      const url = new URL(address, pathToFileURL(`dist/${path}`));
      if (url.protocol !== 'file:') return tag === 'a' ? [] : `${path}: ${address}`;
      const file = fileURLToPath(url).replace(/\/$/, '/index.html');
      const isHeading = url.hash && !url.hash.includes('=') && file.endsWith('.html');
      const isThere =
        existsSync(file) && (!isHeading || readFileSync(file, 'utf8').includes(`id="${decodeURI(url.hash.slice(1))}"`));
      return isThere ? [] : `${path}: ${address}`;
    });
  });
  assert.deepEqual(broken, []);
});

test('a visitor finds the reference by search, and runs a sample, all from this host', async (t) => {
  const { page, errors } = await openPage(t, browser, 'about:blank');
  const hosts = new Set();
  page.on('request', (request) => /^http/.test(request.url()) && hosts.add(new URL(request.url()).host));
  await page.goto(`${site.url}below/`);
  await page.getByRole('link', { name: 'Manual', exact: true }).click();
  await page.getByRole('button', { name: 'Search' }).click();
  await page.keyboard.type('timeScale');
  await page.getByRole('link', { name: 'Game.timeScale' }).click();
  await page.waitForURL(/interfaces\/graze\.Game\.html#timescale/);

  await page.getByRole('link', { name: 'A first game in JavaScript' }).click();
  await page.getByRole('link', { name: 'Open in the playground' }).first().click();
  await page.getByRole('button', { name: 'Run the game' }).click();
  const lives = () => document.querySelector('graze-game')?.game?.state.lives;
  assert.equal(await until('the sample', () => page.frames()[1]?.evaluate(lives)), 3);
  assert.deepEqual([[...hosts], errors], [[new URL(site.url).host], []]);
});

test('the manual fits a phone', async (t) => {
  const { page } = await openPage(t, browser, 'about:blank', { viewport: { width: 360, height: 640 }, isMobile: true });
  for (const path of ['index', 'documents/Maps_and_worlds', 'interfaces/graze.Game']) {
    await page.goto(`${site.url}manual/${path}.html`);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, path);
  }
});
