// The options of spawning.
import { Prop } from '../core.generated.ts';
import type { Image } from './assets';
import type { Emitter, Light, NineSlice, Repeat } from './looks';
import type { MoverOptions } from './mover';
import type { Spans, TextStyle } from './pen';
import type { Shader } from './shader';
import type { Sprite } from './sprite';
import type { Shape, Untyped } from './types';
import type { SpriteProperties } from './types.generated';

/** Each is also a property of the sprite, which says what it does. */
export interface SpriteOptions<Data = Untyped> extends Partial<Omit<SpriteProperties, 'frame'>> {
  image?: Image | null;
  frame?: number | string;
  /** A clip to play. */
  clip?: string;
  parent?: Sprite | null;
  tag?: string;
  shape?: Shape;
  collidesWith?: readonly string[] | null;
  mover?: MoverOptions;
  text?: Spans;
  textStyle?: TextStyle;
  label?: string;
  nineSlice?: NineSlice | null;
  repeat?: Repeat | null;
  shader?: Shader | null;
  light?: Light | null;
  emitter?: Emitter | null;
  data?: Data;
}

function commonNumber(key: string): Prop | undefined {
  // Quicker than a table, since keys are compared by identity.
  if (key === 'x') return Prop.X;
  if (key === 'y') return Prop.Y;
  if (key === 'vx') return Prop.Vx;
  if (key === 'vy') return Prop.Vy;
  if (key === 'angle') return Prop.Angle;
  return key === 'spin' ? Prop.Spin : undefined;
}

/**
 * @internal Takes the commonest numbers out, as a property and its value in turn, since they cross quicker without their names.
 * `data` stays in JavaScript.
 */
export function splitOptions(options: unknown, numbers: number[]): unknown {
  if (!isRecord(options)) return options;
  const rest: Record<string, unknown> = {};
  for (const key in options) {
    if (key === 'data' || !Object.prototype.hasOwnProperty.call(options, key)) continue;
    const value = options[key];
    const prop = commonNumber(key);
    if (prop !== undefined && typeof value === 'number') numbers.push(prop, value);
    else if (key === '__proto__') Object.defineProperty(rest, key, { value, enumerable: true });
    else rest[key] = value;
  }
  return rest;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return !!value && (value.constructor === Object || Object.prototype.toString.call(value) === '[object Object]');
}
