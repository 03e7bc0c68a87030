// The `graze` command's refusals and recoveries. Nothing here compiles C++.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, readdirSync, symlinkSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { test } from 'node:test';
import { unzipSync } from 'fflate';
import mqtt from 'mqtt';
import { until } from '../support/overlay.mjs';
import { checkout, develop, run, scratchFolder, writeFiles } from '../support/projects.mjs';

const scratch = scratchFolder();
const command = join(checkout, 'scripts/graze.mjs');

test('new fills a folder that has only installed Graze, and Node can import its game', async () => {
  const folder = writeFiles(join(scratch, 'installed'), {
    'package.json': '{ "name": "mine" }',
    '.DS_Store': '',
    'package-lock.json': '{}',
  });
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(checkout, join(folder, 'node_modules/graze'));
  assert.match(await run(folder, command, 'new', '.'), /the type "module"[^]*^ {2}npx graze dev$/m);
  assert.deepEqual(JSON.parse(readFileSync(join(folder, 'package.json'))), { name: 'mine', type: 'module' });
  writeFiles(folder, {
    'test.js': `import { createGame } from 'graze'; import setUp from './game.js';
      const game = await createGame(); setUp(game); console.log(game.sprites().length);`,
  });
  assert.equal(await run(folder, 'node', 'test.js'), '2\n');
});

test("new leaves a package's own type, and says so", async () => {
  const manifest = '{ "type": "commonjs" }';
  const folder = writeFiles(join(scratch, 'typed'), { 'package.json': manifest });
  assert.match(await run(folder, command, 'new', '.'), /keeps its type, "commonjs"/);
  assert.equal(readFileSync(join(folder, 'package.json'), 'utf8'), manifest);
});

test('it gives its usage and its version', async () => {
  assert.match(await run(scratch, command, '-h'), /graze new[^]*graze dev[^]*graze zip/);
  const { version } = JSON.parse(readFileSync(join(checkout, 'package.json')));
  assert.equal(await run(scratch, command, '--version'), `${version}\n`);
  await assert.rejects(run(scratch, command, 'dev', '--prot'), /Unknown option '--prot'/);
});

test('zip refuses a project that does not build, and names the place', async () => {
  const page = '<script type="module" src="graze.js"></script><graze-game src="game.js" store="a"></graze-game>';
  const folder = writeFiles(join(scratch, 'unbuilt'), { 'index.html': page });
  for (const [files, words] of [
    [{}, /game\.js: there is no such file/],
    [{ 'game.js': "import { a } from './a.js';\nexport default a;" }, /game\.js.*a\.js|a\.js.*game\.js/s],
    [{ 'a.js': '\nexport const a = ;' }, /^a\.js:2:\d+: [^]*> 2 \| export const a = ;/m],
    [{ 'a.js': 'export const b = 1;' }, /"a" is not exported/],
    [{ 'a.js': "export { a } from 'no-such-package';" }, /no-such-package/],
  ]) {
    await assert.rejects(run(writeFiles(folder, files), command, 'zip'), words);
    assert.ok(!readdirSync(folder).includes('unbuilt.zip'));
  }
});

test('dev takes tuning.json only from its own page, and serves no private file', async (t) => {
  const folder = join(scratch, 'guarded');
  await run(scratch, command, 'new', folder);
  writeFiles(scratch, { 'precious.txt': 'kept', 'guarded/.env': 'secret', 'guarded/.notes/a.txt': 'secret' });
  symlinkSync(join(scratch, 'precious.txt'), join(folder, 'tuning.json'));
  const { origin, port } = new URL((await develop(t, command, folder)).url);
  const send = (path, method, headers, body) =>
    new Promise((resolve, reject) => {
      const answer = (response) => resolve(response.resume().statusCode);
      request({ host: '127.0.0.1', port, path, method, headers }, answer).on('error', reject).end(body);
    });
  const tuning = '{ "version": 1, "params": { "a": 1 } }';
  const put = (headers, body = tuning) => send('/@graze/tuning', 'PUT', headers, body);
  const other = `game.example:${port}`;
  assert.deepEqual(
    [
      await put({}),
      await put({ origin: 'null' }),
      await put({ origin: 'http://127.0.0.1:1' }),
      await put({ origin: `http://${other}`, host: other }),
      await put({ origin }, '{ "scripts": {} }'),
      await put({ origin }, tuning.padEnd(2 << 20)),
    ],
    [403, 403, 403, 403, 400, 413],
  );
  assert.equal(readFileSync(join(folder, 'tuning.json'), 'utf8'), 'kept');
  for (const path of [
    '/.env',
    '/.notes/a.txt',
    '/package.json',
    `/@fs${scratch}/precious.txt`,
    `/@fs${folder}/.notes/a.txt`,
    '/%2e%2e/precious.txt',
  ])
    assert.ok([403, 404].includes(await send(path, 'GET')), path);

  assert.equal(await put({ origin }), 200);
  assert.equal(readFileSync(join(folder, 'tuning.json'), 'utf8'), tuning);
  assert.equal(readFileSync(join(scratch, 'precious.txt'), 'utf8'), 'kept');
});

