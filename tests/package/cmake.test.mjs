// The three ways in which a C++ project gets graze_add_game.
// Each builds two folders below its copy of Graze, as build/wasm-fast is, so that ccache has the objects already.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { unzipSync } from 'fflate';
import { launchChromium, openPage, serveSite } from '../support/browser.mjs';
import {
  checkout,
  develop,
  playStarter,
  run,
  scratchFolder,
  seeChange,
  toolsIn,
  writeFiles,
} from '../support/projects.mjs';

const scratch = scratchFolder();
const starter = (file) => readFileSync(join(checkout, 'starters/cpp', file), 'utf8');

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

const withTools = toolsIn(scratch);

async function buildAndPlay(t, source, graze, option) {
  const build = join(graze, 'game/build');
  await withTools('configure_project wasm-fast "$@"; cmake --build "$2" --parallel "$jobs"', source, build, option);
  const made = readdirSync(join(build, 'game'));
  for (const file of ['graze-notices.txt', 'graze-element.js.map']) assert.ok(made.includes(file), file);
  const site = await serveSite({ folders: { '/': join(build, 'game') } });
  t.after(() => site.close());
  const page = await playStarter(t, browser, `${site.url}game.html`);
  assert.match(await page.locator('graze-game').evaluate(({ game }) => game.hash()), /^[0-9a-f]+$/);
}

test('through FetchContent, from a git URL', async (t) => {
  const graze = join(scratch, 'fetched');
  const commit = (await run(checkout, 'git', 'rev-parse', 'HEAD')).trim();
  const fetch = `include(FetchContent)
    FetchContent_Declare(graze GIT_REPOSITORY "file://${checkout}" GIT_TAG ${commit} SOURCE_DIR "${graze}")
    FetchContent_MakeAvailable(graze)`;
  const source = writeFiles(join(scratch, 'fetcher'), {
    'CMakeLists.txt': starter('CMakeLists.txt').replace('find_package(graze REQUIRED)', fetch),
    'game.cpp': starter('game.cpp'),
  });
  await withTools('configure_project wasm-fast "$1" "$1/build"', source);
  await buildAndPlay(t, source, graze, `-DFETCHCONTENT_SOURCE_DIR_GRAZE=${graze}`);
});

const saver = `#include <graze/graze.h>
  #include <cstdio>
  graze::Status graze_setup(graze::Game& game) {
    int& gold = game.state("gold", 0);
    const auto tell = [&gold](graze::Result<std::vector<std::string>> answer) {
      const std::string words = !answer ? std::string(answer.status().message()) : answer->empty() ? "done" : answer->at(0);
      std::printf("%s, gold %d\\n", words.c_str(), gold);
    };
    return game.on_step([&game, &gold, tell] {
      if (game.keyboard().pressed("KeyS")) game.save("one", tell), gold = 7;
      if (game.keyboard().pressed("KeyL")) game.load_save("one", tell);
      if (game.keyboard().pressed("KeyA")) game.saves(tell);
      if (game.keyboard().pressed("KeyD")) game.delete_save("one", tell);
    });
  }`;

async function useSaves(t, folder) {
  const site = await serveSite({ folders: { '/': folder, '/upload2/': folder } });
  t.after(() => site.close());
  const { page } = await openPage(t, browser, 'about:blank');
  const said = [];
  for (const [path, keys] of Object.entries({ '': 'S', 'upload2/': 'ALDL' })) {
    await page.goto(`${site.url}${path}saver.html`);
    await page.waitForFunction(() => document.querySelector('graze-game').game?.steps > 0);
    for (const key of keys) {
      const answer = page.waitForEvent('console', (message) => message.text().includes('gold'));
      await page.keyboard.press(`Key${key}`);
      said.push((await answer).text());
    }
  }
  const missing = '"one" was not loaded: there is no such save, gold 7';
  assert.deepEqual(said, ['done, gold 7', 'one, gold 0', 'done, gold 7', 'done, gold 7', missing]);
}

test("through an installed find_package, and a game's saves follow it to another address", async (t) => {
  const prefix = join(scratch, 'prefix');
  await withTools('configure wasm-fast; cmake --install build/wasm-fast --prefix "$1"', prefix);
  const source = writeFiles(join(scratch, 'finder'), {
    'CMakeLists.txt':
      starter('CMakeLists.txt').replace('graze REQUIRED', 'graze 0.1 REQUIRED') +
      'graze_add_game(saver saver.cpp STORE kept)',
    'game.cpp': starter('game.cpp'),
    'saver.cpp': saver,
  });
  await buildAndPlay(t, source, join(prefix, 'share/graze'), `-DCMAKE_FIND_ROOT_PATH=${prefix}`);
  await useSaves(t, join(prefix, 'share/graze/game/build/saver'));
});

test("through the npm package's starter, which rebuilds on save and makes a zip", async (t) => {
  const tarball = await run(checkout, 'npm', 'pack', '--ignore-scripts', '--pack-destination', scratch);
  writeFiles(scratch, { 'package.json': '{}' });
  await run(scratch, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', `./${tarball.trim()}`);
  const command = join(scratch, 'node_modules/.bin/graze');
  // Vite watches nothing in node_modules.
  const graze = join(scratch, 'installed');
  renameSync(join(scratch, 'node_modules/graze'), graze);
  symlinkSync(graze, join(scratch, 'node_modules/graze'));
  const project = join(graze, 'game');
  await run(scratch, command, 'new', project, '--cpp');

  const server = await develop(t, command, project);
  const page = await playStarter(t, browser, server.url);
  writeFileSync(join(project, 'game.cpp'), starter('game.cpp').replace('set_background', 'set_backdrop'));
  const place = /game\.cpp:9:8: .*set_backdrop/;
  assert.match(await page.getByRole('alert').innerText({ timeout: 180_000 }), place);
  assert.match(server.output(), place);
  const save = () => writeFileSync(join(project, 'game.cpp'), starter('game.cpp').replace('0x1a1226', '0x102030'));
  assert.deepEqual(await seeChange(page, save), [16, 32, 48, 255]);

  await run(project, command, 'zip');
  const zipped = Object.keys(unzipSync(readFileSync(join(project, 'game.zip'))));
  for (const file of ['index.html', 'game.js', 'game.wasm', 'graze-element.js']) assert.ok(zipped.includes(file), file);
});
