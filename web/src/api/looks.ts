// Particles, lights and other things that a sprite can be given to be seen with.
import type { Image } from './assets.ts';
import type { Color } from './types.ts';
import type { Blend } from './types.generated';

export interface BurstOptions {
  x?: number;
  y?: number;
  count?: number;
  /** Without one, the particles are squares. A sheet's frames play once over a particle's life. */
  image?: Image | null;
  color?: Color;
  /** The side of a square. */
  size?: number;
  /** What a particle has turned to by the end of its life. */
  endColor?: Color | null;
  /** An image is scaled as a square would be. */
  endSize?: number | null;
  /** The most that a particle starts with. */
  speed?: number;
  angle?: number;
  spread?: number;
  gravity?: number;
  /** In steps: the longest that a particle lives. */
  life?: number;
  blend?: Blend;
  z?: number;
}

/** Its `x`, `y`, `z` and `angle` count from the sprite's. */
export interface Emitter extends Omit<BurstOptions, 'count'> {
  /** Particles a step, 1 unless given. It may be a fraction. */
  rate?: number;
}

/** It shows where `game.ambient` is darker than white. */
export interface Light {
  /** In the world's pixels, whatever the sprite's scale. 64 unless given. */
  radius?: number;
  /** Its alpha is its strength. */
  color?: Color;
  /** Whether solid tiles, and sprites that cast shadows, stop it. */
  shadows?: boolean;
  /** From 0 to 1: the part of its radius, and of a cone's width, over which it fades. 0.75 unless given. */
  softness?: number;
  /** The middle of a cone, from the sprite's own angle. */
  angle?: number;
  /** The width of a cone, in degrees. */
  spread?: number;
  /** From the sprite's origin. */
  x?: number;
  y?: number;
}

/** Draws a frame at another size, with its corners as they are and the rest stretched. */
export interface NineSlice {
  width: number;
  height: number;
  /** The widths of the borders. Each is a third of the frame unless given. */
  left?: number | null;
  top?: number | null;
  right?: number | null;
  bottom?: number | null;
}

/** Fills a rectangle with copies of a frame. */
export interface Repeat {
  width: number;
  height: number;
  /** How far the copies are scrolled. Only the picture moves. */
  x?: number;
  y?: number;
}

/** @internal Options as they were read, in which setting one sets them all again. */
export function writtenThrough<Options extends object>(
  read: () => Options | null,
  write: (options: Options) => void,
): Options | null {
  const first = read();
  return (
    first &&
    new Proxy(first, {
      set(target, name, value) {
        write({ ...(read() ?? target), [name]: value as unknown });
        Object.assign(target, read());
        return true;
      },
    })
  );
}
