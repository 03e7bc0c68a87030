// What a map has besides its tiles, whoever is in it: lights, the hearth and its keeper.
import type { Emitter, MapObject, Sprite } from 'graze';
import { colors } from './assets.ts';
import type { Kit } from './state.ts';

export const sparks: Emitter = { angle: -90, spread: 70, size: 1, color: colors.gold, endColor: '#dc6a32', z: 1 };

export const standing = { shape: 'boxes', solid: true, ySort: true } as const;

export function spawnScenery({ game, art }: Kit, { type, x, y }: MapObject) {
  switch (type) {
    case 'hearth':
      return game.spawn({ ...standing, tag: 'hearth', image: art.hearth, clip: 'cold', x, y });
    case 'keeper':
      return game.spawn({ ...standing, tag: 'keeper', image: art.keeper, clip: 'idle', x, y });
    case 'lamp':
      return game.spawn({ x, y, light: { radius: 52, color: '#ffb05090', y: 10 } });
    case 'glow':
      return game.spawn({ x, y, light: { radius: 40, color: '#58b0e0b0', softness: 1 } });
    case 'fireflies':
      return game.spawn({ x, y, emitter: { rate: 0.04, life: 300, speed: 0.25, size: 1, color: '#f4ffa0', z: 1 } });
  }
}

export function lightHearth(hearth: Sprite) {
  hearth.play('lit');
  hearth.light = { radius: 120, color: '#ffa850', softness: 1, y: -16 };
  hearth.emitter = { ...sparks, rate: 0.5, y: -26, speed: 0.7, life: 90 };
}
