// Fragment shaders, for a sprite or a camera. They change only what is seen.
import { HandleKind } from '../core.generated.ts';
import type { Core } from '../wasm/core';
import { Handle, toWire } from '../wasm/wire';
import { refuseStrayWrites } from './guards';
import { Param } from './param';

/**
 * A number or a switch is a `float`, an array a `vec2` to `vec4`, and a colour, which must be a string, a `vec4`. A
 * parameter is followed as it changes. `{ data }` is the number of that name in the data of the sprite that is being drawn.
 */
export type Uniform =
  number | boolean | readonly number[] | string | Param<number | boolean | string> | { data: string };

export type Uniforms = Readonly<Record<string, Uniform>>;

export interface ShaderOptions {
  /** How many texels past a frame's edges it may draw, as an outline does. */
  margin?: number;
}

/** @internal */
export function uniformsOnWire(core: Core, uniforms: Uniforms | undefined): unknown {
  if (uniforms?.constructor !== Object) return uniforms;
  const onWire = (value: Uniform) => (value instanceof Param ? { param: Param.indexIn(core, value) } : value);
  return Object.fromEntries(Object.entries(uniforms).map(([name, value]) => [name, onWire(value)]));
}

/** Made by `game.shader`. */
export class Shader {
  readonly #handle: Handle;

  /** @internal */
  constructor(core: Core, number: number) {
    this.#handle = new Handle(core, HandleKind.Shader, number);
  }

  /** Gives some of its uniforms other values of the same size. They are neither saved nor rewound. */
  set(uniforms: Uniforms): void {
    const core = this.#handle.owner as Core;
    core.call('setUniforms', this, uniformsOnWire(core, uniforms));
  }

  /** @internal */
  [toWire](): Handle {
    return this.#handle;
  }
}

refuseStrayWrites(Shader, 'a shader', ': call set() to change a uniform');

/** @internal */
export function reviveShaders(core: Core): void {
  const shaders: Shader[] = [];
  core.revivers[HandleKind.Shader] = (number) => (shaders[number] ??= new Shader(core, number));
}
