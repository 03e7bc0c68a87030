// Games on other people's pages: many at once, in odd places, under strict rules, and coming and going.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { screenshot, serveSite } from '../support/browser.mjs';
import { blue, colorAt, flatGame, html, outcomes, red, stepsTaken, useChromium } from '../support/embedding.mjs';

const open = useChromium({ args: ['--js-flags=--expose-gc'] });
const redGame = '<graze-game src="red.js"></graze-game>';

/** Runs before the page's own scripts, and keeps track of what games take. */
function countResources() {
  const taken = (window.taken = { frames: new Set(), memories: [], contexts: [] });
  const { requestAnimationFrame: request, cancelAnimationFrame: cancel } = window;
  window.requestAnimationFrame = (callback) => {
    const id = request((now) => {
      taken.frames.delete(id);
      callback(now);
    });
    taken.frames.add(id);
    return id;
  };
  window.cancelAnimationFrame = (id) => {
    taken.frames.delete(id);
    cancel(id);
  };
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...values) => {
    const instance = await instantiate(...values);
    taken.memories.push(new WeakRef(instance.exports.memory));
    return instance;
  };
  for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
    const { getContext } = prototype;
    prototype.getContext = function (kind, options) {
      const context = getContext.call(this, kind, options);
      if (context && kind === 'webgl2') taken.contexts.push(context);
      return context;
    };
  }
}

async function leftBehind(page) {
  const devtools = await page.context().newCDPSession(page);
  const expression = '[window, document].flatMap((target) => Object.values(getEventListeners(target)).flat()).length';
  const { result } = await devtools.send('Runtime.evaluate', {
    expression,
    includeCommandLineAPI: true,
  });
  const rest = await page.evaluate(async () => {
    await window.waitFrames(3);
    const { frames, memories, contexts } = window.taken;
    const living = contexts.splice(0).filter((context) => !context.isContextLost()).length;
    for (let round = 0; round < 3; round++) await window.gc({ type: 'major', execution: 'async' });
    return { frames: frames.size, contexts: living, memories: memories.filter((memory) => memory.deref()).length };
  });
  return { listeners: result.value, ...rest };
}

test('fifty mounts and unmounts leave no listener, frame callback, context or wasm memory', async (t) => {
  const { page, errors } = await open(t, '', { prepare: countResources });
  const mount = (times) =>
    page.evaluate(async (count) => {
      // The elements are kept, as a framework may keep them.
      window.kept ??= [];
      while (count--) {
        const element = Object.assign(document.createElement('graze-game'), { src: 'red.js', touch: true });
        window.kept.push(document.body.appendChild(element));
        await new Promise((ready) => element.addEventListener('ready', ready));
        element.remove();
      }
    }, times);
  // The first game leaves the page's one wait for a gesture, which starts sound.
  await mount(1);
  const { listeners } = await leftBehind(page);
  await mount(50);
  assert.deepEqual(await leftBehind(page), { listeners, frames: 0, contexts: 0, memories: 0 });
  assert.equal(await page.evaluate(() => window.taken.memories.length), 51);
  assert.deepEqual(errors, []);
});

test('removal while the wasm is on its way, or during set-up, frees the game and fires nothing', async (t) => {
  let release, asked;
  const requested = new Promise((resolve) => (asked = resolve));
  const files = {
    '/graze.wasm': () => new Promise((resolve) => asked((release = resolve))),
    '/slow.js': `window.imported = true;
    export default async (game) => {
      await new Promise((resolve) => (window.finish = resolve));
      game.spawn({});
    };`,
  };
  const { page, errors } = await open(t, '<graze-game src="slow.js"></graze-game>', { files, prepare: countResources });
  await requested;
  // The wasm is asked for early. A removal before the script has come would only cancel that.
  await page.waitForFunction(() => window.imported);
  await page.evaluate(() => {
    window.element = document.querySelector('graze-game');
    for (const type of ['ready', 'error']) window.element.addEventListener(type, () => window.heard.push(type));
    window.element.remove();
  });
  release(undefined);
  await page.waitForFunction(() => window.taken.memories.length === 1);
  assert.equal(await page.evaluate(() => window.finish), undefined);
  await page.evaluate(() => document.body.append(window.element));
  await page.waitForFunction(() => !!window.finish);
  await page.evaluate(() => window.element.remove());
  await page.evaluate(() => window.finish());
  const { frames, contexts, memories } = await leftBehind(page);
  assert.deepEqual([frames, contexts, memories], [0, 0, 0]);
  assert.deepEqual([await page.evaluate(() => window.heard), errors], [[], []]);
});

test('moving it keeps the game, and changing src replaces it', async (t) => {
  const { page } = await open(t, `${redGame}<div></div>`);
  await outcomes(page);
  const element = page.locator('graze-game');
  await element.evaluate((self) => {
    window.first = self.game;
    document.querySelector('div').append(self);
    self.setAttribute('src', 'red.js');
  });
  assert.ok((await stepsTaken(page)) > 0);
  assert.ok(await element.evaluate((self) => self.game === window.first));
  assert.deepEqual(await colorAt(element), red);
  await element.evaluate((self) => Object.assign(self, { src: 'blue.js', width: 100, height: 50 }));
  await outcomes(page, 2);
  assert.deepEqual(await colorAt(element), blue);
  assert.deepEqual(await element.evaluate(({ game }) => [game.width, window.first.running]), [100, false]);
  assert.equal((await outcomes(page)).length, 2);
});

