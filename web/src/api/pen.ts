// Text and shapes that are only seen: none of them collides. See cpp/src/host/script/drawing.cpp.
import { InputDevice } from '../core.generated.ts';
import type { Core } from '../wasm/core.ts';
import type { Image } from './assets.ts';
import type { Color, Point } from './types.ts';
import type { Align, Blend } from './types.generated';

export interface TextStyle {
  /** A CSS font family, which the page provides. */
  font?: string;
  /** From `game.font()`. It takes the place of `font`, `size` and `bold`. */
  bitmapFont?: Image | null;
  size?: number;
  bold?: boolean;
  align?: Align;
  /** Lines longer than this are wrapped, unless it is 0. */
  wrap?: number;
}

/** A string, or parts of which some have a colour of their own. */
export type Spans = string | readonly (string | { text: string; color?: Color })[];

export interface PenStyle {
  /** White by default. */
  color?: Color;
  /** The width of an outline; at 0 a shape is filled, and a line is one pixel wide. */
  thickness?: number;
  /** In the view's own pixels, wherever the camera is. */
  fixed?: boolean;
  blend?: Blend;
  /** Its place among the sprites. Without one, it is in front of them all. */
  z?: number;
  alpha?: number;
  /** Scale and angle act about the point that it is drawn at. `scale` is for both ways. */
  scale?: number;
  scaleX?: number;
  scaleY?: number;
  angle?: number;
  /** The part of a rectangle or an image that is at that point, as fractions of its size. 0 unless given. */
  originX?: number;
  originY?: number;
}

const deviceNames = {
  [InputDevice.Keyboard]: 'keyboard',
  [InputDevice.Gamepad]: 'gamepad',
  [InputDevice.Touch]: 'touch',
} as const;

/** Draws for one frame, from `game.onDraw()`, or into a surface. */
export class Pen {
  readonly #core: Core;

  /** @internal */
  constructor(core: Core) {
    this.#core = core;
  }

  /** What the player used last, for naming its controls. Only the pen tells, since no rule may depend on it. */
  get device(): 'keyboard' | 'gamepad' | 'touch' {
    return deviceNames[this.#core.call<InputDevice>('penDevice')];
  }

  rect(x: number, y: number, width: number, height: number, style?: PenStyle): void {
    this.#core.call('penRect', x, y, width, height, style);
  }

  circle(x: number, y: number, radius: number, style?: PenStyle): void {
    this.#core.call('penCircle', x, y, radius, style);
  }

  line(x1: number, y1: number, x2: number, y2: number, style?: PenStyle): void {
    this.#core.call('penLine', x1, y1, x2, y2, style);
  }

  /** Its points count from (x, y). It may be concave, but must not cross itself. */
  polygon(x: number, y: number, points: readonly Point[], style?: PenStyle): void {
    this.#core.call('penPolygon', x, y, points, style);
  }

  /** `y` is its top, and `x` its left, middle or right, as it is aligned. */
  text(text: Spans, x: number, y: number, style?: TextStyle & Omit<PenStyle, 'thickness'>): void {
    this.#core.call('penText', text, x, y, style);
  }

  /** With its top left at the point, tinted by the style's colour. */
  image(
    image: Image,
    x: number,
    y: number,
    style?: { frame?: number; smooth?: boolean } & Omit<PenStyle, 'thickness'>,
  ): void {
    this.#core.call('penImage', image, x, y, style);
  }
}
