// The options of playing a clip, and of tweening.
import type { Ease } from './types.generated';

export interface PlayOptions {
  /** By default, as the clip was made. */
  loop?: boolean;
  speed?: number;
  /** Otherwise a clip that is playing already goes on. */
  restart?: boolean;
}

/** The values to reach, and how. */
export interface Tween {
  x?: number;
  y?: number;
  angle?: number;
  scaleX?: number;
  scaleY?: number;
  alpha?: number;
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
