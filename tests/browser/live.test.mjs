// Editing a game on disk while it plays under `graze dev`.
import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { launchChromium, launchFirefox } from '../support/browser.mjs';
import { whitePng } from '../support/files.mjs';
import { command, heroOf, inGame, levelOf, openLive, platformer } from '../support/live.mjs';
import { until } from '../support/overlay.mjs';
import { develop, reloaded, scratchFolder } from '../support/projects.mjs';

let browser;
before(async () => (browser = await launchChromium({ args: ['--js-flags=--expose-gc'] })));
after(() => browser.close());

const scratch = scratchFolder();
let projects = 0;
async function open(t, files, inBrowser = browser) {
  const folder = join(scratch, `game ${++projects}`);
  return { folder, ...(await openLive(t, inBrowser, folder, files)) };
}

/** Scores, runs up, jumps from the edge and falls. */
async function missJump({ page, hold, step }) {
  await hold(['KeyC'], 2);
  await hold(['ArrowRight'], 38);
  const edge = await heroOf(page);
  await hold(['ArrowRight', 'Space'], 70);
  await step(20);
  assert.ok(edge.grounded && (await heroOf(page)).y > 250);
  return edge;
}

async function dragTo({ page, overlay }, step) {
  const { steps } = await heroOf(page);
  await overlay.slide('Timeline', 0);
  for (let at = 1; at <= step; at++) {
    await page.mouse.wheel(0, 100);
    await until(`step ${at} of ${steps}`, async () => (await heroOf(page)).steps === at);
  }
}

const pathEnds = async ({ overlay }) => {
  const [view, ...ends] = [
    await overlay.find('view'),
    await overlay.find('ghost end'),
    await overlay.find('recorded end'),
  ];
  return ends.map(({ x, y }) => ({ x: ((x - view.x) * 320) / view.width, y: ((y - view.y) * 320) / view.width }));
};

test('a missed jump is mended on disk, with the score and the timeline intact, and then a platform is moved', async (t) => {
  const live = await open(t);
  const { page, overlay, errors } = live;
  const edge = await missJump(live);
  const fallen = await heroOf(page);
  await dragTo(live, edge.steps);

  await live.edit('jump.js', '-4', '-9');
  assert.equal(await live.banner(), `Kept the world, at step ${edge.steps}.`);
  assert.deepEqual(await heroOf(page), edge);
  const [ghost, recorded] = await pathEnds(live);
  assert.ok(ghost.x > 192 && Math.abs(ghost.y - 152) < 1 && recorded.y > 250, JSON.stringify([ghost, recorded]));
  await overlay.slide('Timeline', 1);
  assert.deepEqual(await heroOf(page), fallen, 'the past is as it happened');

  await overlay.slide('Timeline', 0.15);
  await overlay.click('Replay');
  await until('the replay to end', async () => (await heroOf(page)).steps === fallen.steps);
  const landed = await heroOf(page);
  assert.deepEqual([landed.grounded, landed.y, landed.score], [true, 152, 10]);

  await inGame(page, (game) => (game.stop(), game.sprites('hero')[0].teleport(136, 40)));
  await live.save('level.tmx', levelOf([8, 6]));
  assert.match(await live.banner(), /^Kept the world/);
  await live.step(40);
  assert.deepEqual(await heroOf(page), { x: 136, y: 88, grounded: true, score: 10, steps: fallen.steps + 40 });
  assert.deepEqual(errors, []);
});

test('a set-up that makes another world has the input run again, and the game can be restarted', async (t) => {
  const live = await open(t);
  const { page, overlay } = live;
  const edge = await missJump(live);
  await dragTo(live, edge.steps);
  await live.edit('game.js', 'score = 0', 'score = 5');
  assert.equal(await live.banner(), `Ran the input again, up to step ${edge.steps}.`);
  assert.deepEqual(await heroOf(page), { ...edge, score: 15 });
  await live.edit('level.tmx', 'x="30"', 'x="10"');
  assert.ok(Math.abs((await heroOf(page)).x - (edge.x - 20)) < 1e-6);
  await overlay.find('recorded end');
  await reloaded(page, () => page.getByRole('button', { name: 'Restart' }).click());
  assert.equal((await heroOf(page)).score, 5);
});

