// A small platformer under `graze dev`, whose files a test changes as it plays. Its gap is too wide for its jump.
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openPage } from './browser.mjs';
import { whitePng } from './files.mjs';
import { OverlayDriver, until } from './overlay.mjs';
import { checkout, develop, reloaded, writeFiles } from './projects.mjs';

export const command = join(checkout, 'scripts/graze.mjs');

/** 20 by 12 tiles of 16 pixels, with the ground at y = 160. `ledge` is the column and row of one more solid tile. */
export function levelOf(ledge = [15, 2]) {
  const isSolid = (x, y) => (y === 10 && (x < 6 || x > 11)) || String([x, y]) === String(ledge);
  const cells = Array.from({ length: 240 }, (_, i) => +isSolid(i % 20, Math.floor(i / 20)));
  return `<map orientation="orthogonal" width="20" height="12" tilewidth="16" tileheight="16"><tileset firstgid="1" source="tiles.tsx"/>
    <layer name="ground" width="20" height="12"><data encoding="csv">${cells}</data></layer>
    <objectgroup><object id="1" type="start" x="30" y="152"/></objectgroup></map>`;
}

export const platformer = {
  'index.html': `<!doctype html><script type="module" src="graze.js"></script>
    <graze-game src="game.js" width="320" height="192" style="width: 320px" store="test" tune autofocus></graze-game>`,
  'game.js': `import { jump } from './jump.js';

export default async (game) => {
  const [map, image] = await Promise.all([game.load('level.tmx'), game.load('hero.png')]);
  const [{ x, y }] = game.addMap(map, { solid: ['ground'] }).objects;
  const hero = game.spawn({ image, x, y, tag: 'hero', mover: { type: 'platformer', keys: { jump: [] } } });
  game.background = '#123';
  game.param('wind', 1, { min: 0, max: 10 });
  game.state.score = 0;
  game.onStep(() => {
    if (game.keyboard.pressed('KeyC')) game.state.score += 10;
    if (game.keyboard.pressed('Space')) jump(hero);
  });
};
`,
  'jump.js': `export function jump(hero) {
  if (hero.grounded) hero.vy = -4;
}
`,
  'level.tmx': levelOf(),
  'tiles.tsx': '<?xml version="1.0"?><tileset tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>',
  'tiles.png': whitePng(16, 16),
  'hero.png': whitePng(8, 16),
};

export const inGame = (page, read, argument) =>
  page.evaluate(`(${read})(document.querySelector('graze-game').game, ${JSON.stringify(argument)})`);

export const heroOf = (page) =>
  inGame(page, (game) => {
    const [{ x, y, grounded }] = game.sprites('hero');
    return { x, y, grounded, score: game.state.score, steps: game.steps };
  });

/** Opens it, stopped. */
export async function openLive(t, browser, folder, files = {}) {
  writeFiles(folder, { ...platformer, ...files });
  const server = await develop(t, command, folder);
  const { page, errors } = await openPage(t, browser, server.url, { viewport: { width: 720, height: 560 } });
  await until('the game', () => page.evaluate(() => document.querySelector('graze-game').game?.steps > 0));
  await inGame(page, (game) => game.stop());

  /** As many editors do, by a new file in place of the old. */
  function write(path, content) {
    writeFileSync(join(folder, '.saving'), content);
    renameSync(join(folder, '.saving'), join(folder, path));
  }
  const replace = (path, from, to) => write(path, readFileSync(join(folder, path), 'utf8').replace(from, to));
  const step = (count) => inGame(page, (game, count) => (game.step(count), game.draw()), count);
  const banner = () =>
    page.evaluate(() => document.querySelector('[data-graze-banner]')?.shadowRoot.querySelector('p').textContent ?? '');
  return {
    ...{ page, errors, server, write, replace, step, banner, overlay: 'context' in page && new OverlayDriver(page) },
    save: (path, content) => reloaded(page, () => write(path, content)),
    edit: (path, from, to) => reloaded(page, () => replace(path, from, to)),
    told: (words) => until(`the banner to say ${words}`, async () => words.test(await banner()) && banner()),
    async hold(keys, count) {
      for (const key of keys) await page.keyboard.down(key);
      await step(count);
      for (const key of keys) await page.keyboard.up(key);
    },
  };
}
