// Plain values. Lengths are in pixels, x right and y down; angles are in degrees, clockwise, and 0 faces right.

export interface Point {
  x: number;
  y: number;
}

export interface Rect extends Point {
  width: number;
  height: number;
}

/** `0xffcc00`, `'#fc0'`, `'#ffcc00'`, or `'#ffcc0080'` with an alpha. An opaque one reads back as a number. */
export type Color = number | string;

/** A hitbox: in the image's pixels from its top left or, without an image, offset from the sprite's position. */
export interface Box {
  name?: string;
  x?: number;
  y?: number;
  width: number;
  height: number;
}

/**
 * `'pixels'` are the current frame's opaque ones, and `'boxes'` its own boxes, such as Aseprite's slices. A circle is
 * about the middle of the image. `points` make a convex polygon, placed as boxes are.
 */
export type Shape = 'pixels' | 'boxes' | 'none' | { boxes: Box[] } | { radius: number } | { points: Point[] };

/** What two shapes share. */
export interface Overlap extends Readonly<Rect> {
  readonly area: number;
  /** A unit vector from the first shape towards the second. */
  readonly normal: Readonly<Point>;
  /** How far along the normal they would part. */
  readonly depth: number;
  /** The names of every two boxes that met. A shape without boxes is `''`. */
  readonly boxes: readonly (readonly [string, string])[];
}

/** Whether a sprite stops others. A one-way sprite stops only what comes down on it. */
export type Solid = boolean | 'oneWay';

/** The game's own data, where it has not said what that is. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- its shape is the game's business
export type Untyped = any;

/** A sprite, where the type of a sprite cannot be named. */
export interface Target extends Point {
  readonly alive: boolean;
  readonly tag: string;
}