test('a picture changes masks, and the tuning, the focus and stored values stay', async (t) => {
  const counting =
    "game.state.visits = game.stored('visits') + 1;\n  game.store('visits', game.state.visits);\n  game.state.score = 0";
  const live = await open(t, { 'game.js': platformer['game.js'].replace('game.state.score = 0', counting) });
  const { page, overlay } = live;
  await overlay.enter('wind value', '7');
  await live.hold(['KeyC'], 30);
  await live.save('hero.png', whitePng(24, 16));
  assert.match(await live.banner(), /^Kept the world/);
  const found = await inGame(page, (game) => [
    game.queryPoint(40, 150).length,
    game.param('wind').value,
    game.state.visits,
    game.stored('visits'),
  ]);
  assert.deepEqual(found, [1, 7, 1, 1]);
  await live.hold(['KeyC'], 2);
  assert.equal((await heroOf(page)).score, 20);
  await overlay.slide('Timeline', 0);
  assert.deepEqual(await inGame(page, (game) => [game.state.score, game.queryPoint(40, 150).length]), [0, 1]);
});

test('each kind of broken save is shown at its place, here and in the terminal, and loses nothing', async (t) => {
  const live = await open(t);
  const { page, server, write, told } = live;
  await live.hold(['KeyC', 'ArrowRight'], 20);
  const moment = await heroOf(page);
  for (const [path, from, to, place, source] of [
    ['jump.js', '= -4', '= -', /^jump\.js:2:\d+: /, '> 2 |   if (hero.grounded) hero.vy = -;'],
    ['game.js', './jump.js', './jamp.js', /^game\.js:1:\d+: .*jamp/, '> 1 | import'],
    ['jump.js', 'function jump', 'function leap', /^game\.js:1: "jump" is not exported/, '> 1 | import'],
    ['game.js', 'game.param(', 'game.parram(', /^game\.js:8:\d+: TypeError.*parram/, '>  8 |   game.parram('],
    ['game.js', "tag: 'hero'", "tags: 'hero'", /^game\.js:6:\d+: .*"tags"/, '> 6 |'],
    ['level.tmx', '</map>', '', /level\.tmx: .*cut off/, ''],
  ]) {
    live.replace(path, from, to);
    assert.ok((await told(place)).includes(source), await live.banner());
    await until(
      `the terminal to show ${place}`,
      () => new RegExp(place.source, 'm').test(server.output()) && server.output().includes(source),
    );
    await live.save(path, platformer[path]);
    assert.deepEqual(await heroOf(page), moment);
  }
  rmSync(join(live.folder, 'hero.png'));
  await told(/hero\.png/);
  await reloaded(page, () => write('hero.png', platformer['hero.png']));
  assert.deepEqual(await heroOf(page), moment);
});

test('after an exception in TypeScript the timeline can be dragged back, and the next save takes that step again', async (t) => {
  const jump = `interface Hero {\n  vy: number;\n}\n\nexport function jump(hero: Hero): void {\n  throw new Error('<b>no</b>');\n}\n`;
  const live = await open(t, { 'leap.ts': jump, 'game.js': platformer['game.js'].replace('jump.js', 'leap.ts') });
  const { page, overlay } = live;
  await live.hold(['KeyC'], 40);
  const throwOnce = async () => {
    await page.keyboard.down('Space');
    await inGame(page, (game) => game.start());
    assert.match(await live.told(/^leap\.ts:6:9: <b>no<\/b>/), /> 6 \| {3}throw/);
    await page.keyboard.up('Space');
    return heroOf(page);
  };
  const { steps } = await throwOnce();
  await page.evaluate(() => document.addEventListener('ready', ({ detail }) => detail.stop(), true));
  await live.edit('leap.ts', 'void', 'void ');
  assert.equal((await heroOf(page)).steps, steps - 1);
  await throwOnce();
  await overlay.slide('Timeline', 0);
  assert.deepEqual(await inGame(page, (game) => [game.steps, game.state.score]), [0, 0]);
});

