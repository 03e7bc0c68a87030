/* global game, games */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gamePages, until } from '../support/games.mjs';

const remember = "export default (game) => { game.state.best = game.stored('best', -1); };";
const open = gamePages({ '/one.js': remember, '/two.js': remember });
const one = '<graze-game src="/one.js"></graze-game>';

async function reload(page) {
  await page.reload();
  await until(page, () => window.games);
  return page.evaluate(() => games.map((game) => game.state.best));
}

test('stored values outlast the page, and each game has its own', async (t) => {
  const { page } = await open(t, `${one}<graze-game src="/two.js"></graze-game>`);
  await page.evaluate(() => {
    game.store('best', 12.5);
    game.store('__proto__', 'João');
    game.store('empty', '');
  });
  assert.deepEqual(await reload(page), [12.5, -1]);
  assert.deepEqual(await page.evaluate(() => [game.stored('__proto__'), game.stored('empty')]), ['João', '']);
});

test('corrupt values are skipped, and those of a newer version are left alone', async (t) => {
  const { page, errors } = await open(t, one);
  await page.evaluate(() => game.store('best', 1));
  const newer = '{"version":2,"values":{"best":5}}';
  for (const [text, best, after] of [
    ['{"version":1,"val', -1, '{"version":1,"values":{"best":9}}'],
    ['null', -1, '{"version":1,"values":{"best":9}}'],
    ['{"version":1,"values":{"bad":[],"best":5}}', 5, '{"version":1,"values":{"bad":[],"best":9}}'],
    [newer, -1, newer],
  ]) {
    await page.evaluate((text) => localStorage.setItem(localStorage.key(0), text), text);
    assert.deepEqual(await reload(page), [best]);
    await page.evaluate(() => game.store('best', 9));
    assert.equal(await page.evaluate(() => localStorage.getItem(localStorage.key(0))), after);
  }
  assert.deepEqual(errors, []);
});

const troubles = {
  blocked() {
    const get = () => {
      throw new DOMException('denied', 'SecurityError');
    };
    Object.defineProperty(window, 'localStorage', { get });
  },
  full() {
    for (let size = 1 << 22; size; size >>= 1) {
      try {
        localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size);
      } catch {
        // Then a smaller piece.
      }
    }
  },
};

for (const [name, trouble] of Object.entries(troubles)) {
  test(`${name} storage does not stop the game`, async (t) => {
    const { page, errors } = await open(t, one);
    await page.evaluate(`({ ${trouble} }).${name}()`);
    await page.evaluate(() => game.store('best', 3));
    assert.equal(await page.evaluate(() => (game.step(), game.stored('best'))), 3);
    await page.addInitScript(`({ ${trouble} }).${name}()`);
    assert.deepEqual([await reload(page), errors], [[-1], []]);
  });
}

test("a game's event reaches its element after the step, once, with its detail", async (t) => {
  const { page } = await open(t, one);
  const seen = await page.evaluate(async () => {
    const details = [];
    document.querySelector('graze-game').addEventListener('won', ({ detail }) => {
      details.push(detail, game.snapshot().length > 0);
    });
    game.onStep(() => game.emit('won', { score: 7 }));
    // Checking runs the step twice.
    game.check = true;
    game.step();
    await Promise.resolve();
    return details;
  });
  assert.deepEqual(seen, [{ score: 7 }, true]);
});
