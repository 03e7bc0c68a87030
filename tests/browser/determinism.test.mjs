// The replay that tests/core/history and tests/node run must end at the same hash in each browser.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { launchChromium, launchFirefox, openPage, serveSite } from '../support/browser.mjs';

for (const [name, launch] of Object.entries({ Chromium: launchChromium, Firefox: launchFirefox })) {
  test(`a replay of 10,000 busy steps, recorded natively, ends at the same hash in ${name}`, async (t) => {
    const site = await serveSite({
      files: { '/history/page.html': '<!doctype html>' },
      folders: { '/history/': 'tests/fixtures/history', '/support/': 'tests/support' },
    });
    t.after(site.close);
    const browser = await launch({ webgl: false });
    t.after(() => browser.close());
    const { page } = await openPage(t, browser, new URL('/history/page.html', site.url).href);

    const result = await page.evaluate(async (root) => {
      const [{ createGame }, { setUpBusy }] = await Promise.all(
        ['graze.js', 'support/busy-scene.mjs'].map((path) => import(new URL(path, root))),
      );
      const game = await createGame();
      await setUpBusy(game);
      game.replay(new Uint8Array(await (await fetch('version1.replay')).arrayBuffer()));
      return [game.steps, game.hash()];
    }, site.url);
    assert.deepEqual(result, [10000, await readFile('tests/fixtures/history/version1.replay.hash', 'utf8')]);
  });
}
