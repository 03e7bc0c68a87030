import { createGame } from 'graze';
import { race } from './measure.mjs';

const box = (x, y, width, height) => ({ boxes: [{ x, y, width, height }] });
const many = (count, make) => Array.from({ length: count }, (_, i) => make(i));

/** Corridors of 100 tiles between two walls, each four tiles high with its floor. */
function corridors(count) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 16, height: 16 });
  const tileSet = { firstgid: 1, name: 'rock', tilewidth: 16, tileheight: 16, tilecount: 1, columns: 1 };
  const data = many(100 * 4 * count, (i) => +(Math.floor(i / 100) % 4 === 3 || (i + 1) % 100 < 2));
  const size = { width: 100, height: 4 * count };
  const map = {
    ...{ type: 'map', orientation: 'orthogonal', ...size, tilewidth: 16, tileheight: 16 },
    tilesets: [{ ...tileSet, image: canvas.toDataURL(), imagewidth: 16, imageheight: 16 }],
    layers: [{ type: 'tilelayer', name: 'rock', ...size, data }],
  };
  return `data:application/json;base64,${btoa(JSON.stringify(map))}`;
}

const riders = (speed) => (game, count) =>
  many(count, (i) => {
    const [x, y] = [(i % 50) * 40, Math.floor(i / 50) * 40];
    const platform = game.spawn({ x, y, vx: speed, solid: true, shape: box(-9, 0, 18, 4) });
    const rider = game.spawn({ x, y: y - 4, solid: true, response: 'slide', gravity: 0.2, shape: { radius: 4 } });
    return () => rider.grounded && Math.abs(rider.x - platform.x) < 9;
  });

/** Each spawns that many bodies, and gives for each a function that tells whether it is where it belongs. */
const scenes = {
  async 'Walkers on tiles'(game, count) {
    game.addMap(await game.load(corridors(count / 50)), { solid: ['rock'] });
    return many(count, (i) => {
      const place = { x: 300 + (i % 50) * 20, y: 48 + Math.floor(i / 50) * 64 };
      const walker = game.spawn({ ...place, vx: 1.25, gravity: 0.25, response: 'slide', shape: box(-5, -14, 10, 14) });
      return () => walker.y === place.y;
    });
  },
  'Solid riders, at 3 px a step': riders(3),
  'Solid riders, at 6 px a step': riders(6),
  'Stacks of ten on lifts': (game, count) =>
    many(count / 10, (i) => {
      const [x, y] = [(i % 50) * 40, Math.floor(i / 50) * 200];
      const lift = game.spawn({ x, y, vx: 1, vy: -2, solid: true, shape: box(-9, 0, 18, 4) });
      return many(10, (level) => {
        const crate = game.spawn({
          x,
          y: y - level * 10,
          solid: true,
          response: 'slide',
          gravity: 0.2,
          shape: box(-5, -10, 10, 10),
        });
        return () => Math.abs(crate.y - lift.y + level * 10) < 0.01;
      });
    }).flat(),
  'Solid circles that press on a wall'(game, count) {
    // Both crowds are as deep as they are wide.
    const side = Math.ceil(Math.sqrt(count));
    const size = side * 8.5 + 4;
    for (const wall of [box(0, -8, 8, size + 16), box(-size, -8, size, 8), box(-size, size, size, 8)]) {
      game.spawn({ shape: wall, solid: true });
    }
    const crowd = many(count, (i) => {
      const place = {
        x: -4.5 - Math.floor(i / side) * 8.1,
        y: 4.1 + (i % side) * 8.5 + (Math.floor(i / side) % 2) * 4,
      };
      return game.spawn({ ...place, solid: true, response: 'slide', shape: { radius: 4 } });
    });
    game.onStep(() => crowd.forEach((circle) => (circle.vx = 1)));
    return crowd.map((circle) => () => circle.x < -3.99 && circle.y > 3.99 && circle.y < size - 3.99);
  },
  'Solid balls, spread out': (game, count) =>
    many(count, (i) => {
      const { x: vx, y: vy } = game.direction(game.random() * 360);
      const place = { x: (i % 100) * 30, y: Math.floor(i / 100) * 30 };
      const ball = game.spawn({ ...place, vx, vy, solid: true, response: 'bounce', shape: { radius: 4 } });
      return () => !ball.crushed;
    }),
};

export const names = () => Object.keys(scenes);

export async function times(name) {
  const contenders = {};
  const checks = [];
  for (const [size, count] of Object.entries({ small: 1000, large: 10000 })) {
    const game = await createGame({ seed: 1 });
    checks.push(...(await scenes[name](game, count)));
    contenders[size] = { step: () => game.step() };
  }
  const { small, large } = await race(contenders);
  return { small: small.ms, large: large.ms, strays: checks.filter((belongs) => !belongs()).length };
}
