// Values that a designer can change while the game runs, in the overlay or with a tuning file.
import { ParamKind } from '../core.generated.ts';
import { GrazeError } from '../error';
import type { Core } from '../wasm/core';
import { refuseStrayWrites } from './guards';

export interface ParamOptions {
  /** Its heading in the overlay. */
  group?: string;
}

export interface NumberParamOptions extends ParamOptions {
  min?: number;
  max?: number;
  /** The slider's step. */
  step?: number;
}

/** @internal */
export type ParamReply = [index: number, kind: ParamKind, choices: string[]];

/** A number, a switch, a choice, or a colour as `'#rrggbb'` or `'#rrggbbaa'`. */
export class Param<Value = number | boolean | string> {
  readonly #core: Core;
  readonly #about: ParamReply;

  /** @internal */
  constructor(core: Core, about: ParamReply) {
    this.#core = core;
    this.#about = about;
  }

  /** @internal */
  static indexIn(core: Core, param: Param<unknown>): number {
    if (param.#core !== core) throw new GrazeError('invalid_argument', 'a uniform must be a parameter of this game');
    return param.#about[0];
  }

  get value(): Value {
    const number = this.#core.exports.param_value(this.#about[0]);
    const kind = this.#about[1];
    if (kind === ParamKind.Number) return number as Value;
    if (kind === ParamKind.Toggle) return (number > 0) as Value;
    if (kind === ParamKind.Choice) return this.#about[2][number] as Value;
    return `#${number.toString(16).padStart(8, '0').replace(/ff$/, '')}` as Value;
  }

  set value(value: Value) {
    this.#core.call('setParam', this.#about[0], value);
  }
}

refuseStrayWrites(Param, 'a parameter');
