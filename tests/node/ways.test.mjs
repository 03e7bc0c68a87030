// Paths round tiles, and chasers.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../dist/graze.js';
import { chance, seeds } from '../support/chance.mjs';
import { box } from '../support/pixels.mjs';
import { addTiles } from '../support/tiles.mjs';

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const lengthOf = (path) => path.slice(1).reduce((sum, point, i) => sum + distance(point, path[i]), 0);

function randomRows({ unit }, columns, rows, share, tiles = '#') {
  const tile = () => (unit() < share ? tiles[Math.floor(unit() * tiles.length)] : '.');
  return Array.from({ length: rows }, () => Array.from({ length: columns }, tile));
}

/** The cells of a shortest walk that cuts no corner, or undefined. */
function stepsBetween(rows, [fromColumn, fromRow], [toColumn, toRow]) {
  const reached = new Map([[`${fromColumn},${fromRow}`, 0]]);
  for (const [key, steps] of reached) {
    const [column, row] = key.split(',').map(Number);
    for (const [x, y] of [
      [column + 1, row],
      [column - 1, row],
      [column, row + 1],
      [column, row - 1],
    ]) {
      if (rows[y]?.[x] === '.' && !reached.has(`${x},${y}`)) reached.set(`${x},${y}`, steps + 1);
    }
  }
  return reached.get(`${toColumn},${toRow}`);
}

function openCell(rows, { below }) {
  for (;;) {
    const cell = [below(rows[0].length), below(rows.length)];
    if (rows[cell[1]][cell[0]] === '.') return cell;
  }
}

/** By the collider's own word, at each pixel of the way. */
function assertWalkable(level, path, radius) {
  for (const [i, to] of path.slice(1).entries()) {
    const from = path[i];
    const count = Math.ceil(distance(from, to));
    for (let k = 0; k <= count; k++) {
      const [x, y] = [from.x + ((to.x - from.x) * k) / count, from.y + ((to.y - from.y) * k) / count];
      for (let turn = 0; count && turn < 8; turn++) {
        const edge = [
          x + Math.cos((turn * Math.PI) / 4) * (radius - 0.01),
          y + Math.sin((turn * Math.PI) / 4) * (radius - 0.01),
        ];
        assert.ok(!level.solidAt(...edge), `${JSON.stringify(path)} meets a tile at ${edge}`);
      }
    }
  }
}

test('a path exists just when a plain search finds one, is no longer, and follows setTile and rewinds', async () => {
  let [found, lacking] = [0, 0];
  for (const seed of seeds(10)) {
    const random = chance(seed);
    const game = await createGame();
    let rows = randomRows(random, 40, 24, 0.33);
    const level = await addTiles(game, { walls: rows.map((row) => row.join('')) }, { x: -100.5, y: 37 });
    const first = [game.snapshot(), structuredClone(rows)];
    for (let round = 0; round < 14; round++) {
      const cells = [openCell(rows, random), openCell(rows, random)];
      const [from, to] = cells.map((cell) => level.cellCenter(...cell));
      const radius = random.pick([0.5, 3, 7.5]);
      const path = level.path(from.x, from.y, to.x, to.y, { radius });
      const steps = stepsBetween(rows, ...cells);
      assert.equal(path !== null, steps !== undefined, `seed ${seed}, round ${round}`);
      if (path) {
        found++;
        assert.deepEqual([path[0], path.at(-1)], [from, to]);
        assert.ok(lengthOf(path) <= steps * 16 + 1e-6);
        assertWalkable(level, path, radius);
      } else lacking++;
      for (let change = 0; change < 12; change++) {
        const [column, row, id] = [random.below(40), random.below(24), +!random.below(3)];
        level.setTile('walls', column, row, id);
        rows[row][column] = '.#'[id];
      }
      if (round !== 9) continue;
      game.restore(first[0]);
      rows = first[1];
    }
  }
  assert.ok(found > 40 && lacking > 10, `${found} found, ${lacking} lacking`);
});

