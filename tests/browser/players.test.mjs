// Several players at one machine. No browser lets a test plug in a gamepad, so navigator.getGamepads is stood in for.
/* global game, pads, shaken */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { screenshot } from '../support/browser.mjs';
import { gamePages, until } from '../support/games.mjs';

const open = gamePages();
const element = (more) => `<graze-game ${more} autofocus style="width: 320px"></graze-game>`;

function init() {
  window.shaken = [];
  window.pads = [0, 1].map((index) => ({
    index,
    mapping: 'standard',
    axes: [0, 0, 0, 0],
    buttons: Array.from({ length: 17 }, () => ({ value: 0, pressed: false })),
    vibrationActuator: { playEffect: async (_, { strongMagnitude }) => shaken.push([index, strongMagnitude]) },
  }));
  navigator.getGamepads = () => pads;
}

test('keys go by their half, and a pad is unplugged, comes back and rumbles', async (t) => {
  const { page, errors } = await open(t, element('src="empty.js" players="2"'), { init });
  const lefts = (values) =>
    until(page, (values) => values.every((value, i) => game.player(i).actions.value('left') === value), values);
  await page.evaluate(() => game.start());
  await page.keyboard.down('KeyA');
  await lefts([1, 0]);
  await page.keyboard.up('KeyA');
  await page.keyboard.down('ArrowLeft');
  await lefts([0, 1]);
  await page.keyboard.up('ArrowLeft');

  await page.evaluate(() => (pads[1].axes[0] = -1));
  await lefts([0, 1]);
  await page.evaluate(() => (window.unplugged = pads.pop()));
  await lefts([0, 0]);
  await until(page, () => !game.player(1).connected);
  await page.evaluate(() => pads.push(window.unplugged));
  await lefts([0, 1]);
  assert.deepEqual(await page.evaluate(() => (game.player(1).rumble(0.5), [game.player(1).connected, shaken])), [
    true,
    [[1, 0.5]],
  ]);
  assert.deepEqual(errors, []);
});

test('a split screen shows each player their own part of the world', async (t) => {
  const { page } = await open(t, element('src="empty.js" players="2"'));
  await page.evaluate(() => {
    game.splitScreen = true;
    ['#f00', '#0f0'].forEach((color, i) =>
      game.player(i).camera.follow(game.spawn({ x: 5000 * i, y: 0, color, shape: { radius: 9 } })),
    );
    game.step();
    game.draw();
  });
  const picture = await screenshot(page.locator('canvas'));
  assert.deepEqual(
    [picture.pixel(80, 90), picture.pixel(240, 90)],
    [
      [255, 0, 0, 255],
      [0, 255, 0, 255],
    ],
  );
});

test('the fighting game is played with two pads', async (t) => {
  const { page, errors } = await open(t, element('src="examples/duel/duel.js"'), { init });
  const press = async (pad, button) => {
    for (const value of [1, 0]) {
      const steps = await page.evaluate(
        ([pad, button, value]) => ((pads[pad].buttons[button].value = value), game.steps),
        [pad, button, value],
      );
      await until(page, (steps) => game.steps > steps + 3, steps);
    }
  };
  await page.evaluate(() => (game.step(), game.start()));
  for (const pad of [1, 0, 0]) await press(pad, 2);
  await page.evaluate(() => game.step(100));
  // The pad that joined second has the dragon, whose fire shakes the other.
  await press(0, 1);
  await until(page, () => shaken.length > 0);
  assert.deepEqual(await page.evaluate(() => shaken), [[1, 0.5]]);
  assert.deepEqual(errors, []);
});
