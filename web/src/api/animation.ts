// The options of playing a clip, and of tweening.
import type { Color } from './types';
import type { Ease } from './types.generated';

export interface PlayOptions {
  /** By default, as the clip was made. */
  loop?: boolean;
  speed?: number;
  /** Otherwise a clip that is playing already goes on. */
  restart?: boolean;
}

export interface TweenTiming {
  /** 30 unless given. */
  steps?: number;
  delay?: number;
  ease?: Ease;
  /** Goes there and back. */
  yoyo?: boolean;
  loop?: boolean;
  /** Raised at its end, for `game.on`. */
  event?: string;
}

/** The values to reach, and how. */
export interface Tween extends TweenTiming {
  x?: number;
  y?: number;
  angle?: number;
  scaleX?: number;
  scaleY?: number;
  alpha?: number;
  tint?: Color;
  flash?: Color;
  /** Numbers that the sprite's `data` has, by their names. */
  data?: Readonly<Record<string, number>>;
}

export interface CameraTween extends TweenTiming {
  x?: number;
  y?: number;
  zoom?: number;
}
