// Emberwood's rules, and a recorded win.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { beforeEach, test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { autopilot, finishFade, openEmberwood, replayFile, tap } from '../support/emberwood.mjs';

const game = await openEmberwood();
tap(game, 'Enter');
finishFade(game);
const start = game.snapshot();
beforeEach(() => game.restore(start));

/** Removes every enemy but one, and puts that one and the hero at these points. */
function duel(heroAt, enemyAt) {
  const [enemy, ...others] = game.sprites('enemy');
  for (const other of others) other.remove();
  game.state.hero.teleport(...heroAt);
  enemy.teleport(...enemyAt);
  return { hero: game.state.hero, enemy };
}

function stepUntil(condition, most = 600) {
  for (let step = 0; !condition(); step++) {
    assert.ok(step < most, `it never came true that ${condition}`);
    game.step();
  }
}

function readDialogue() {
  for (let press = 0; press < 10 && game.state.dialogue; press++) tap(game, 'Space');
}

function openChest(treasure) {
  const chest = game.sprites('chest').find(({ data }) => data.treasure === treasure);
  game.state.hero.teleport(chest.x, chest.y + 10);
  tap(game, 'Space');
  readDialogue();
}

function goThroughDoor() {
  const { x, y, width } = game.sprites('door')[0].bounds;
  game.state.hero.teleport(x + width / 2, y + 6);
  game.step();
  finishFade(game);
  readDialogue();
}

function choose(entry) {
  [game.focus] = game.sprites(entry);
  tap(game, 'Enter');
  finishFade(game);
}

const openedTreasures = () => game.sprites('open chest').map(({ data, clip }) => `${data.treasure} ${clip}`);

test('the recorded replay plays from the title to a win', async () => {
  // If the game or the runtime's arithmetic has changed, remake it: node tests/support/emberwood.mjs
  const fresh = await openEmberwood();
  fresh.replay(readFileSync(replayFile));
  assert.deepEqual([fresh.currentScene, fresh.state.embers, fresh.state.openedChests.size], ['won', 3, 5]);
});

test('each place remembers its opened chests, which give nothing twice', () => {
  openChest('torch');
  goThroughDoor();
  assert.deepEqual([game.currentScene, openedTreasures()], ['cave', []]);
  openChest('ember');
  goThroughDoor();
  assert.deepEqual([game.currentScene, openedTreasures()], ['wood', ['torch open']]);
  goThroughDoor();
  assert.deepEqual(openedTreasures(), ['ember open']);
  const [chest] = game.sprites('open chest');
  game.state.hero.teleport(chest.x, chest.y + 10);
  tap(game, 'Space');
  assert.equal(game.state.embers, 1);
});

test("an enemy comes round the ruin's wall, by its gate", () => {
  const { enemy } = duel([208, 364], [160, 364]);
  let lowest = 0;
  stepUntil(() => ((lowest = Math.max(lowest, enemy.y)), game.state.health < 4));
  assert.ok(lowest > 400, `it came down to ${lowest}`);
});

test('a blow flashes, stops the world for a moment, knocks back, and counts once', () => {
  const { enemy } = duel([352, 300], [352, 318]);
  tap(game, 'Space');
  stepUntil(() => enemy.data.health === 1, 5);
  const { y } = enemy;
  game.step(3);
  assert.deepEqual([game.timeScale, enemy.y, enemy.flash], [0, y, 0xffffff]);
  game.step(16);
  assert.deepEqual([game.timeScale, enemy.flash, enemy.data.health], [1, null, 1]);
  assert.ok(enemy.y > y + 8, `it went from ${y} to ${enemy.y}`);
});

test('the keeper is typed out while the world waits', () => {
  const { enemy } = duel([316, 298], [360, 320]);
  tap(game, 'Space');
  const { x } = enemy;
  game.step(10);
  assert.deepEqual([game.state.dialogue.line.visibleCharacters, enemy.x], [10, x]);
  readDialogue();
  game.step(10);
  assert.ok(enemy.x < x);
});

test('a hero who loses tries again with what had been found', () => {
  openChest('torch');
  stepUntil(() => game.currentScene === 'lost', 2000);
  finishFade(game);
  choose('Try again');
  assert.deepEqual([game.currentScene, game.state.health, openedTreasures()], ['wood', 4, ['torch open']]);
});

test('a pad works the pause menu', () => {
  for (const code of ['PadStart', 'PadDown', 'StickDown', 'PadDown', 'PadSouth']) tap(game, code);
  assert.deepEqual([game.paused, game.focus.tag, game.focus.frame, game.effectsVolume], [true, 'Effects', 1, 0.75]);
});

test('a game that is saved from the pause menu continues from the title', async () => {
  openChest('heart');
  game.state.hero.teleport(340, 310);
  tap(game, 'Escape');
  choose('Save');
  await setImmediate();
  game.state.hero.teleport(360, 300);
  tap(game, 'Escape');
  choose('Quit');
  assert.deepEqual([game.currentScene, game.focus.tag], ['title', 'Continue']);
  choose('Continue');
  await setImmediate();
  const { hero, maxHealth } = game.state;
  assert.deepEqual([game.currentScene, game.paused, hero.x, maxHealth], ['wood', false, 340, 5]);
  assert.deepEqual(openedTreasures(), ['heart open']);
});

test('menus, fights, dialogue and both places pass check mode', (t) => {
  game.check = true;
  t.after(() => (game.check = false));
  tap(game, 'Escape');
  choose('Music');
  choose('Save');
  autopilot(game, 500);
  goThroughDoor();
  autopilot(game, 300);
  assert.deepEqual([game.currentScene, game.state.hasTorch, game.musicVolume], ['cave', true, 0.75]);
});
