// Images whose pixels change, stretched frames, and the other looks as far as they are state.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../dist/graze.js';
import { chance, seeds } from '../support/chance.mjs';

const plain = (width, height, value = 255) => ({ width, height, data: new Uint8Array(width * height * 4).fill(value) });

test('after any updates and rewinds, pixels() and the mask are those of a plain copy', async () => {
  for (const seed of seeds(4)) {
    const { below, pick } = chance(seed);
    const game = await createGame();
    const image = game.image(plain(70, 40));
    const sprite = game.spawn({ image, originX: 0, originY: 0 });
    let copy = plain(70, 40).data;
    const kept = [];
    for (let round = 0; round < 30; round++) {
      const [x, y] = [below(70), below(40)];
      const update = plain(1 + below(70 - x), 1 + below(40 - y), pick([0, 100, 200]));
      image.update({ x, y, ...update });
      for (let row = 0; row < update.height; row++)
        copy.fill(update.data[0], ((y + row) * 70 + x) * 4, ((y + row) * 70 + x + update.width) * 4);
      game.step();
      kept.push([game.snapshot(), copy.slice(), game.hash()]);
      if (!below(3)) {
        const [snapshot, then, hash] = pick(kept);
        game.restore(snapshot);
        copy = then.slice();
        assert.equal(game.hash(), hash);
      }
      assert.deepEqual(new Uint8Array(image.pixels().data), copy);
      for (let probe = 0; probe < 30; probe++) {
        const [column, row] = [below(70), below(40)];
        assert.equal(sprite.hitTestPoint(column + 0.5, row + 0.5, true), copy[(row * 70 + column) * 4 + 3] >= 128);
      }
    }
  }
});

test('images made from the same pixels are updated apart, also in a snapshot of another run', async () => {
  const setUp = async () => {
    const game = await createGame();
    const images = [game.image(plain(2, 2)), game.image(plain(2, 2))];
    return { game, images };
  };
  const { game, images } = await setUp();
  game.state.images = [images[1], images[0]];
  game.spawn({ image: images[1] });
  images[1].update(plain(1, 1, 7));
  const other = await setUp();
  other.game.restore(game.snapshot());
  assert.deepEqual(
    other.images.map((image) => image.pixels().data[0]),
    [255, 7],
  );
  assert.ok([other.game.state.images[0], other.game.sprites()[0].image].every((image) => image === other.images[1]));
  assert.equal(other.game.hash(), game.hash());
});

test('an image that a step makes and updates passes check mode, and comes back with a rewind', async () => {
  const game = await createGame();
  game.onStep(() => {
    game.state.older = game.state.newer;
    game.state.newer = game.image(plain(2, 2));
    game.state.newer.update(plain(1, 1, game.steps));
  });
  game.check = true;
  game.step(3);
  const snapshot = game.snapshot();
  game.step(3);
  game.restore(snapshot);
  assert.deepEqual(
    [game.state.older, game.state.newer].map((image) => image.pixels().data[0]),
    [1, 2],
  );
});

test('a bad update names its fault and changes nothing', async () => {
  const game = await createGame();
  const image = game.image(plain(4, 4));
  const hash = game.hash();
  for (const bad of [
    { ...plain(2, 2), x: 3 },
    { ...plain(2, 2), width: 3 },
    { ...plain(1, 1), frame: 1 },
    { ...plain(1, 1), y: -1 },
    undefined,
  ]) {
    assert.throws(() => image.update(bad), { code: 'invalid_argument' });
  }
  assert.equal(game.hash(), hash);
  assert.throws(() => game.surface(4, 4).pixels(), /surface/);
  assert.throws(() => game.surface(4096, 4), /2048/);
});