test('the run outlasts a change of the page and a restart of the server, but not a reload by hand', async (t) => {
  const live = await open(t);
  const { page, server } = live;
  await live.hold(['KeyC', 'ArrowRight'], 20);
  const moment = await heroOf(page);
  await live.edit('index.html', '<script', '<title>Again</title><script');
  assert.deepEqual([await page.title(), await heroOf(page)], ['Again', moment]);
  await reloaded(page, async () => {
    await server.stop();
    await live.told(/server has stopped/);
    await develop(t, command, live.folder, new URL(server.url).port);
  });
  assert.deepEqual(await heroOf(page), moment);
  await live.edit('jump.js', '-4', '-5');
  await reloaded(page, () => page.reload());
  assert.equal((await heroOf(page)).score, 0);
});

test('Export writes tuning.json, which then follows its file', async (t) => {
  const page = platformer['index.html'].replace(' tune ', ' tune tuning="tuning.json" ');
  const live = await open(t, { 'index.html': page, 'tuning.json': '{ "version": 1 }' });
  await live.hold(['KeyC'], 5);
  await live.overlay.enter('wind value', '7');
  await reloaded(live.page, () => live.overlay.click('Export'));
  assert.deepEqual(JSON.parse(readFileSync(join(live.folder, 'tuning.json'))).params, { wind: 7 });
  await live.edit('tuning.json', '"params"', '"movers": { "hero": { "platformer": { "gravity": 0.125 } } }, "params"');
  assert.match(await live.banner(), /^Kept the world/);
  assert.deepEqual(
    await inGame(live.page, (game) => [game.sprites('hero')[0].mover.gravity, game.state.score]),
    [0.125, 10],
  );
});

test('saves in a row are all seen, and leave memory, listeners and contexts flat', async (t) => {
  const ballast = `export const ballast = new Uint8Array(1 << 20).fill(1);\nlet setUps = 0;\nexport const count = () => ++setUps;\n`;
  const game = `import { count } from './ballast.js';\n${platformer['game.js'].replace('score = 0', 'score = count()')}`;
  const live = await open(t, { 'ballast.js': ballast, 'game.js': game });
  const { page } = live;
  const session = await page.context().newCDPSession(page);
  const measure = async () => {
    for (let i = 0; i < 3; i++) await session.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
    const { jsEventListeners, nodes } = await session.send('Memory.getDOMCounters');
    return { megabytes: (usedSize + backingStorageSize) / 1e6, jsEventListeners, nodes };
  };
  const saveMany = async (count) => {
    for (let i = 0; i < count; i++) await live.edit('jump.js', /\n$/, ' \n');
  };
  await saveMany(5);
  const early = await measure();
  await saveMany(20);
  const late = await measure();
  assert.ok(
    late.megabytes < early.megabytes + 3 &&
      late.jsEventListeners <= early.jsEventListeners + 4 &&
      late.nodes <= early.nodes + 20,
    JSON.stringify([early, late]),
  );
  assert.match(await live.banner(), /^Kept the world/, "each version's modules start afresh");
  assert.deepEqual(live.errors, []);
});

test('in Firefox too a save keeps the run, and an error has its line', async (t) => {
  const firefox = await launchFirefox();
  t.after(() => firefox.close());
  const live = await open(t, {}, firefox);
  await live.hold(['c'], 5);
  const moment = await heroOf(live.page);
  live.replace('game.js', 'game.param(', 'game.parram(');
  await live.told(/^game\.js:8:\d+: TypeError/);
  live.write('game.js', platformer['game.js']);
  await live.told(/^Kept the world/);
  assert.deepEqual([await heroOf(live.page), moment.score], [moment, 10]);
});