test('a long path on a large map is nearly the shortest, and the same whatever was asked before', async () => {
  let found = 0;
  for (const seed of seeds(3)) {
    const random = chance(seed);
    const rows = randomRows(random, 110, 90, [0.3, 0.15, 0.36][seed % 3]);
    const game = await createGame();
    const level = await addTiles(game, { walls: rows.map((row) => row.join('')) });
    for (let round = 0; round < 10; round++) {
      const cells = [openCell(rows, random), openCell(rows, random)];
      const [from, to] = cells.map((cell) => level.cellCenter(...cell));
      const radius = random.pick([0.5, 6]);
      const ask = () => level.path(from.x, from.y, to.x, to.y, { radius });
      for (const { x, y } of ask()
        ?.slice(3, -3)
        .filter(() => !random.below(9)) ?? []) {
        const { column, row } = level.cellAt(x, y);
        level.setTile('walls', column, row, 1);
        rows[row][column] = '#';
      }
      const [path, steps] = [ask(), stepsBetween(rows, ...cells)];
      assert.equal(path !== null, steps !== undefined, `seed ${seed}, round ${round}`);
      if (path) assert.ok(lengthOf(path) <= steps * 16 * 1.05 && ++found);
      if (path) assertWalkable(level, path, radius);
      if (round % 3 === 2) assert.deepEqual((game.restore(game.snapshot()), ask()), path);
    }
  }
  assert.ok(found > 12);
});

test('a path keeps its radius from shaped tiles', async () => {
  let found = 0;
  for (const seed of seeds(8)) {
    const random = chance(seed);
    const rows = randomRows(random, 20, 14, 0.2, '#//');
    const level = await addTiles(await createGame(), { walls: rows.map((row) => row.join('')) });
    const [from, to] = [0, 1].map(() => level.cellCenter(...openCell(rows, random)));
    const path = level.path(from.x, from.y, to.x, to.y, { radius: 5 });
    found += !!path;
    if (path) assertWalkable(level, path, 5);
  }
  assert.ok(found > 4);
});

test('a walker who asks again at each step, and knows only eight directions, arrives', async () => {
  for (const seed of seeds(12)) {
    const random = chance(seed);
    const game = await createGame();
    const rows = randomRows(random, 16, 12, 0.2);
    const level = await addTiles(game, { walls: rows.map((row) => row.join('')) });
    const cells = [openCell(rows, random), openCell(rows, random)];
    if (stepsBetween(rows, ...cells) === undefined) continue;
    const [from, to] = cells.map((cell) => level.cellCenter(...cell));
    const walker = game.spawn({ ...from, shape: { radius: 5 }, response: 'slide' });
    while (game.steps < 600 && distance(walker, to) > 2) {
      const [, next] = level.path(walker.x, walker.y, to.x, to.y, { radius: 5 });
      const way = game.direction(45 * Math.round(game.angleOf(next.x - walker.x, next.y - walker.y) / 45));
      Object.assign(walker, { vx: way.x * 1.3, vy: way.y * 1.3 });
      game.step();
    }
    assert.ok(game.steps < 600, `seed ${seed}: it is at ${walker.x}, ${walker.y}`);
  }
});

test('a wide body takes the wide door, and where there is none gets as near as it can', async () => {
  const level = await addTiles(await createGame(), {
    walls: ['....#....', '.........', '....#....', '....#....', '.........', '.........', '....#....'],
  });
  const lowest = (radius) => Math.max(...level.path(24, 24, 120, 24, { radius }).map(({ y }) => y));
  assert.deepEqual([lowest(8), lowest(15)], [24, 80]);
  assert.equal(level.path(24, 24, 120, 24, { radius: 17 }), null);
  assert.ok(level.path(24, 24, 120, 24, { radius: 17, nearest: true }).at(-1).x < 64);
  assert.equal(level.path(24, 24, 72, 8), null, 'the goal is in a wall');
  assert.throws(() => level.path(0, 0, 1, 1, { radius: 1e4 }), /radius/);
  assert.throws(() => level.path(0, NaN, 1, 1), { code: 'invalid_argument' });
});