test('properties set before it is defined count, and both of its modules can share a page', async (t) => {
  const early = '<script>Object.assign(document.querySelector("graze-game"), { src: "red.js", width: 90 })</script>';
  const second = '<script type="module" src="graze.js"></script><script type="module" src="graze.js?again"></script>';
  const { page, errors } = await open(t, `<graze-game tune="false"></graze-game>${early}${second}`, {
    script: 'graze-element.js',
  });
  await outcomes(page);
  const read = (self) => [self.getAttribute('src'), self.game.width, self.tune];
  assert.deepEqual(await page.locator('graze-game').evaluate(read), ['red.js', 90, false]);
  assert.deepEqual(errors, []);
});

test('graze-element.js alone says what a JavaScript game needs', async (t) => {
  const { page } = await open(t, redGame, { script: 'graze-element.js' });
  await outcomes(page);
  assert.match(await page.getByRole('alert').innerText(), /needs graze\.js/);
});

test('two games both draw, and only the focused one gets keys', async (t) => {
  const tags = '<graze-game id="a" src="red.js"></graze-game><graze-game id="b" src="blue.js"></graze-game>';
  const { page } = await open(t, tags, { viewport: { width: 330, height: 400 } });
  await outcomes(page, 2);
  assert.deepEqual([await colorAt(page.locator('#a')), await colorAt(page.locator('#b'))], [red, blue]);
  const pressIn = async (id) => {
    if (id) await page.click(id);
    await page.keyboard.press('Space');
    await page.evaluate(() => window.waitFrames(3));
    return page.locator('graze-game').evaluateAll((all) => all.map(({ game }) => game.state.presses));
  };
  assert.deepEqual(await pressIn(), [0, 0]);
  assert.deepEqual(await pressIn('#b'), [0, 1]);
  assert.deepEqual(await pressIn('#a'), [1, 1]);
});

test('twenty games all draw, from one download of the wasm', async (t) => {
  const files = { '/green.js': flatGame('#0f0') };
  const style = '<style>body { margin: 0; display: grid; grid: repeat(4, 100px) / repeat(5, 96px) }</style>';
  const tags = '<graze-game src="green.js" width="48" height="50"></graze-game>'.repeat(20);
  const { page, site, errors } = await open(t, style + tags, { files });
  await outcomes(page, 20);
  await page.evaluate(() => window.waitFrames(3));
  const picture = await screenshot(page);
  for (let i = 0; i < 20; i++) {
    assert.deepEqual(
      [...picture.pixel((i % 5) * 96 + 48, Math.floor(i / 5) * 100 + 20)],
      [0, 255, 0, 255],
      `game ${i}`,
    );
  }
  assert.equal(site.requests.filter((path) => path.endsWith('.wasm')).length, 1);
  assert.deepEqual(errors, []);
});

async function assertPlays(page, frame = page) {
  await frame.waitForFunction(() => (window.element ?? document.querySelector('graze-game'))?.game);
  assert.deepEqual(await colorAt(page, 0.3, 0.2), red);
  await page.mouse.click(100, 80);
  await page.keyboard.press('Space');
  await frame.waitForFunction(() => (window.element ?? document.querySelector('graze-game')).game.state.presses === 1);
}

test('it plays inside a closed shadow root', async (t) => {
  const { page } = await open(t, '<div></div>');
  await page.evaluate((tag) => {
    const root = document.querySelector('div').attachShadow({ mode: 'closed' });
    root.innerHTML = tag;
    window.element = root.firstChild;
  }, redGame);
  await assertPlays(page);
});

test('it plays in an iframe, and in a sandboxed one that has no storage', async (t) => {
  for (const sandbox of ['', 'sandbox="allow-scripts"']) {
    const { page, errors } = await open(t, `<iframe src="inner.html" ${sandbox}></iframe>`, {
      files: { '/inner.html': html(redGame) },
      headers: { 'access-control-allow-origin': '*' },
    });
    await assertPlays(page, page.frames()[1]);
    assert.deepEqual(errors, []);
  }
});

test('it plays after it is moved into another document', async (t) => {
  const { page } = await open(t, `<iframe></iframe>${redGame}`);
  await outcomes(page);
  await page.evaluate(() => {
    window.element = document.querySelector('graze-game');
    document.querySelector('iframe').contentDocument.body.append(window.element);
  });
  await assertPlays(page);
});

test('it plays with the runtime on another origin, under any path', async (t) => {
  const headers = { 'access-control-allow-origin': '*' };
  const other = await serveSite({ folders: { '/a b/v1/': 'dist' }, headers });
  t.after(() => other.close());
  const { page, site } = await open(t, redGame, { script: `${other.url}a%20b/v1/graze.js` });
  await assertPlays(page);
  assert.ok(other.requests.includes('/a b/v1/graze.wasm') && !site.requests.includes('/graze.wasm'));
});

test('it plays under a strict content security policy', async (t) => {
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'";
  const { page, errors } = await open(t, '<graze-game src="red.js" touch fullscreen></graze-game>', {
    headers: { 'content-security-policy': policy },
  });
  await outcomes(page);
  assert.equal((await page.locator('canvas').boundingBox()).width, 464);
  await assertPlays(page);
  assert.deepEqual(errors, []);
});
