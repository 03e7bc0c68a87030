// Picking, solids, rays and paths on every kind of grid, against plain geometry.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../dist/graze.js';
import { chance, seeds } from '../support/chance.mjs';
import { dataUrl, gridMapOf, whitePng } from '../support/files.mjs';

const side = 9;
const grids = [
  { orientation: 'isometric', tilewidth: 32, tileheight: 16 },
  ...['x', 'y'].flatMap((staggeraxis) =>
    ['odd', 'even'].flatMap((staggerindex) => [
      { orientation: 'staggered', tilewidth: 32, tileheight: 16, staggeraxis, staggerindex },
      { orientation: 'hexagonal', tilewidth: 28, tileheight: 24, hexsidelength: 12, staggeraxis, staggerindex },
    ]),
  ),
];

const edgesOf = (points) => points.map((point, i) => [point, points[(i + 1) % points.length]]);
const holds = (points, { x, y }) =>
  edgesOf(points).every(([a, b]) => (b.x - a.x) * (y - a.y) >= (b.y - a.y) * (x - a.x));

function distanceTo(points, point) {
  if (holds(points, point)) return 0;
  const toEdge = ([a, b]) => {
    const [dx, dy] = [b.x - a.x, b.y - a.y];
    const along = Math.min(1, Math.max(0, ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy)));
    return Math.hypot(a.x + dx * along - point.x, a.y + dy * along - point.y);
  };
  return Math.min(...edgesOf(points).map(toEdge));
}

// Walled all round, so that no way leads outside.
async function randomLevel(t, seed) {
  const random = chance(seed);
  const game = await createGame();
  t.after(() => game.destroy());
  const isEdge = (i) => [i % side, Math.floor(i / side)].some((at) => at < 1 || at >= side - 1);
  const ids = Array.from({ length: side * side }, (_, i) => (isEdge(i) || random.unit() < 0.3 ? 2 : 1));
  const grid = grids[seed % grids.length];
  const level = game.addMap(await game.load(dataUrl(gridMapOf({ ...grid, width: side, height: side, cells: ids }))), {
    x: 11,
    y: -30,
  });
  const cells = ids.map((id, i) => {
    const [column, row] = [i % side, Math.floor(i / side)];
    return { column, row, solid: id === 2, corners: level.cellCorners(column, row), ...level.cellCenter(column, row) };
  });
  const clearance = (point) =>
    Math.min(...cells.filter((cell) => cell.solid).map(({ corners }) => distanceTo(corners, point)));
  return { game, level, cells, random, clearance, open: () => cells.filter((cell) => !cell.solid) };
}

function reachable(open, start) {
  const shared = (a, b) => a.corners.filter((p) => b.corners.some((q) => p.x === q.x && p.y === q.y)).length;
  const reached = new Set([start]);
  for (const cell of reached) open.filter((other) => shared(cell, other) === 2).forEach((other) => reached.add(other));
  return reached;
}

test('a point picks the cell that holds it, and is solid if that cell is, however tall its picture', async (t) => {
  for (const seed of seeds(grids.length)) {
    const { game, level, cells, random } = await randomLevel(t, seed);
    for (let i = 0; i < 100; i++) {
      const near = random.pick(cells);
      const point = { x: near.x + random.unit() * 30 - 15, y: near.y + random.unit() * 20 - 10 };
      const cell = cells.find(({ corners }) => holds(corners, point));
      assert.equal(level.solidAt(point.x, point.y), cell?.solid ?? false, `seed ${seed}`);
      if (!cell) continue;
      assert.deepEqual(level.cellAt(point.x, point.y), { column: cell.column, row: cell.row });
      const found = game.queryPoint(point.x, point.y, { tiles: true }).map(({ column, row }) => [column, row]);
      assert.deepEqual(found, cell.solid ? [[cell.column, cell.row]] : []);
    }
  }
});

test('a path keeps clear of solid cells, follows setTile, and is null just where there is no way', async (t) => {
  const outcomes = new Set();
  for (const seed of seeds(3 * grids.length)) {
    const { level, cells, random, clearance, open } = await randomLevel(t, seed);
    for (let i = 0; i < 8; i++) {
      const changed = cells[(1 + random.below(side - 2)) * side + 1 + random.below(side - 2)];
      changed.solid = !changed.solid;
      level.setTile('ground', changed.column, changed.row, changed.solid ? 2 : 1);
      const [from, to] = [random.pick(open()), random.pick(open())];
      const radius = 1 + random.below(4);
      const path = level.path(from.x, from.y, to.x, to.y, { radius });
      // Cells of a staggered map's edge meet only at corners, which a body cannot pass either.
      assert.equal(path !== null, reachable(open(), from).has(to), `seed ${seed}, try ${i}`);
      outcomes.add(path !== null);
      for (const [a, b] of edgesOf(path ?? []).slice(0, -1)) {
        for (let along = 0; along <= 1; along += 1 / 16)
          assert.ok(
            clearance({ x: a.x + (b.x - a.x) * along, y: a.y + (b.y - a.y) * along }) > radius - 1e-6,
            `seed ${seed}`,
          );
      }
    }
  }
  assert.equal(outcomes.size, 2);
});

