// The npm package, as someone without Emscripten gets it.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { unzipSync } from 'fflate';
import { launchChromium, serveSite } from '../support/browser.mjs';
import { checkout, develop, playStarter, run, scratchFolder, seeChange, writeFiles } from '../support/projects.mjs';

const scratch = scratchFolder();
const app = writeFiles(join(scratch, 'app'), { 'package.json': '{ "type": "module" }' });
const command = join(app, 'node_modules/.bin/graze');
const starter = (file) => readFileSync(join(checkout, 'starters/javascript', file), 'utf8');
const install = (folder, source) =>
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', source);
const headless = `
  import { createGame } from 'graze';
  const game = await createGame();
  game.addMap(await game.load(${JSON.stringify(join(checkout, 'web/examples/level/level.tmx'))}));
  const ship = game.spawn({ vx: 2 });
  game.step(21);
  console.log(ship.x);`;

let browser;
before(async () => {
  browser = await launchChromium();
  // scripts/test has just built dist/.
  const tarball = (await run(checkout, 'npm', 'pack', '--ignore-scripts', '--pack-destination', scratch)).trim();
  await install(app, join(scratch, tarball));
});
after(() => browser.close());

async function serveFolder(t, folder, files) {
  const site = await serveSite({ folders: { '/': scratch, '/any/base/': folder }, files });
  t.after(() => site.close());
  return `${site.url}any/base/`;
}

test('it runs headless in Node, the importer included', async () => {
  assert.equal(await run(writeFiles(app, { 'headless.js': headless }), 'node', 'headless.js'), '42\n');
});

test('its source maps lead an error to the TypeScript, and hold it', async () => {
  const program = `import { createGame } from 'graze';
    try { (await createGame()).step(-1); } catch (error) { console.log(error.stack); }`;
  const stack = await run(app, 'node', '--enable-source-maps', '--input-type=module', '-e', program);
  const [, path, line] = /(web\/src\/\S+):(\d+):/.exec(stack);
  assert.match(readFileSync(join(checkout, path), 'utf8').split('\n')[line - 1], /count must be a whole number/);
  for (const name of ['graze', 'graze-element', 'graze-tune']) {
    const map = readFileSync(join(app, `node_modules/graze/dist/${name}.js.map`), 'utf8');
    const { sources, sourcesContent } = JSON.parse(map);
    assert.equal(sourcesContent.filter(Boolean).length, sources.length);
    assert.ok(!map.includes(checkout));
  }
});

test('it has the pictures of its manual, and exports no internal file', async () => {
  assert.ok(readdirSync(join(app, 'node_modules/graze/docs/images')).includes('screenshot.png'));
  const load = (name) => run(app, 'node', '--input-type=module', '-e', `import '${name}'`);
  await load('graze/element');
  await assert.rejects(load('graze/dist/graze-tune.js'), /ERR_PACKAGE_PATH_NOT_EXPORTED/);
});

test('its types accept a right program, and refuse a wrong one', async () => {
  writeFiles(app, {
    'typed.ts': `
      import { createGame, GrazeError, type Sprite } from 'graze';
      const game = await createGame({ width: 320 });
      const hero: Sprite = game.spawn({ image: await game.load('a.png'), mover: { type: 'inertia', friction: 0.1 } });
      game.addMap(await game.load('level.tmx'));
      game.onContact('a', 'b', (a, b, { area }) => (hero.x += area * game.param('push', 1).value));
      export const failed = (error: unknown) => error instanceof GrazeError && error.code === 'limit';
      // @ts-expect-error
      game.spawn({ colour: 1 });
      // @ts-expect-error
      game.addMap(await game.load('a.png'));`,
  });
  const options = ['--noEmit', '--strict', '--target', 'es2022', '--module', 'nodenext'];
  assert.equal(await run(app, join(checkout, 'node_modules/.bin/tsc'), ...options, 'typed.ts'), '');
});

test('it plays from a plain script tag', async (t) => {
  const page = starter('index.html').replace('graze.js', 'node_modules/graze/dist/graze.js');
  writeFiles(app, { 'plain.html': page, 'game.js': starter('game.js') });
  await playStarter(t, browser, `${await serveFolder(t, app)}plain.html`);
});

test('it plays from a Vite production build', async (t) => {
  writeFiles(app, {
    'index.html': starter('index.html').replace('graze.js', './main.js'),
    'main.js': "import 'graze';",
    'public/game.js': starter('game.js'),
  });
  await run(app, join(checkout, 'node_modules/.bin/vite'), 'build', '--base', './');
  const url = await serveFolder(t, join(app, 'dist'));
  const page = await playStarter(t, browser, url);
  await page.goto(`${url}?tune`);
  await page.waitForFunction(() => document.querySelector('graze-game').game?.steps > 0);
  // This needs the modules and the wasm that are fetched on demand.
  await page.locator('graze-game').evaluate(async (element) => {
    element.renderer = 'canvas2d';
    await new Promise((ready) => element.addEventListener('ready', ready));
    await element.game.loadTuning('{ "version": 1 }');
  });
});

test('a starter project takes a save into its running game, and its zip plays on a static host', async (t) => {
  const project = join(scratch, 'my game');
  await run(scratch, command, 'new', project);
  await assert.rejects(run(scratch, command, 'new', project), /is not empty/);

  await run(project, command, 'zip');
  const zipped = unzipSync(readFileSync(join(project, 'my game.zip')));
  assert.match(Buffer.from(zipped['graze-notices.txt']).toString(), /Lode Vandevenne[^]*Omar Cornut/);
  const files = Object.fromEntries(Object.entries(zipped).map(([path, bytes]) => [`/any/base/${path}`, bytes]));
  await playStarter(t, browser, `${await serveFolder(t, join(scratch, 'nothing'), files)}index.html`);

  const page = await playStarter(t, browser, (await develop(t, command, project)).url);
  const save = () => writeFileSync(join(project, 'game.js'), starter('game.js').replace('#1a1226', '#102030'));
  assert.deepEqual(await seeChange(page, save), [16, 32, 48, 255]);
});

test('installing from a git URL builds it', async () => {
  const folder = writeFiles(join(scratch, 'from-git'), {
    'package.json': '{ "type": "module" }',
    'headless.js': headless,
  });
  await install(folder, `git+file://${checkout}`);
  assert.ok(readdirSync(join(folder, 'node_modules/graze/dist')).includes('graze.d.ts'));
  assert.equal(await run(folder, 'node', 'headless.js'), '42\n');
});
