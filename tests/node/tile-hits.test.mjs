// What touches, rays and queries tell of tiles and of seams.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../dist/graze.js';
import { box } from '../support/pixels.mjs';
import { addTiles } from '../support/tiles.mjs';

const placeOf = ({ layer, column, row }) => `${layer} ${column} ${row}`;

test('a body touches every tile and sprite that it stands on, after a restore too', async () => {
  const game = await createGame();
  await addTiles(game, { far: ['#'] }, { x: 500 });
  const level = await addTiles(game, { ground: ['....', '##..'], lava: ['....', '..#.'] });
  const spikes = game.spawn({ shape: box(48, 16, 16, 4), solid: true, tag: 'spikes' });
  const hero = game.spawn({ y: 16, shape: box(15, -8, 34, 8), mover: 'platformer' });
  const told = [];
  game.onTouch('*', '*', (_, touch) => told.push(touch.sprite?.tag ?? placeOf(touch)));
  game.step();
  assert.deepEqual(told, ['ground 0 1', 'ground 1 1', 'lava 2 1', 'spikes']);
  game.restore(game.snapshot());
  assert.deepEqual(hero.touches.map(placeOf).slice(0, 3), told.slice(0, 3));
  assert.ok(
    hero.touches.every((touch) => (touch.sprite ? touch.sprite === spikes && !touch.level : touch.level === level)),
  );
  level.remove();
  assert.equal(hero.touches[0].level, null);
});

test('a ray tells which tile it hit', async () => {
  const game = await createGame();
  const level = await addTiles(game, { back: ['***'], walls: ['..#'] }, { y: 100 });
  for (const x of [0, 40]) {
    const hit = game.raycast(x, 108, 100, 108);
    assert.deepEqual([hit.level === level, placeOf(hit), hit.sprite], [true, 'walls 2 0', null]);
  }
  game.spawn({ x: 10, y: 108, shape: { radius: 2 } });
  assert.equal(game.raycast(0, 108, 100, 108).level, undefined);
});

test('a ray at a seam gets the normal of the surface, of tiles, sprites and boxes alike', async () => {
  const flat = { x: 0, y: -1 };
  const parts = [0, 16, 32, 48, 64].map((x) => ({ x, y: 32, width: 16, height: 16 }));
  const grounds = [
    [flat, (game) => addTiles(game, { ground: ['.....', '.....', '#####'] })],
    [flat, (game) => parts.map((part) => game.spawn({ shape: { boxes: [part] } }))],
    [flat, (game) => game.spawn({ shape: { boxes: parts.toReversed() } })],
    [flat, (game) => (game.spawn({ shape: box(32, 32, 48, 9) }), addTiles(game, { ground: ['..', '..', '##'] }))],
    [{ x: -Math.SQRT1_2, y: -Math.SQRT1_2 }, (game) => addTiles(game, { ground: ['.../', '../#', './##', '/###'] })],
  ];
  for (const [normal, build] of grounds) {
    const game = await createGame();
    await build(game);
    for (let degrees = 2; degrees < 360; degrees += 7) {
      const { x, y } = game.direction(degrees);
      if (x * normal.x + y * normal.y > -0.05) continue;
      const hit = game.raycast(32 - x * 9, 32 - y * 9, 32 + x * 9, 32 + y * 9);
      const off = Math.hypot(hit.normal.x - normal.x, hit.normal.y - normal.y);
      assert.ok(
        off < 1e-9 && Math.abs(hit.distance - 9) < 1e-3,
        `${build} at ${degrees}: ${JSON.stringify(hit.normal)}`,
      );
    }
  }
});

test('point and rectangle queries list solid tiles if they are asked to', async () => {
  const game = await createGame();
  const level = await addTiles(game, { ground: ['*-..', '##/.'] });
  const ball = game.spawn({ x: 20, y: 20, shape: { radius: 3 } });
  const at = (x, y) => game.queryPoint(x, y, { tiles: true }).map(placeOf);
  assert.deepEqual(
    [at(4, 4), at(16, 0), at(0, 32), at(34, 18), at(46, 30)],
    [[], ['ground 1 0'], [], [], ['ground 2 1']],
  );
  const [first, ...tiles] = game.queryRect(16, 0, 40, 25, { tiles: true });
  assert.deepEqual(
    [first === ball, tiles[0].level === level, ...tiles.map(placeOf)],
    [true, true, 'ground 1 0', 'ground 1 1', 'ground 2 1'],
  );
  assert.equal(game.queryRect(-1e9, -1e9, 2e9, 2e9, { tiles: true }).length, 5);
  assert.equal(game.queryRect(0, 0, 64, 32).length, 1);
});
