// What a C++ game's author sees in the console, in each build type.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { launchChromium, openPage, serveSite } from '../support/browser.mjs';
import { checkout, scratchFolder, toolsIn, writeFiles } from '../support/projects.mjs';

const withTools = toolsIn(checkout);
const project = writeFiles(scratchFolder(), {
  'CMakeLists.txt': `cmake_minimum_required(VERSION 3.21)
    project(games LANGUAGES CXX)
    find_package(graze REQUIRED)
    foreach(name IN ITEMS talker quiet clock)
      graze_add_game(\${name} \${name}.cpp)
    endforeach()`,
  'talker.cpp': `#include <graze/graze.h>
    #include <cassert>
    #include <cstdio>
    void count_lives(int lives) { assert(lives > 0); }
    const int early = std::puts("before set-up");
    graze::Status graze_setup(graze::Game& game) {
      std::printf("%d lives, ", 3);
      std::printf("%.1f%% <b>%%s</b>\\nsecond line\\n", 99.5);
      for (const char* byte = "é to stderr\\n"; *byte != 0; ++byte) std::fputc(*byte, stderr);
    #ifdef __OPTIMIZE__
      std::puts("optimised");
    #endif
      return game.on_step([&game] {
        if (game.keyboard().key("KeyA")) count_lives(0);
      });
    }`,
  'quiet.cpp': `#include <graze/graze.h>
    #include <charconv>
    #include <cstdio>
    graze::Status graze_setup(graze::Game& game) {
      char text[64] = {};
      std::to_chars(text + std::snprintf(text, 32, "%g ", game.random()), text + 63, game.random());
      return game.emit(text);
    }`,
  'clock.cpp': `#include <graze/graze.h>
    #include <ctime>
    graze::Status graze_setup(graze::Game& game) { return game.emit("now", static_cast<double>(std::time(nullptr))); }`,
});

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

/** Each build is two folders below the checkout, as build/wasm is, so that ccache has the objects already. */
async function build(t, type, ...targets) {
  const folder = mkdtempSync(join(checkout, 'build/debugging-'));
  t.after(() => rmSync(folder, { recursive: true }));
  await withTools(
    'configure_project wasm "$@"',
    project,
    folder,
    `-Dgraze_DIR=${checkout}/cmake`,
    `-DCMAKE_BUILD_TYPE=${type}`,
  );
  await compile(folder, ...targets);
  return folder;
}

const compile = (folder, ...targets) =>
  withTools('cmake --build "$1" --parallel "$jobs" --target "${@:2}"', folder, ...targets);

/** Gives the lines of the page's console, and a function that steps with a key down and gives what that throws. */
async function play(t, folder) {
  const site = await serveSite({ folders: { '/': join(folder, 'talker') } });
  t.after(() => site.close());
  const { page } = await openPage(t, browser, 'about:blank');
  const lines = [];
  page.on(
    'console',
    (message) => /^(log|error)$/.test(message.type()) && lines.push(`${message.type()} ${message.text()}`),
  );
  await page.goto(`${site.url}talker.html`);
  await page.waitForFunction(() => document.querySelector('graze-game').game?.steps > 0);
  const stepWith = (key) =>
    page.locator('graze-game').evaluate(({ game }, code) => {
      game.stop();
      game.keyboard.set(code, true);
      try {
        game.step();
      } catch (error) {
        return `${error.message}\n${error.cause.stack}`;
      }
    }, key);
  return { lines, stepWith };
}

const moduleOf = (folder, name) => new WebAssembly.Module(readFileSync(join(folder, name, `${name}.wasm`)));
const debugSections = (module) =>
  ['name', '.debug_info'].filter((name) => WebAssembly.Module.customSections(module, name).length);
const prints = (module) => WebAssembly.Module.imports(module).some(({ name }) => name === 'consoleWrite');
const printed = ['log before set-up', 'log 3 lives, 99.5% <b>%s</b>', 'log second line', 'error é to stderr'];

test('a Debug build', async (t) => {
  const folder = await build(t, 'Debug', 'talker_site');

  await t.test('has names and DWARF', () => {
    assert.deepEqual(debugSections(moduleOf(folder, 'talker')), ['name', '.debug_info']);
  });

  await t.test('prints, is not optimised, and tells of a failed assertion', async (t) => {
    const { lines, stepWith } = await play(t, folder);
    assert.match(await stepWith('KeyA'), /the game crashed[^]*count_lives/);
    assert.match(lines.pop(), /^error .*talker\.cpp:4: count_lives: assertion failed: lives > 0$/);
    assert.deepEqual(lines, printed);
  });
});

test('a build of no type', async (t) => {
  const folder = await build(t, '', 'talker_site', 'quiet_player');

  await t.test('has neither names nor DWARF', () => assert.deepEqual(debugSections(moduleOf(folder, 'talker')), []));

  await t.test('prints, is optimised, and has no assertions', async (t) => {
    const { lines, stepWith } = await play(t, folder);
    assert.equal(await stepWith('KeyA'), undefined);
    assert.deepEqual(lines, [...printed, 'log optimised']);
  });

  await t.test('leaves the console out of a game that only formats text', () => {
    assert.deepEqual([prints(moduleOf(folder, 'talker')), prints(moduleOf(folder, 'quiet'))], [true, false]);
  });

  await t.test('refuses a game that needs what no page provides', () =>
    assert.rejects(compile(folder, 'clock_player'), /clock\.wasm imports \S*clock_time_get, which no page provides/),
  );
});
