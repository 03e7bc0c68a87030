// Projects with more than a starter has, served and then built: by the `graze` command, and by Vite with the plug-in.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { mkdirSync, readFileSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { unzipSync } from 'fflate';
import { launchChromium, openPage, serveSite } from '../support/browser.mjs';
import { command, inGame, platformer } from '../support/live.mjs';
import { until } from '../support/overlay.mjs';
import { freePort } from '../support/programs.mjs';
import { checkout, develop, reloaded, run, scratchFolder, writeFiles } from '../support/projects.mjs';

const scratch = scratchFolder();
const vite = join(checkout, 'node_modules/.bin/vite');
let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

const rules = (factor) => `export const factor: number = ${factor};`;
const gameIn = (folder) => ({
  [`${folder}game.ts`]: `import { type Game, GrazeError } from 'graze';
    import { twice } from 'doubling';
    import { factor } from './rules.ts';
    import names from './names.json';
    export default async (game: Game) => {
      game.addMap(await game.load('level.tmx'), { solid: ['ground'] });
      const isOurs = await game.load('none.txt').catch((error) => error instanceof GrazeError);
      const { late } = await import('./late.js');
      game.onStep(() => void (game.state.found = [twice(factor), names[0], late, isOurs]));
    };`,
  [`${folder}rules.ts`]: rules(2),
  [`${folder}late.js`]: 'export const late = 7;',
  [`${folder}names.json`]: '["a"]',
  [`${folder}none.txt`]: '',
  ...Object.fromEntries(['level.tmx', 'tiles.tsx', 'tiles.png'].map((name) => [folder + name, platformer[name]])),
  'node_modules/doubling/package.json': '{ "name": "doubling", "version": "1.0.0" }',
  'node_modules/doubling/index.js': 'exports.twice = (n) => 2 * n;',
});

async function play(t, url) {
  const { page } = await openPage(t, browser, url);
  await page.waitForFunction(() => document.querySelector('graze-game')?.game?.steps > 0);
  assert.deepEqual(await inGame(page, (game) => game.state.found), [4, 'a', 7, true]);
  return page;
}

async function seeRunGoOn(page, folder, path) {
  await inGame(page, (game) => (game.stop(), (game.state.mark = 5)));
  await reloaded(page, () => writeFiles(folder, { [path]: rules(3) }));
  assert.deepEqual(await inGame(page, (game) => (game.step(1), [game.state.found[0], game.state.mark])), [6, 5]);
}

async function playBuilt(t, options) {
  const site = await serveSite({ ...options, folders: { '/': join(scratch, 'nothing'), ...options.folders } });
  t.after(() => site.close());
  await play(t, `${site.url}any/base/index.html`);
}

test('zip builds what dev serves: TypeScript, a package, JSON, a late import and a tile set named .tsx', async (t) => {
  const folder = writeFiles(join(scratch, 'typed'), {
    'index.html':
      '<script type="module" src="graze.js"></script><graze-game src="play/game.ts" store="a"></graze-game>',
    ...gameIn('play/'),
  });
  await seeRunGoOn(await play(t, (await develop(t, command, folder)).url), folder, 'play/rules.ts');
  await run(writeFiles(folder, { 'play/rules.ts': rules(2) }), command, 'zip');
  const zipped = Object.entries(unzipSync(readFileSync(join(folder, 'typed.zip'))));
  assert.deepEqual(
    zipped.filter(([path]) => /\.ts$|node_modules/.test(path)),
    [],
  );
  await playBuilt(t, { files: Object.fromEntries(zipped.map(([path, bytes]) => [`/any/base/${path}`, bytes])) });
});

async function viteProject(t, name, files) {
  const folder = writeFiles(join(scratch, name), {
    'package.json': '{ "type": "module" }',
    'vite.config.js': `import graze from 'graze/vite';
      export default { plugins: [graze()], server: { fs: { allow: ['.', ${JSON.stringify(checkout)}] } } };`,
    ...files,
  });
  mkdirSync(join(folder, 'node_modules'), { recursive: true });
  symlinkSync(checkout, join(folder, 'node_modules/graze'));
  const url = `http://127.0.0.1:${await freePort()}/`;
  const server = spawn(vite, ['--host', '127.0.0.1', '--port', new URL(url).port], { cwd: folder, stdio: 'ignore' });
  t.after(() => server.kill());
  await until('Vite', () => fetch(url).catch(() => false));
  return { folder, url };
}

test("the plug-in keeps the run in somebody's own Vite project, and its build has the game's files and no others", async (t) => {
  const { folder, url } = await viteProject(t, 'own', {
    'index.html': '<script type="module" src="/main.js"></script><graze-game src="src/game.ts"></graze-game>',
    'main.js': "import 'graze';",
    'src/secrets.json': '{ "key": 1 }',
    ...gameIn('src/'),
  });
  await seeRunGoOn(await play(t, url), folder, 'src/rules.ts');
  await run(writeFiles(folder, { 'src/rules.ts': rules(2) }), vite, 'build', '--base', './');
  assert.deepEqual(readdirSync(join(folder, 'dist/src')).sort(), ['game.js', 'level.tmx', 'tiles.png', 'tiles.tsx']);
  await playBuilt(t, { folders: { '/any/base/': join(folder, 'dist') } });
});

test('a game that a page gives as `setup` keeps its run across the reload of that page', async (t) => {
  const files = gameIn('');
  const { folder, url } = await viteProject(t, 'given', {
    'index.html': '<body><script type="module" src="/main.js"></script>',
    'main.js': `import 'graze'; import setup from './game.ts';
      document.body.append(Object.assign(document.createElement('graze-game'), { setup }));`,
    ...files,
  });
  await seeRunGoOn(await play(t, url), folder, 'rules.ts');
});
