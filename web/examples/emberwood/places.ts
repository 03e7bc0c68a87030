// The wood and the cave: a scene each, filled from the objects of its map.
import type { MapObject } from 'graze';
import { stepDialogue } from './dialogue.ts';
import { spawnEnemy, stepEnemies } from './enemies.ts';
import { spawnHero, stepHero } from './hero.ts';
import { drawHud } from './hud.ts';
import { stepPause } from './pause.ts';
import { spawnChest, tellOfDarkness } from './quest.ts';
import { saveQuest } from './saving.ts';
import { spawnScenery } from './scenery.ts';
import type { Door, Kit } from './state.ts';

const moods = {
  wood: { ambient: '#d8c8d8', pitch: 1 },
  cave: { ambient: '#1a1834', pitch: 0.75 },
};
type Place = keyof typeof moods;

/** Shows a place with nobody in it but the keeper. */
export function showPlace(kit: Kit, place: Place) {
  const { game, maps, sounds } = kit;
  const level = game.addMap(maps[place], { solid: ['cliff'], ySort: ['props'] });
  game.background = maps[place].background;
  game.ambient = moods[place].ambient;
  game.camera.bounds = level.bounds;
  game.music(sounds.theme, { pitch: moods[place].pitch, volume: 0.7, fade: 40 });
  for (const object of level.objects) spawnScenery(kit, object);
  return level;
}

function spawnDoor({ game }: Kit, { name, x, y, width, height }: MapObject) {
  game.spawn({ tag: 'door', x, y, shape: { boxes: [{ width, height }] }, data: { to: name } });
}

function enter(kit: Kit, place: Place) {
  const { state } = kit.game;
  for (const object of showPlace(kit, place).objects) {
    if (object.type === 'entry' && object.name === state.entry) spawnHero(kit, object);
    if (object.type === 'enemy') spawnEnemy(kit, object);
    if (object.type === 'chest') spawnChest(kit, object, `${place} ${object.id}`);
    if (object.type === 'door') spawnDoor(kit, object);
  }
  if (place === 'cave' && !state.hasTorch) tellOfDarkness(kit);
  if (state.entry !== 'start') saveQuest(kit);
}

function step(kit: Kit) {
  const { hero, dialogue } = kit.game.state;
  if (dialogue) return stepDialogue(kit, dialogue);
  stepPause(kit);
  if (!hero || kit.game.paused) return;
  stepEnemies(kit, hero);
  stepHero(kit, hero);
}

export function setUpPlaces(kit: Kit) {
  const { game } = kit;
  for (const place of ['wood', 'cave'] as const) {
    game.scene(place, { enter: () => enter(kit, place), step: () => step(kit), draw: (pen) => drawHud(kit, pen) });
  }
  game.onHit('hero', 'body', 'door', '*', (_hero, door: Door) => {
    if (game.state.health === 0) return;
    // Each entry is named after the place that it is reached from.
    game.state.entry = game.currentScene;
    game.go(door.data.to, { fade: 20 });
  });
}
