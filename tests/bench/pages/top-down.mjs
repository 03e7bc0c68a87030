// Paths, chasers, sorting by y and shadowed lights.
import EasyStar from 'easystarjs';
import { createGame } from 'graze';
import PathFinding from 'pathfinding';
import { contender, sceneOf, side } from './drawing.mjs';
import { gameOf } from './graze.mjs';
import { race } from './measure.mjs';
import { generator } from './scenes.mjs';

const cell = 16;
const gridOf = (size, at) =>
  Array.from({ length: size }, (_, row) => Array.from({ length: size }, (_, column) => +at(column, row)));

/** Corridors one cell wide, with one way between any two places. */
function maze(size, random) {
  const grid = gridOf(size, () => 1);
  grid[1][1] = 0;
  for (const trail = [[1, 1]]; trail.length;) {
    const [x, y] = trail.at(-1);
    const ways = [
      [x + 2, y],
      [x - 2, y],
      [x, y + 2],
      [x, y - 2],
    ].filter(([toX, toY]) => grid[toY]?.[toX]);
    if (!ways.length) {
      trail.pop();
      continue;
    }
    const [toX, toY] = ways[Math.floor(random() * ways.length)];
    grid[toY][toX] = grid[(y + toY) / 2][(x + toX) / 2] = 0;
    trail.push([toX, toY]);
  }
  return grid;
}

/** Rooms of eight cells with a door in each wall, and a pillar here and there. */
function rooms(size, random) {
  const isWall = (along, across) => along % 8 === 0 && ![3, 4].includes(across % 8);
  return gridOf(
    size,
    (x, y) => isWall(x, y) || isWall(y, x) || (x % 8 > 1 && x % 8 < 7 && y % 8 > 1 && y % 8 < 7 && random() < 0.08),
  );
}

function openCell(grid, random) {
  for (;;) {
    const [column, row] = [0, 1].map(() => Math.floor(random() * grid.length));
    if (!grid[row][column]) return [column, row];
  }
}

async function addGrid(game, grid) {
  const picture = Object.assign(document.createElement('canvas'), { width: 2 * cell, height: cell });
  Object.assign(picture.getContext('2d'), { fillStyle: '#ccc' }).fillRect(0, 0, 2 * cell, cell);
  const size = { width: grid.length, height: grid.length, tilewidth: cell, tileheight: cell };
  const map = {
    ...{ type: 'map', orientation: 'orthogonal', ...size },
    tilesets: [{ firstgid: 1, tilewidth: cell, tileheight: cell, image: picture.toDataURL() }],
    layers: [{ type: 'tilelayer', name: 'ground', ...size, data: grid.flat().map((wall) => 1 + wall) }],
  };
  const file = URL.createObjectURL(new Blob([JSON.stringify(map)]));
  return game.addMap(await game.load(file), { solidTiles: [2] });
}

const lengthOf = (points) =>
  points.slice(1).reduce((sum, { x, y }, i) => sum + Math.hypot(x - points[i].x, y - points[i].y), 0);

/** Each step finds the way between another two cells, and gives its length in cells. */
export async function paths(kind) {
  const random = generator(3);
  const grid = { maze, rooms }[kind](256, random);
  const pairs = Array.from({ length: 200 }, () => [openCell(grid, random), openCell(grid, random)]);
  const asking = (find) => {
    let asked = 0;
    return { step: () => find(...pairs[asked++]) };
  };

  const level = await addGrid(await createGame(), grid);
  const middle = ([column, row]) => [(column + 0.5) * cell, (row + 0.5) * cell];
  const graze = asking((from, to) => lengthOf(level.path(...middle(from), ...middle(to), { radius: 6 }) ?? []) / cell);

  const star = new EasyStar.js();
  star.setGrid(grid);
  star.setAcceptableTiles([0]);
  star.enableSync();
  const easystarjs = asking((from, to) => {
    let found;
    star.findPath(...from, ...to, (path) => (found = path));
    star.calculate();
    return lengthOf(found ?? []);
  });

  // A search spoils its grid. The copy for the next is made off the clock.
  const whole = new PathFinding.Grid(grid);
  let copy = whole.clone();
  const finder = new PathFinding.AStarFinder();
  const pathfinding = asking((from, to) => lengthOf(finder.findPath(...from, ...to, copy).map(([x, y]) => ({ x, y }))));
  pathfinding.settle = () => (copy = whole.clone());
  return race({ graze, easystarjs, pathfinding }, { turns: 7, steps: 10 });
}