test('bodies stay out of solid cells, chasers arrive, and all of it rewinds', async (t) => {
  for (const seed of seeds(grids.length)) {
    const { game, random, clearance, open } = await randomLevel(t, seed);
    const body = ({ x, y }, options) => game.spawn({ x, y, shape: { radius: 3 }, response: 'slide', ...options });
    const goal = random.pick(open());
    const target = game.spawn({ x: goal.x, y: goal.y });
    const shape = seed % 4 ? { radius: 3 } : { boxes: [{ x: -3, y: -3, width: 6, height: 6 }] };
    const chaser = body([...reachable(open(), goal)].at(-1), { shape, mover: { type: 'chase', target, speed: 2 } });
    const balls = [0, 1, 2].map(() =>
      body(random.pick(open()), { vx: random.unit() * 9 - 4, vy: random.unit() * 9 - 4, response: 'bounce' }),
    );
    const start = game.snapshot();
    for (let i = 0; i < 300; i++) {
      game.step();
      if (i % 10 === 0) for (const sprite of [chaser, ...balls]) assert.ok(clearance(sprite) > 2.9, `seed ${seed}`);
    }
    assert.ok(Math.hypot(chaser.x - goal.x, chaser.y - goal.y) < 4, `seed ${seed}`);
    const hash = game.hash();
    game.restore(start);
    game.step(300);
    assert.equal(game.hash(), hash);
  }
});

test('a shape that is marked solid stops bodies, rays and paths until it is opened, and that rewinds', async (t) => {
  const game = await createGame();
  t.after(() => game.destroy());
  const properties = [{ name: 'solid', type: 'bool', value: true }];
  const objects = [
    { id: 7, x: 64, y: -8, width: 8, height: 100, properties },
    { id: 8, x: 30, y: 0, width: 8, height: 100 },
    { id: 9, x: 100, y: 10, width: 20, height: 60, capsule: true, properties },
  ];
  const header = { orientation: 'orthogonal', tilewidth: 16, tileheight: 16, width: 10, height: 5 };
  const level = game.addMap(await game.load(dataUrl(gridMapOf({ ...header, cells: Array(50).fill(1), objects }))));
  const walker = game.spawn({ x: 10, y: 40, vx: 2, shape: { radius: 3 }, response: 'slide' });
  game.step(40);
  assert.ok(Math.abs(walker.x - 61) < 0.01);
  assert.equal(game.raycast(0, 20, 200, 20).object, 7);
  assert.equal(level.path(10, 40, 90, 40, { radius: 3 }), null);
  const shut = game.snapshot();
  level.setSolid(7, false);
  assert.equal(level.path(10, 40, 90, 40, { radius: 3 }).length, 2);
  assert.deepEqual([level.solidAt(101, 11), level.solidAt(110, 11)], [false, true]);
  game.restore(shut);
  assert.ok(level.solidAt(66, 40));
  assert.throws(() => level.setSolid(8, false), /marked solid/);
});

test('a tile object collides by its shapes, whether a box, a polygon or several of any kind', async (t) => {
  const game = await createGame();
  t.after(() => game.destroy());
  const wedge = '<object x="0" y="8"><polygon points="0,0 8,0 0,8"/></object>';
  const shapes = [
    '<object x="0" y="8" width="4" height="4"/>',
    wedge,
    `${wedge}<object x="10" y="0" width="6" height="6"><ellipse/></object>`,
  ];
  const level = game.addMap(
    await game.load(
      dataUrl(`<map width="1" height="1" tilewidth="16" tileheight="16">
    <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="${dataUrl(whitePng(48, 16))}"/>
    ${shapes.map((shape, id) => `<tile id="${id}" type="tree"><objectgroup>${shape}</objectgroup></tile>`).join('')}</tileset>
    <objectgroup>${shapes.map((_, i) => `<object id="${i + 1}" gid="${i + 1}" y="32" width="32" height="32"/>`).join('')}</objectgroup></map>`),
    ),
  );
  const hits = (id) =>
    [
      [3, 19],
      [26, 6],
      [28, 28],
      [3, 3],
    ].map(([x, y]) => game.queryPoint(x, y).includes(level.sprite(id)));
  assert.deepEqual([1, 2, 3].map(hits), [
    [true, false, false, false],
    [true, false, false, false],
    [true, true, false, false],
  ]);
});