test('a nine-slice and a repeat collide as they are shown', async () => {
  const game = await createGame();
  const ring = plain(3, 3);
  ring.data.fill(0, 16, 20);
  const sprite = game.spawn({ image: game.image(ring), originX: 0, originY: 0, nineSlice: { width: 6, height: 4 } });
  const rows = () =>
    [0, 1, 2, 3].map((y) => [0, 1, 2, 3, 4, 5].map((x) => '.#'[+sprite.hitTestPoint(x + 0.5, y + 0.5, true)]).join(''));
  assert.deepEqual(rows(), ['######', '#....#', '#....#', '######']);
  sprite.nineSlice.width = 5;
  game.restore(game.snapshot());
  assert.deepEqual([sprite.bounds.width, rows()[1]], [5, '#...#.']);
  sprite.repeat = { width: 6, height: 4 };
  sprite.nineSlice = null;
  assert.deepEqual(rows(), ['######', '#.##.#', '######', '######']);
  sprite.repeat = null;
  assert.deepEqual(rows(), ['###...', '#.#...', '###...', '......']);
  assert.throws(() => (sprite.repeat = { width: 9000, height: 9000 }), { code: 'limit' });
  assert.throws(() => (sprite.nineSlice = { width: 9 }), /nineSlice.height must be a number/);
});

test('looks read back, take writes to their fields, refuse bad ones, and rewind', async () => {
  const game = await createGame();
  const shader = game.shader('vec4 shade(vec2 uv) { return pixel(uv) * level; }', { level: 1 });
  const sprite = game.spawn({
    light: { radius: 30 },
    emitter: { rate: 2, endColor: '#f00' },
    shader,
    label: 'Lamp',
    text: ['a', { text: 'b', color: '#f00' }],
  });
  game.state.shader = game.camera.shader = shader;
  game.ambient = '#123';
  const before = game.snapshot();
  sprite.light.radius += 5;
  sprite.emitter.rate = 0;
  assert.deepEqual([sprite.light.radius, sprite.emitter.rate, sprite.emitter.endColor], [35, 0, 0xff0000]);
  assert.throws(() => (sprite.light.radius = 5000), /radius/);
  assert.throws(() => (sprite.light.raduis = 1), { code: 'unknown_name' });
  assert.throws(() => (sprite.emitter.rate = 1000), { code: 'limit' });
  assert.throws(() => shader.set({ level: [1, 2] }), /must have 1 numbers, not 2/);
  assert.throws(() => shader.set({ other: 1 }), { code: 'unknown_name' });
  Object.assign(sprite, { light: null, emitter: null, shader: null, label: '', text: '' });
  game.ambient = game.camera.shader = game.state.shader = null;
  game.restore(before);
  assert.deepEqual(
    [sprite.light.radius, sprite.emitter.rate, sprite.label, sprite.text, game.ambient],
    [30, 2, 'Lamp', 'ab', 0x112233],
  );
  assert.ok([sprite.shader, game.camera.shader, game.state.shader].every((each) => each === shader));
});

test('queries, like the picture, put the lower of two sorted sprites in front', async () => {
  const game = await createGame();
  const [low, high] = [5, 0].map((y) => game.spawn({ y, ySort: true, shape: { radius: 20 } }));
  const hat = game.spawn({ parent: high, y: 15, shape: { radius: 20 } });
  const ground = game.spawn({ y: 9, shape: { radius: 20 } });
  assert.deepEqual(
    game.queryPoint(0, 0).map((sprite) => [low, hat, high, ground].indexOf(sprite)),
    [0, 1, 2, 3],
  );
});

test('the pointer goes through the camera whose viewport it is over, and a scene turns that off', async () => {
  const game = await createGame();
  const second = game.cameras[1];
  Object.assign(second, { viewport: { x: 200, y: 0, width: 100, height: 100 }, x: 1000, y: 0, zoom: 2 });
  game.pointer.move(260, 50);
  game.step();
  game.restore(game.snapshot());
  assert.deepEqual([game.pointer.x, second.toScreen(1005, 0)], [1005, { x: 260, y: 50 }]);
  assert.throws(() => (game.camera.surface = game.surface(4, 4)), /first camera/);
  game.scene('next');
  game.go('next');
  assert.deepEqual([game.pointer.x, second.viewport], [260, null]);
});
