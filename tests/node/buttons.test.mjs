// Buttons and their focus, hits between named boxes, the wheel, and measuring text.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../dist/graze.js';
import { box } from '../support/pixels.mjs';

function tap(game, code) {
  game.keyboard.set(code, true);
  game.step();
  game.keyboard.set(code, false);
  game.step();
}

/** Two rows of three, named by their places. */
async function keypad() {
  const game = await createGame();
  const pressed = [];
  const keys = [...'abcdef'].map((name, i) =>
    game.spawn({
      x: 40 + (i % 3) * 40,
      y: i < 3 ? 40 : 80,
      shape: box(-15, -15, 30, 30),
      tag: 'key',
      focusable: true,
      fixed: true,
      data: { name },
    }),
  );
  game.onPress('key', (key) => pressed.push(key.data.name));
  return { game, keys, pressed };
}

test('the focus moves by direction, passes hidden buttons, stops at the edge, and works in a pause', async () => {
  const { game, keys, pressed } = await keypad();
  game.paused = true;
  keys[4].visible = false;
  const codes = ['ArrowDown', 'PadRight', 'StickRight', 'KeyD', 'TouchDown', 'ArrowLeft', 'ArrowUp'];
  assert.equal(codes.map((code) => (tap(game, code), game.focus.data.name)).join(''), 'abccfda');
  for (const code of ['Enter', 'PadSouth', 'Space', 'KeyZ']) tap(game, code);
  assert.deepEqual(pressed, ['a', 'a', 'a']);
  keys[0].remove();
  assert.equal(game.focus, null);
  assert.throws(() => (game.focus = game.spawn()), /focusable/);
});

test('the pointer presses by going down and up on the frontmost button, wherever the camera is', async () => {
  const { game, keys, pressed } = await keypad();
  game.camera.x = 5000;
  const drag = (from, to) => {
    for (const [point, down] of [
      [from, true],
      [to, false],
    ]) {
      game.pointer.move(...point);
      game.pointer.set(0, down);
      game.step();
    }
  };
  drag([80, 40], [85, 45]);
  drag([80, 40], [120, 40]);
  drag([0, 0], [40, 40]);
  Object.assign(keys[3], { x: 80, y: 40, z: 1 });
  drag([80, 40], [80, 40]);
  game.spawn({ x: 5000, y: 150, text: 'Quit', tag: 'key', data: { name: 'text' } });
  drag([170, 152], [170, 152]);
  assert.deepEqual([pressed, game.focus], [['b', 'd', 'text'], keys[3]]);
});

test('the key that opens a menu presses nothing in it, and nothing is pressed while a scene fades out', async () => {
  const { game, keys, pressed } = await keypad();
  game.scene('next');
  game.onStep(() => game.keyboard.pressed('Enter') && (game.focus = keys[1]));
  tap(game, 'Enter');
  assert.deepEqual(pressed, []);
  game.go('next', { fade: 10 });
  tap(game, 'Enter');
  assert.deepEqual(pressed, []);
});

test('the key that closes a menu makes no hero jump', async () => {
  const { game, keys } = await keypad();
  game.spawn({ shape: box(-99, 0, 999, 9), solid: true });
  const hero = game.spawn({ shape: box(-4, -8, 8, 8), mover: 'platformer' });
  game.onPress('key', (key) => (key.remove(), (game.paused = false)));
  game.onStep(() => (game.state.presses += game.actions.pressed('jump')));
  Object.assign(game, { paused: true, focus: keys[0], state: { presses: 0 } });
  tap(game, 'Space');
  game.restore(game.snapshot());
  assert.deepEqual([game.paused, game.state.presses, hero.y], [false, 0, 0]);
  tap(game, 'Space');
  assert.ok(game.state.presses === 1 && hero.y < 0);
});

test("a caption does not take its button's click, even from a callback for any tag", async () => {
  const { game, keys, pressed } = await keypad();
  game.spawn({ parent: keys[0], text: 'Hello' });
  game.onPress('*', () => {});
  game.pointer.move(40, 40);
  tap(game, 'PointerMain');
  assert.deepEqual(pressed, ['a']);
});

test('a punch lands once each time, though the two touch all along, and also after a rewind', async () => {
  const game = await createGame();
  const picture = game.image({ width: 20, height: 10, data: new Uint8Array(800).fill(255) });
  const loaded = game.sheet(picture, {
    frameWidth: 10,
    frameHeight: 10,
    boxes: [[{ name: 'body', width: 10, height: 10 }]],
    clips: [{ name: 'punch', frames: [0, 1, 1, 1], steps: 2 }],
  });
  const image = game.sheet(loaded, { boxes: { 1: [{ name: 'fist', x: 10, y: 4, width: 8, height: 2 }] } });
  assert.equal(image.frameCount, 2);
  game.spawn({ x: 4, tag: 'foe', shape: { boxes: [{ name: 'head', y: -5, width: 10, height: 10 }] } });
  game.spawn({ image, clip: 'punch', shape: 'boxes', tag: 'hero' });
  const log = [];
  game.onContactBegin('hero', 'foe', () => log.push('begin'));
  game.onHit('hero', 'fist', 'foe', 'head', (hero, foe, contact) =>
    log.push(`${hero.tag} ${contact.met('fist', 'head')}`),
  );
  game.onHit('foe', '*', '*', 'tail', () => log.push('tail'));
  for (let step = 0; step < 16; step++) (game.step(), game.restore(game.snapshot()));
  assert.deepEqual(log, ['begin', 'hero true', 'hero true']);
  assert.throws(() => game.sheet(loaded, { frameWidth: 5, frameHeight: 5 }), /has 2 frames already/);
  assert.throws(() => game.sheet(loaded, { boxes: { 2: [] } }), /frame/);
  assert.throws(() => game.sheet(loaded, { boxes: { kick: [] } }), { code: 'unknown_name' });
});

test('the wheel adds up until a step, and is recorded', async () => {
  const game = await createGame();
  game.state.turns = [];
  game.onStep(() => game.state.turns.push([game.pointer.wheel, game.pointer.wheelX]));
  game.record();
  game.pointer.scroll(1);
  game.pointer.scroll(0.5, -2);
  game.step(2);
  game.replay(game.recording());
  assert.deepEqual(game.state.turns, [
    [1.5, -2],
    [0, 0],
  ]);
});

test("check mode refuses a step what depends on the visitor's fonts or browser, but not a bitmap font", async () => {
  const game = await createGame();
  const glyphs = game.image({ width: 8, height: 6, data: new Uint8Array(192).fill(255) });
  const bitmapFont = game.font(glyphs, { frameWidth: 4, frameHeight: 6, characters: 'ab', monospace: true });
  const surface = game.surface(4, 4);
  let read = () =>
    assert.deepEqual(game.measureText(['ab', { text: 'a\nb', color: '#f00' }], { bitmapFont }), {
      width: 12,
      height: 12,
    });
  game.onStep(() => read());
  game.onDraw(() => game.measureText('free'));
  game.check = true;
  game.step();
  game.draw();
  read = () => surface.draw((pen) => pen.text('a', game.measureText('a').width * Math.sin(1), 0));
  game.step();
  read = () => game.measureText('hello');
  assert.throws(() => game.step(), /step 3 read measureText, which depends on the visitor's fonts/);
  read = () => game.hasShaders;
  assert.throws(() => game.step(), /hasShaders/);
});
