// Safari's engine. It is not iOS: codecs, full screen and the rules for sound differ there.
/* global game, pageErrors, saved */
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { after, before, describe, test } from 'node:test';
import { screenshot, serveSite } from '../support/browser.mjs';
import { errorCollector, launchWebKit, noWebKit } from '../support/webkit.mjs';

const examples = readdirSync('dist/examples').filter((name) => name !== 'common');
// A key that changes each one's picture.
const keys = { balls: 'ArrowUp', 'cave-flyer': ' ', 'dragon-keep': ' ', emberwood: ' ' };
const pageWith = (body) => `<!doctype html>${errorCollector}<script type="module" src="/graze.js"></script>${body}`;
const inFloat = '<figure style="float:left"><graze-game src="/empty.js" width="200" height="100" fullscreen>';

const files = {
  '/blank.html': pageWith(''),
  '/float.html': pageWith(inFloat),
  '/empty.js': 'export default () => {};',
  '/font.html': pageWith('<style>@font-face { font-family: Late; src: url(square.woff2) }</style><canvas></canvas>'),
};
for (const name of examples) {
  const page = readFileSync(`dist/examples/${name}/index.html`, 'utf8');
  files[`/examples/${name}/`] = page.replace('<title>', `${errorCollector}<title>`);
}

describe('WebKit', { skip: noWebKit }, () => {
  let browser, page, site;
  before(async () => {
    site = await serveSite({ files, folders: { '/history/': 'tests/fixtures/history', '/support/': 'tests/support' } });
    ({ page } = browser = await launchWebKit());
  });
  after(() => Promise.all([browser?.close(), site.close()]));

  async function open(t, path) {
    await page.goto(site.url + path);
    t.after(async () => assert.deepEqual(await page.evaluate(() => pageErrors), []));
  }

  for (const name of examples) {
    test(`${name} draws with WebGL2, and takes a real key`, async (t) => {
      await open(t, `examples/${name}/`);
      await page.waitForFunction(() => (window.game = document.querySelector('graze-game').game)?.steps > 0);
      await page.evaluate(() => void (game.stop(), game.step(60), (window.saved = game.snapshot())));
      async function later() {
        await page.evaluate(async () => {
          game.step(30);
          game.draw();
          // Its screenshots show what was last painted.
          for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
        });
        return screenshot(page);
      }
      const untouched = await later();
      await page.evaluate(() => game.restore(saved));
      await page.keyboard.down(keys[name] ?? 'ArrowRight');
      const played = await later();
      await page.keyboard.up(keys[name] ?? 'ArrowRight');
      assert.ok(
        played.data.filter((byte, i) => byte !== untouched.data[i]).length > 200,
        'the key changed the picture',
      );
      const hasWebgl = () =>
        !!document.querySelector('graze-game').shadowRoot.querySelector('canvas').getContext('webgl2');
      assert.ok(await page.evaluate(hasWebgl));
    });
  }

  test('a replay of 10,000 busy steps, recorded natively, ends at the same hash', async (t) => {
    await open(t, 'blank.html');
    const result = await page.evaluate(async () => {
      const [{ createGame }, { setUpBusy }] = await Promise.all([
        import('/graze.js'),
        import('/support/busy-scene.mjs'),
      ]);
      const game = await createGame({ base: '/history/' });
      await setUpBusy(game);
      game.replay(new Uint8Array(await (await fetch('/history/version1.replay')).arrayBuffer()));
      return [game.steps, game.hash()];
    });
    assert.deepEqual(result, [10000, readFileSync('tests/fixtures/history/version1.replay.hash', 'utf8')]);
  });

  test('in a float the element has its own width, and room for its bar', async (t) => {
    await open(t, 'float.html');
    await page.waitForFunction(() => document.querySelector('graze-game').game);
    const sizes = await page.evaluate(() => {
      const element = document.querySelector('graze-game');
      return [element, element.shadowRoot.querySelector('canvas')].map(
        (box) => `${box.clientWidth}×${box.clientHeight}`,
      );
    });
    assert.deepEqual(sizes, ['200×132', '200×100']);
  });

  test('a web font replaces the fallback, in a game that is stopped', async (t) => {
    let release;
    const laidOut = new Promise((resolve) => (release = resolve));
    const font = readFileSync('node_modules/@fontsource/press-start-2p/files/press-start-2p-latin-400-normal.woff2');
    site.files['/square.woff2'] = () => laidOut.then(() => font);
    await open(t, 'font.html');
    const first = await page.evaluate(async () => {
      const { createGame } = await import('/graze.js');
      const canvas = document.querySelector('canvas');
      // As in Safari, whatever this build of WebKit does.
      document.fonts.addEventListener('loadingdone', (event) => event.stopImmediatePropagation());
      const game = await createGame({ canvas, renderer: 'canvas2d' });
      game.spawn({ x: 160, y: 90, text: 'iiiiiiii', textStyle: { font: 'Late' } });
      game.draw();
      window.inkWidth = () => {
        const row = canvas.getContext('2d').getImageData(0, 90, 320, 1).data;
        return (row.findLastIndex(Boolean) - row.findIndex(Boolean)) / 4;
      };
      return window.inkWidth();
    });
    assert.ok(first < 100, `${first}`);
    release();
    await page.waitForFunction(() => window.inkWidth() > 110);
  });
});
