// The manual's code runs, its links lead somewhere, and its reference names everything that is public.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { transformSync } from 'esbuild';
import * as graze from '../../dist/graze.js';
import { gameOf } from '../../scripts/lib/samples.mjs';
import { pages, root, samplesIn } from '../support/manual.mjs';

// Samples load the files of this example, or of the one that has the editors' own.
process.chdir(join(root, 'web/examples/level'));
const importCode = (code) => import(`data:text/javascript,${encodeURIComponent(code)}`);

/** Returns a function that counts the calls of the pen's methods from now on. */
function watchPen(t, game) {
  let prototype;
  const remove = game.onDraw((pen) => (prototype = Object.getPrototypeOf(pen)));
  game.draw();
  remove();
  const methods = Object.getOwnPropertyNames(prototype).filter((name) => !/^(constructor|device)$/.test(name));
  const mocks = methods.map((name) => t.mock.method(prototype, name).mock);
  return () => mocks.reduce((sum, mock) => sum + mock.callCount(), 0);
}

for (const { name, line, code } of samplesIn('js')) {
  test(`the sample at ${name}:${line} runs`, async (t) => {
    t.mock.method(console, 'assert', assert.ok);
    t.mock.method(console, 'log', () => {});
    const whole = gameOf(code);
    if (!whole) {
      await importCode(code.replace("'graze'", `'${new URL('../../dist/graze.js', import.meta.url)}'`));
      return;
    }
    const game = await graze.createGame({ base: `../${whole.example}/` });
    const penCalls = watchPen(t, game);
    await (await importCode(whole.code)).default(game);
    for (let step = 0; step < 900; step++) {
      game.keyboard.set(['Space', 'ArrowRight', 'ArrowLeft'][step % 3], step % 50 < 25);
      game.step();
      game.draw();
    }
    if (/\bpen\.\w+\(/.test(code)) assert.ok(penCalls() > 0, 'its pen was never used');
  });
}

test('the C++ samples compile', () => {
  const functions = samplesIn('cpp').map(({ name, line, code }, index) => {
    const placed = `#line ${line} "${name}"\n${code}`;
    if (code.includes('#include')) return `#define graze_setup setup_${index}\n${placed}#undef graze_setup\n`;
    return `graze::Status sample_${index}(graze::Game& game) {\n${placed}return {};\n}\n`;
  });
  assert.ok(functions.length > 0);
  const flags = ['-std=c++20', '-fsyntax-only', `-I${join(root, 'cpp/include')}`, '-xc++', '-'];
  execFileSync(process.env.CXX ?? 'c++', flags, { input: `#include <graze/graze.h>\n${functions.join('')}` });
});

test('the HTML samples load files that exist, and use attributes that the element has', () => {
  const types = readFileSync(join(root, 'dist/graze.d.ts'), 'utf8');
  const [members] = types.match(/class GrazeGameElement [^]*?^}/m);
  const samples = samplesIn('html');
  assert.ok(samples.length > 0);
  for (const { name, line, code } of samples) {
    for (const [file] of code.matchAll(/graze[\w-]*\.js/g)) assert.ok(existsSync(join(root, 'dist', file)), file);
    for (const [, script] of code.matchAll(/<script type="module">([^]*?)<\/script>/g)) {
      transformSync(script, { format: 'esm', sourcefile: `${name}:${line}` });
    }
    for (const [, attributes] of code.matchAll(/<graze-game([^>]*)>/g)) {
      for (const [, attribute] of attributes.matchAll(/(\w+)(="[^"]*")?/g)) {
        assert.match(members, new RegExp(`^\\s*${attribute}:`, 'm'), `${name}:${line}: ${attribute}`);
      }
    }
  }
});

test('the CMake samples give graze_add_game only keywords that it has', () => {
  const [parsing] = readFileSync(join(root, 'cmake/game.cmake'), 'utf8').match(/cmake_parse_arguments\(.*/);
  const calls = samplesIn('cmake').flatMap(({ code }) => code.match(/graze_add_game\([^)]*/g) ?? []);
  assert.ok(calls.length > 0);
  for (const keyword of calls.join().match(/\b[A-Z]{2,}\b/g)) assert.match(parsing, new RegExp(`[";]${keyword}[";]`));
});

test('the JSON samples parse, and the tuning file applies', async () => {
  const samples = samplesIn('json');
  for (const { code } of samples) JSON.parse(code);
  const game = await graze.createGame();
  const params = [
    game.param('wind', 0),
    game.param('gusts', true),
    game.param('sky', '#000'),
    game.param('difficulty', 'easy', { choices: ['easy', 'hard'] }),
  ];
  const hero = game.spawn({ tag: 'hero', image: await game.load('hero.json'), mover: 'platformer' });
  game.spawn({ tag: 'door', shape: { boxes: [{ width: 1, height: 1 }] } });
  await game.loadTuning(samples.find(({ name }) => name === 'docs/tuning.md').code);
  game.step();
  assert.deepEqual([...params.map(({ value }) => value), hero.vy], [0.4, false, '#101830', 'hard', 0.18]);
});

test('every link leads to a file, and to a heading if it names one', () => {
  for (const { name, text } of pages) {
    const prose = text.replace(/^```[^]*?^```/gm, '');
    for (const [link, path, heading] of prose.matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]+))?\)/g)) {
      const target = path ? join(root, dirname(name), path) : join(root, name);
      assert.ok(existsSync(target), `${name}: ${link}`);
      if (!heading) continue;
      const headings = [...readFileSync(target, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, words]) =>
        words
          .toLowerCase()
          .replace(/[^\w -]/g, '')
          .replaceAll(' ', '-'),
      );
      assert.ok(headings.includes(heading), `${name}: ${link}`);
    }
  }
});

test('the reference names every member that a program can reach', async () => {
  assert.deepEqual(Object.keys(graze), ['GrazeError', 'createGame', 'locateWasm']);
  const reference = pages.find(({ name }) => name === 'docs/api.md').text;
  const game = await graze.createGame();
  const [sprite] = [0, 1].map(() => game.spawn({ shape: { radius: 1 } }));
  const [map, image] = await Promise.all([game.load('level.tmx'), game.load('ring.png')]);
  const reachable = [game, game.camera, game.keyboard, game.pointer, game.actions, game.param('p', 1), sprite];
  reachable.push(game.player(0));
  game.onDraw((pen) => reachable.push(pen));
  game.step();
  game.draw();
  assert.ok('circle' in reachable.at(-1), 'the pen was reached');
  for (let object of [...reachable, ...game.contacts, map, image, game.addMap(map)]) {
    for (; object !== Object.prototype; object = Object.getPrototypeOf(object)) {
      for (const member of Object.getOwnPropertyNames(object).filter((name) => name !== 'constructor')) {
        assert.match(reference, new RegExp(`\`${member}[\`(]`), `${member} is not in the reference`);
      }
    }
  }
});
