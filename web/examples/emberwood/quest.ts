// What the hero can use, and what is said about it: chests, the keeper and the hearth.
import type { MapObject, Spans, Sprite } from 'graze';
import { colors } from './assets.ts';
import { say } from './dialogue.ts';
import { giveTorch } from './hero.ts';
import { lightHearth, standing } from './scenery.ts';
import { EMBERS_NEEDED, type Chest, type Hero, type Kit, type State } from './state.ts';

const REACH = 14;

const bright = (text: string) => ({ text, color: colors.ember });

export function spawnChest({ game, art }: Kit, { name, x, y }: MapObject, id: string) {
  const isOpen = game.state.openedChests.has(id);
  game.spawn<Chest['data']>({
    ...standing,
    tag: isOpen ? 'open chest' : 'chest',
    image: art.chest,
    clip: isOpen ? 'open' : 'shut',
    x,
    y,
    castsShadow: true,
    data: { id, treasure: name },
  });
}

function openChest(kit: Kit, hero: Hero, chest: Chest) {
  const { game, sounds } = kit;
  const { state } = game;
  state.openedChests.add(chest.data.id);
  chest.tag = 'open chest';
  chest.play('open');
  game.play(sounds.treasure);
  game.burst({ x: chest.x, y: chest.y - 8, angle: -90, spread: 100, gravity: 0.05, color: colors.gold, z: 1 });

  if (chest.data.treasure === 'torch') {
    state.hasTorch = true;
    giveTorch(kit, hero);
    say(kit, ['You found the ', bright('torch'), '! Now for the cave, in the cliff to the north-east.']);
  } else if (chest.data.treasure === 'heart') {
    state.health = ++state.maxHealth;
    say(kit, ['You found a ', bright('heart of oak'), '! You feel sturdier.']);
  } else {
    const missing = EMBERS_NEEDED - ++state.embers;
    say(kit, ['You found an ', bright('ember'), missing ? `! ${missing} more to go.` : '! Hurry back to the hearth.']);
  }
}

function advice({ embers, hasTorch }: State): Spans[] {
  if (embers === EMBERS_NEEDED) return [['Hoo, all three! Lay them in the ', bright('hearth'), '.']];
  return [
    ['Hoo! The glooms have stolen the ', bright('three embers'), ' from our hearth, and winter is near.'],
    ['One lies beyond the pond, to the north-west. Two are deep in the ', bright('cave'), '.'],
    hasTorch
      ? 'Mind the Warden, little one.'
      : ['You will need the ', bright('torch'), ' from the ruin, to the south-west.'],
  ];
}

function tendHearth(kit: Kit, hearth: Sprite) {
  const { game, sounds } = kit;
  if (game.state.embers < EMBERS_NEEDED)
    return say(kit, ['The hearth is cold. It needs ', bright('three embers'), '.']);
  lightHearth(hearth);
  game.play(sounds.treasure, { pitch: 0.75 });
  game.go('won', { fade: 70, color: colors.cream });
}

export const tellOfDarkness = (kit: Kit) => say(kit, ['It is pitch dark. If only you had a ', bright('torch'), '...']);

export function thingInReach({ game }: Kit, { x, y }: Hero): Sprite | undefined {
  return game.queryRect(x - REACH, y - REACH, REACH * 2, REACH * 2, { tags: ['chest', 'keeper', 'hearth'] })[0];
}

export function use(kit: Kit, hero: Hero, thing: Sprite) {
  if (thing.tag === 'chest') openChest(kit, hero, thing);
  else if (thing.tag === 'hearth') tendHearth(kit, thing);
  else say(kit, ...advice(kit.game.state));
}