test('tiles are solid by their ids, and cells are found from points', async () => {
  const game = await createGame();
  const level = await addTiles(game, { props: ['..*', '...'] }, { solidTiles: [4], x: 100 });
  assert.deepEqual([level.solidAt(140, 8), level.solidAt(120, 8)], [true, false]);
  assert.deepEqual(
    [level.cellAt(99, 17), level.cellCenter(2, 1)],
    [
      { column: -1, row: 1 },
      { x: 140, y: 24 },
    ],
  );
  const ball = game.spawn({ x: 108, y: 8, vx: 3, shape: { radius: 2 }, response: 'stop' });
  game.restore(game.snapshot());
  game.step(20);
  assert.equal(ball.x, 130);
  await assert.rejects(addTiles(game, { props: ['.'] }, { solidTiles: [99] }), /no tile with the id 99/);
  await assert.rejects(addTiles(game, { props: ['.'] }, { ySort: ['none'] }), { code: 'unknown_name' });
});

test('every chaser that has a way arrives, no faster than its speed, and a rewind repeats it', async () => {
  let arrivals = 0;
  for (const seed of seeds(8)) {
    const random = chance(seed);
    const game = await createGame();
    const rows = randomRows(random, 24, 16, 0.28);
    const level = await addTiles(game, { walls: rows.map((row) => row.join('')) });
    const goal = openCell(rows, random);
    const target = game.spawn({ ...level.cellCenter(...goal), shape: { radius: 4 } });
    const chasers = Array.from({ length: 12 }, () => openCell(rows, random))
      .filter((cell) => stepsBetween(rows, cell, goal) !== undefined)
      .map((cell) => {
        const shape = random.pick([{ radius: 3 }, { radius: 7 }, box(-6, -4, 12, 8), box(-7, -7, 14, 14)]);
        return game.spawn({
          ...level.cellCenter(...cell),
          shape,
          mover: { type: 'chase', target, speed: random.pick([1.5, 4]) },
        });
      });
    game.step(13);
    const middle = game.snapshot();
    for (let step = 0; step < 700; step++) {
      const before = chasers.map(({ x, y }) => ({ x, y }));
      game.step();
      chasers.forEach((chaser, i) => assert.ok(distance(chaser, before[i]) <= 4 + 1e-9));
    }
    for (const chaser of chasers)
      assert.ok(distance(chaser, target) < 1, `seed ${seed}: one is at ${chaser.x}, ${chaser.y}`);
    arrivals += chasers.length;
    const hash = game.hash();
    game.restore(middle);
    game.step(700);
    assert.equal(game.hash(), hash);
  }
  assert.ok(arrivals > 40);
});

test('a chaser keeps its distance, is knocked back, takes a door that opens, and rests without a target', async () => {
  const game = await createGame();
  const level = await addTiles(game, { walls: ['...#...', '...#...', '...#...'] });
  const target = game.spawn({ x: 104, y: 8 });
  const chaser = game.spawn({
    x: 8,
    y: 8,
    shape: { radius: 4 },
    mover: { type: 'chase', target, speed: 2, distance: 20 },
  });
  game.step(60);
  assert.deepEqual([chaser.x, chaser.response, chaser.mover.target], [44, 'slide', target]);
  level.setTile('walls', 3, 2, 0);
  game.step(90);
  assert.ok(Math.abs(distance(chaser, target) - 20) < 1e-6 && chaser.x > 64);
  chaser.mover.speed = 0;
  const { x } = chaser;
  chaser.impulse(1, 0);
  game.step(20);
  assert.ok(chaser.x > x + 1 && chaser.vx === 0 && chaser.mover.target === target);
  chaser.mover.speed = 2;
  target.remove();
  game.step(2);
  assert.deepEqual([chaser.vx, chaser.vy, chaser.mover.target], [0, 0, null]);
  assert.throws(() => (chaser.mover.target = target), { code: 'removed' });
});
