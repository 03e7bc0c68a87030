// The options of spawning.
import type { Image } from './assets';
import type { MoverOptions, Response, Solid } from './mover';
import type { Blend, TextStyle } from './pen';
import type { Sprite } from './sprite';
import type { Color, Shape } from './types';

/** Each is also a property of the sprite, which says what it does. */
export interface SpriteOptions {
  image?: Image | null;
  frame?: number | string;
  /** A clip to play. */
  clip?: string;
  x?: number;
  y?: number;
  angle?: number;
  scaleX?: number;
  scaleY?: number;
  originX?: number;
  originY?: number;
  parent?: Sprite | null;
  vx?: number;
  vy?: number;
  spin?: number;
  z?: number;
  visible?: boolean;
  alpha?: number;
  tint?: Color;
  color?: Color | null;
  blend?: Blend;
  fixed?: boolean;
  tag?: string;
  shape?: Shape;
  alphaThreshold?: number;
  collidesWith?: readonly string[] | null;
  swept?: boolean;
  draggable?: boolean;
  mover?: MoverOptions;
  solid?: Solid;
  response?: Response;
  gravity?: number;
  mass?: number;
  restitution?: number;
  parallax?: number;
  text?: string;
  textStyle?: TextStyle;
  data?: unknown;
}
