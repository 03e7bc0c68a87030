// Cave Flyer, headless, and an autopilot for it. To remake the winning replay: node tests/support/cave-flyer.mjs
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createGame } from '../../dist/graze.js';
import setUp from '../../web/examples/cave-flyer/game.js';
import { nextGoal } from '../../web/examples/cave-flyer/goals.js';

export const folder = new URL('../../web/examples/cave-flyer/', import.meta.url);
export const replayFile = new URL('../fixtures/games/cave-flyer.replay', import.meta.url);

export async function openCaveFlyer() {
  const game = await createGame({ width: 480, height: 270, seed: 1, base: folder });
  await setUp(game);
  return game;
}

export function tap(game, code) {
  game.keyboard.set(code, true);
  game.keyboard.set(code, false);
  game.step();
}

/** Heads straight for the next goal with the gun firing, and slows down to dig. */
function chooseKeys(game) {
  const { ship } = game.state;
  if (!ship) return {};
  const goal = nextGoal(game);
  const way = game.direction(game.angleOf(goal.x - ship.x, goal.y - 8 - ship.y));
  const blocked = game.raycast(ship.x, ship.y, ship.x + way.x * 50, ship.y + way.y * 50, { tags: ['terrain'] });
  const speed = blocked ? 1.2 : 2;
  const wanted = game.angleOf(way.x * speed - ship.vx * 0.5, way.y * speed - ship.vy * 0.5 - 0.15) - ship.angle;
  const turn = wanted - Math.round(wanted / 360) * 360;
  const slow = ship.vx * way.x + ship.vy * way.y < speed * 0.8;
  return { ArrowLeft: turn < -5, ArrowRight: turn > 5, ArrowUp: slow && Math.abs(turn) < 40, Space: true };
}

/** Flies until the game ends, or for `steps`. */
export function autopilot(game, steps) {
  for (let step = 0; step < steps && game.currentScene === 'cave'; step++) {
    const keys = chooseKeys(game);
    for (const code of ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'Space']) game.keyboard.set(code, keys[code] ?? false);
    game.step();
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const game = await openCaveFlyer();
  game.record();
  tap(game, 'Enter');
  autopilot(game, 30_000);
  const { cave, score, ships } = game.state;
  if (game.currentScene !== 'won') throw new Error(`The autopilot got no further than cave ${cave + 1}`);
  writeFileSync(replayFile, game.recording());
  console.log(`Won in ${game.steps} steps, with ${score} points and ${ships} ships left`);
}
