import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../dist/graze.js';
import { block, box, pixelsOf, refuses } from '../support/pixels.mjs';

test('a contact tells each party, from its own side, which boxes met', async () => {
  const game = await createGame();
  const boxes = (...named) => ({ boxes: named.map(([name, x]) => ({ name, x, y: 0, width: 10, height: 10 })) });
  const hero = game.spawn({ tag: 'hero', shape: boxes(['body', 0], ['fist', 10]) });
  const dragon = game.spawn({ tag: 'dragon', x: 18, shape: boxes(['head', 0], ['tail', 30]) });
  const told = [];
  const note = (a, b, { boxes, normal, area }) => told.push([a.tag, b.tag, boxes, normal.x, area]);
  game.onContact('hero', 'dragon', note);
  game.onContact('dragon', '*', note);
  game.step();
  assert.deepEqual(told, [
    ['hero', 'dragon', [['fist', 'head']], 1, 20],
    ['dragon', 'hero', [['head', 'fist']], -1, 20],
  ]);
  const [contact, ...others] = game.contacts;
  assert.ok(contact.a === hero && contact.b === dragon && contact.met('fist') && !contact.met('body'));
  assert.equal(others.length, 0);

  dragon.x = 20;
  game.step();
  assert.equal(game.contacts.length, 0, 'touching edges do not meet');
});

test('a bullet that removes itself at its first contact hits once', async () => {
  for (const way of ['callback', 'loop']) {
    const game = await createGame();
    for (const tag of ['enemy', 'bullet', 'enemy'])
      game.spawn({ tag, shape: { radius: 4 }, collidesWith: tag === 'enemy' ? ['bullet'] : null });
    let hits = 0;
    const hit = (a, b) => {
      hits++;
      a.remove();
      b.remove();
    };
    if (way === 'callback') game.onContact('bullet', 'enemy', hit);
    game.step();
    for (const { a, b } of game.contacts) hit(a, b);
    assert.deepEqual([hits, game.sprites().map((sprite) => sprite.tag)], [1, ['enemy']]);
  }
});

test('contacts begin, stay and end, also by a removal', async () => {
  const game = await createGame();
  game.spawn({ tag: 'plate', shape: box(0, 0, 10, 10) });
  const crate = game.spawn({ tag: 'crate', x: -14, vx: 5, shape: box(0, 0, 5, 5) });
  const log = [];
  game.onContactBegin('crate', 'plate', () => log.push('begin'));
  const stopListening = game.onContact('crate', 'plate', () => log.push('stay'));
  game.onContactEnd('crate', 'plate', (a) => log.push(`end ${a.tag} ${a === crate} ${a.alive}`));
  game.step(5);
  assert.deepEqual(log.splice(0), ['begin', 'stay', 'stay', 'stay', 'end crate true true']);
  stopListening();
  crate.x = 0;
  game.step();
  crate.remove();
  game.spawn({ x: 100 });
  game.step();
  assert.deepEqual(log, ['begin', 'end crate true false']);
});

test("details describe the step's poses, whatever a callback has done since, and survive a snapshot", async () => {
  const game = await createGame();
  const image = game.image(block(8, 8));
  const a = game.spawn({ image });
  const b = game.spawn({ image, x: 5, y: 6 });
  game.onContact('*', '*', () => {
    a.x = 500;
    b.carve(2, 3, 20);
  });
  game.step();
  const details = () => [...game.contacts].map(({ x, y, width, height, area }) => [x, y, width, height, area]);
  const [unread] = game.contacts;
  assert.deepEqual(details(), [[1, 2, 3, 2, 6]]);
  const saved = game.snapshot();
  game.step();
  refuses(game, () => unread.area, 'bad_state', /earlier step/);
  game.restore(saved);
  assert.deepEqual(details(), [[1, 2, 3, 2, 6]]);
});

test('filters work with hundreds of tags, and for sprites spawned before a list named them', async () => {
  const game = await createGame();
  const spawn = (tag, collidesWith) => game.spawn({ tag, collidesWith, x: tag.slice(1) * 2, shape: { radius: 2 } });
  for (let i = 0; i < 300; i++) spawn(`a${i * 10}`);
  for (let i = 0; i < 300; i++) spawn(`b${i * 10}`, [`a${i * 20}`]);
  game.step();
  assert.deepEqual(
    [...game.contacts].map(({ a, b }) => [a.tag, b.tag]),
    [['a0', 'b0']],
  );
});

test('a swept bullet hits a thin line of a mask, unless it is teleported past', async () => {
  const game = await createGame();
  game.spawn({ image: game.image(pixelsOf(...Array(20).fill('....#....'))), x: 100.5 });
  const bullet = game.spawn({ shape: box(-1, -1, 2, 2), vx: 200, swept: true });
  game.step();
  assert.deepEqual(
    [...game.contacts].map((contact) => contact.x),
    [100],
  );
  game.onStep(() => bullet.teleport(0, 0));
  bullet.vx = 0;
  game.step();
  assert.equal(game.contacts.length, 0);
});

test('points, rectangles and rays are exact against masks, and see a write at once', async () => {
  const game = await createGame();
  const ring = game.spawn({ image: game.image(pixelsOf('###', '#.#', '###')), tag: 'ring', scaleX: 10, scaleY: 10 });
  const wall = game.spawn({ x: 50, shape: box(0, -50, 5, 100, 'side') });
  assert.deepEqual([game.queryPoint(0, 0), game.queryRect(-4, -4, 8, 8)], [[], []]);
  assert.deepEqual(game.queryRect(0, 0, 99, 1), [wall, ring]);
  assert.deepEqual(game.queryRect(0, 0, 99, 1, { tags: ['ring'] }), [ring]);
  assert.deepEqual(game.raycast(0, 0, 100, 0), {
    sprite: ring,
    x: 5,
    y: 0,
    distance: 5,
    normal: { x: -1, y: 0 },
    box: '',
  });
  assert.equal(game.raycast(0, 0, 100, 0, { ignore: ring }).box, 'side');
  ring.x = 1010;
  assert.equal(game.queryPoint(1000, 0)[0], ring);
  assert.equal(game.raycast(0, 0, 40, 0), null);
});

test("a callback's exception comes out of step() after the step is whole", async () => {
  const game = await createGame();
  const sprite = game.spawn({ vx: 1 });
  const failure = new RangeError('mine');
  const remove = game.onStep(() => {
    throw failure;
  });
  assert.throws(() => game.step(5), failure);
  assert.deepEqual([game.steps, sprite.x], [1, 1]);
  remove();
  game.onStep(() => game.step());
  assert.throws(() => game.step(), { code: 'bad_state', message: /inside a callback/ });
});

test('a heap of sprites on one spot, or an absurd scale, is a clear error that the game can recover from', async () => {
  const game = await createGame();
  const image = game.image(block(8, 8));
  const heap = Array.from({ length: 50000 }, () => game.spawn({ image }));
  assert.throws(() => game.step(), { code: 'limit' });
  for (const sprite of heap.splice(2)) sprite.remove();
  for (const sprite of heap) sprite.scaleX = sprite.scaleY = 1e12;
  assert.throws(() => heap[0].overlap(heap[1]), { code: 'limit' });
  heap[0].scaleX = 0;
  heap[1].scaleX = heap[1].scaleY = 1;
  game.step();
  assert.equal(game.contacts.length, 0);
});
