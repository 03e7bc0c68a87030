// Sounds, and events for the page.
import { GrazeError } from '../error';
import { pages } from '../page';
import type { Core } from '../wasm/core';
import type { Point } from './types';

export interface SoundOptions {
  /** From 0 to 4. The default is 1. */
  volume?: number;
  /** From 1/16 to 16. 2 is an octave up, and twice as fast. */
  pitch?: number;
  /** From -1, left, to 1, right. */
  pan?: number;
  /** The steps that it takes to fade in. Music fades the piece before it out as well. */
  fade?: number;
  /** Where an effect is in the world: a point or a sprite. It is panned that way, and quieter the further it is from the camera. */
  at?: Point;
  /** The distance at which it is no longer heard. By default, the width of what the camera sees. */
  range?: number;
}

const loaded = new WeakMap<Core, Map<string, Sound>>();

/** What `game.load` makes of a sound file, for `game.play` and `game.music`. */
export class Sound {
  /** @internal */
  constructor(readonly path: string) {}
}

/** @internal A game's sounds, by their paths. */
export function soundsOf(core: Core): Map<string, Sound> {
  if (!loaded.has(core)) loaded.set(core, new Map());
  return loaded.get(core)!;
}

/** @internal */
export function addSound(core: Core, path: string, file: Uint8Array): Sound {
  pages.get(core)?.addSound(path, file);
  const sound = soundsOf(core).get(path) ?? new Sound(path);
  soundsOf(core).set(path, sound);
  return sound;
}

/** @internal How a sound, or none, crosses the wire. */
export function soundPath(core: Core, sound: Sound | null | undefined): string | null {
  if (sound === null || sound === undefined) return null;
  if (soundsOf(core).get(sound.path) === sound) return sound.path;
  throw new GrazeError('invalid_argument', 'sound must be a sound that this game has loaded');
}
