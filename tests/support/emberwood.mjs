// Emberwood, headless, and an autopilot for it. To remake the winning replay: node tests/support/emberwood.mjs
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import setUp from '../../dist/examples/emberwood/game.js';
import { createGame } from '../../dist/graze.js';

const folder = new URL('../../dist/examples/emberwood/', import.meta.url);
export const replayFile = new URL('../fixtures/games/emberwood.replay', import.meta.url);

export async function openEmberwood() {
  const game = await createGame({ width: 256, height: 144, seed: 1, base: folder });
  await setUp(game);
  return game;
}

export function tap(game, code) {
  game.keyboard.set(code, true);
  game.keyboard.set(code, false);
  game.step();
}

export function finishFade(game) {
  while (game.fading) game.step();
}

/** Each place's level, in a game of their own, so that planning a way leaves the played one alone. */
const atlas = await createGame({ base: folder });
const levels = {};
for (const place of ['wood', 'cave']) {
  levels[place] = atlas.addMap(await atlas.load(`${place}.tmx`), { solid: ['cliff'] });
}

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const nearest = (sprites, to) => sprites.sort((a, b) => distance(a, to) - distance(b, to))[0];

/** Every chest of a place, then its door; with all the embers, the hearth. */
function nextGoal(game) {
  const { hero, embers } = game.state;
  const thing = nearest(game.sprites('chest'), hero) ?? (embers === 3 && game.sprites('hearth')[0]);
  if (thing) return { x: thing.x, y: thing.y + 10, isUsable: true };
  const { x, y, width, height } = game.sprites('door')[0].bounds;
  return { x: x + width / 2, y: y + height / 2 };
}

const keysTowards = (across, down) => ({
  ArrowLeft: across < -1,
  ArrowRight: across > 1,
  ArrowUp: down < -1,
  ArrowDown: down > 1,
});

/** `way` holds the corners that are left to pass, and is emptied whenever the hero stops walking it. */
function chooseKeys(game, way) {
  const { hero, dialogue } = game.state;
  const Space = game.steps % 2 === 0;
  if (dialogue || game.fading) {
    way.length = 0;
    return { Space };
  }
  const enemy = nearest(game.sprites('enemy'), hero);
  if (enemy && distance(enemy, hero) < 28) {
    way.length = 0;
    const [across, down] = [enemy.x - hero.x, enemy.y - hero.y];
    const facing = Math.abs(across) > Math.abs(down) ? keysTowards(across, 0) : keysTowards(0, down);
    return hero.data.isSwinging ? {} : { ...facing, Space };
  }
  const goal = nextGoal(game);
  if (goal.isUsable && distance(goal, hero) < 4) return { Space };
  // The hero's body is centred two pixels above its origin.
  const body = { x: hero.x, y: hero.y - 2 };
  if (way.length === 0 || game.steps % 60 === 0) {
    const level = levels[game.currentScene];
    way.splice(0, way.length, ...level.path(body.x, body.y, goal.x, goal.y - 2, { radius: 6, nearest: true }));
  }
  // A path takes no account of solid sprites.
  const obstacle = hero.touches.find(({ sprite }) => sprite);
  if (obstacle) way.unshift({ x: body.x - obstacle.normal.y * 20, y: body.y + obstacle.normal.x * 20 });
  while (way.length > 1 && distance(way[0], body) < 2) way.shift();
  return keysTowards(way[0].x - body.x, way[0].y - body.y);
}

/** Plays until the game ends, or for `steps`. */
export function autopilot(game, steps) {
  const way = [];
  for (let step = 0; step < steps && game.currentScene in levels; step++) {
    const keys = chooseKeys(game, way);
    for (const code of ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Space']) {
      game.keyboard.set(code, keys[code] ?? false);
    }
    game.step();
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const game = await openEmberwood();
  game.record();
  tap(game, 'Enter');
  finishFade(game);
  autopilot(game, 20_000);
  const { embers, health } = game.state;
  if (game.currentScene !== 'won')
    throw new Error(`The autopilot ended in '${game.currentScene}', with ${embers} embers`);
  writeFileSync(replayFile, game.recording());
  console.log(`Won in ${game.steps} steps, with ${health} hearts left`);
}