/** A step gives how many are near the hero, who walks round the middle room. */
async function pursuit(count, chases) {
  const random = generator(4);
  const grid = rooms(65, random);
  const game = await createGame();
  const level = await addGrid(game, grid);
  const hero = game.spawn({ x: 33.5 * cell, y: 33.5 * cell });
  const body = {
    shape: { radius: 5 },
    response: 'slide',
    collidesWith: [],
    mover: chases ? { type: 'chase', target: hero } : null,
  };
  const bodies = Array.from({ length: count }, () =>
    game.spawn({ ...level.cellCenter(...openCell(grid, random)), ...body }),
  );
  game.onStep(() => {
    const lap = Math.floor(game.steps / (6 * cell)) % 4;
    Object.assign(hero, { vx: [1, 0, -1, 0][lap], vy: [0, 1, 0, -1][lap] });
    for (const each of chases ? [] : bodies) {
      const [x, y] = [hero.x - each.x, hero.y - each.y];
      const scale = 1 / (Math.sqrt(x * x + y * y) || 1);
      each.vx = x * scale;
      each.vy = y * scale;
    }
  });
  return {
    step: () => game.step(),
    near: () => bodies.filter(({ x, y }) => Math.hypot(x - hero.x, y - hero.y) < 4 * cell).length,
  };
}

export async function chasers(count) {
  const contenders = { chasing: await pursuit(count, true), straight: await pursuit(count, false) };
  const runs = await race(contenders, { turns: 15, steps: 30 });
  for (const name in runs) runs[name] = { ms: runs[name].ms, near: contenders[name].near() };
  return runs;
}

/** Only `draw()` is on the clock. */
async function drawn(scene, setUp) {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  const { game } = await gameOf(scene, { canvas, width: side, height: side, renderer: 'webgl2' });
  await setUp?.(game);
  const drawing = contender(canvas, () => game.draw());
  const { settle } = drawing;
  return Object.assign(drawing, { settle: () => (settle.call(drawing), game.step()) });
}

async function raceOfPictures(contenders) {
  const runs = await race(contenders, { turns: 8, steps: 6 });
  for (const name in runs) runs[name] = { ms: runs[name].ms, litShare: contenders[name].litShare };
  return runs;
}

export async function sorting(count) {
  // Up to two pixels a step, so that the order changes all the time.
  const walk = (ySort) => (game) => {
    for (const sprite of game.sprites()) Object.assign(sprite, { ySort, vy: game.random() * 4 - 2 });
    game.onStep(() => game.steps % 10 || game.sprites().forEach((sprite) => (sprite.vy *= -1)));
  };
  return raceOfPictures({
    sorted: await drawn(sceneOf(count), walk(true)),
    unsorted: await drawn(sceneOf(count), walk(false)),
  });
}

export async function lights(count, sprites) {
  const random = generator(5);
  const grid = rooms(side / cell, random);
  async function light(game) {
    game.sprites()[0].remove();
    const level = await addGrid(game, grid);
    game.ambient = '#101010';
    for (let i = 0; i < count; i++) {
      game.spawn({
        ...level.cellCenter(...openCell(grid, random)),
        vx: 0.05,
        vy: 0.03,
        light: { radius: 128, shadows: true },
      });
    }
  }
  return raceOfPictures({ lights: await drawn(sceneOf(1), light), sprites: await drawn(sceneOf(sprites)) });
}