test('new suggests no npx where that would not find Graze, and leaves a broken package.json alone', async () => {
  assert.match(await run(scratch, command, 'new', 'my game'), /node .*graze\.mjs'? dev 'my game'$/m);
  const folder = writeFiles(join(scratch, 'broken'), { 'package.json': '{' });
  await assert.rejects(run(scratch, command, 'new', folder), /broken\/package\.json: /);
  assert.deepEqual(readdirSync(folder), ['package.json']);
});

test('zip packs the overlay only when told, and refuses to break a page that needs it', async () => {
  const folder = join(scratch, 'zipped');
  await run(scratch, command, 'new', folder);
  writeFiles(folder, { 'theme-tune.js': '' });
  const tuneFiles = async (...options) => {
    await run(folder, command, 'zip', ...options);
    const names = Object.keys(unzipSync(readFileSync(join(folder, 'zipped.zip'))));
    return names.filter((name) => name.includes('tune')).sort();
  };
  writeFiles(folder, { 'index.html': '<graze-game label="A tune up" tune="false" tuning="a.json"></graze-game>' });
  assert.deepEqual(await tuneFiles(), ['theme-tune.js']);
  writeFiles(folder, { 'index.html': '<graze-game src="game.js" tune></graze-game>' });
  await assert.rejects(tuneFiles(), /index\.html has the attribute tune/);
  assert.deepEqual(await tuneFiles('--tune'), [
    'graze-tune.js',
    'graze-tune.js.map',
    'graze-tune.wasm',
    'theme-tune.js',
  ]);
});

test('a zip without the overlay keeps its pages from asking for it', async () => {
  const folder = join(scratch, 'untuned');
  await run(scratch, command, 'new', folder);
  const other = '<graze-game label="Não standalone"></graze-game>';
  writeFiles(folder, { 'other.html': other });
  const pages = async (...options) => {
    await run(folder, command, 'zip', ...options);
    const files = unzipSync(readFileSync(join(folder, 'untuned.zip')));
    return ['index.html', 'other.html'].map((name) => Buffer.from(files[name]).toString());
  };
  const index = readFileSync(join(folder, 'index.html'), 'utf8');
  assert.deepEqual(await pages(), [index.replace('<graze-game', '$& tune="false"'), other]);
  assert.deepEqual(await pages('--tune'), [index, other]);
});

test('dev outlasts a first build that fails, and serves the game once it is mended', async (t) => {
  const project = `cmake_minimum_required(VERSION 3.21)
    project(game LANGUAGES NONE)
    file(WRITE "\${CMAKE_BINARY_DIR}/site/game.html" "mended")
    file(WRITE "\${CMAKE_BINARY_DIR}/graze-sites.txt" "\${CMAKE_BINARY_DIR}/site/game.html")\n`;
  const folder = writeFiles(join(scratch, 'failing'), {
    'CMakeLists.txt': `${project}message(FATAL_ERROR "on purpose")`,
  });
  const { url } = await develop(t, command, folder);
  const page = await (await fetch(url)).text();
  assert.match(page, /did not build[^]*CMakeLists\.txt:5: on purpose/);
  writeFiles(folder, { 'CMakeLists.txt': project });
  await until('the mended page', async () => /mended/.test(await (await fetch(url)).text()));
});

test('new names a store of its own, and zip gives one to a game that has none, once', async () => {
  const nameIn = (file) => String(readFileSync(file)).match(/(?:store="|STORE )([\w-]+)/)[1];
  const files = [['a/ship'], ['b/ship'], ['c/ship', '--cpp']].map(([place, ...flags]) => [join(scratch, place), flags]);
  for (const [folder, flags] of files) await run(scratch, command, 'new', folder, ...flags);
  const names = files.map(([folder, flags]) => nameIn(join(folder, flags.length ? 'CMakeLists.txt' : 'index.html')));
  assert.ok(new Set(names).size === 3 && names.every((name) => /^ship-\w{8}$/.test(name)), String(names));

  const page = '<!-- <graze-game store="old"> --><graze-game label="a store > all" src="game.js"></graze-game>';
  const folder = writeFiles(join(scratch, 'nameless'), { 'index.html': page, 'game.js': 'export default () => {};' });
  assert.match(await run(folder, command, 'zip'), /Gave the game a store name in index\.html/);
  const named = String(readFileSync(join(folder, 'index.html')));
  assert.equal(named.replace(/ store="nameless-\w{8}"/, ''), page);
  assert.doesNotMatch(await run(folder, command, 'zip'), /Gave/);
  assert.equal(String(Buffer.from(unzipSync(readFileSync(join(folder, 'nameless.zip')))['index.html'])), named);

  writeFiles(folder, {
    'index.html': '<script src="game.js"></script>',
    'game.js': "(await createGame()).store('best', 1);",
  });
  await assert.rejects(run(folder, command, 'zip'), /Give createGame a store/);
});

test('relay passes the messages of rooms, and nothing else', async (t) => {
  const relay = spawn(command, ['relay', '--port', '0']);
  t.after(() => relay.kill());
  const [address] = String(await once(relay.stdout, 'data')).match(/ws:\/\/127\.0\.0\.1:\d+/);
  const [reader, writer] = await Promise.all([1, 2].map(() => mqtt.connectAsync(address, { reconnectPeriod: 0 })));
  t.after(() => [reader, writer].forEach((client) => client.end(true)));
  const topic = `graze/${'a'.repeat(32)}/all`;
  await reader.subscribeAsync(topic);
  writer.publish(topic, 'hello');
  assert.equal(String((await once(reader, 'message'))[1]), 'hello');
  await assert.rejects(reader.subscribeAsync('#'));
  writer.publish('lamps/kitchen', 'on');
  await once(writer, 'close');
});
