// The player's input, as it was latched at the start of the step. See cpp/src/host/runtime/input_api.cpp.
import { SignalBit, fullPush } from '../core.generated.ts';
import { GrazeError } from '../error';
import { controlOf } from '../input/controls';
import type { Core } from '../wasm/core';
import type { Sprite } from './sprite';

const noPlayer = -1;

function checked(button: number): number {
  if ([0, 1, 2].includes(button)) return button;
  throw new GrazeError('invalid_argument', `button must be 0, 1 or 2, not ${String(button)}`);
}

function has(core: Core, code: string, bit: SignalBit): boolean {
  return (core.exports.readControl(controlOf(core, code)) & bit) !== 0;
}

/** Codes name physical keys, as `KeyboardEvent.code` does, and the controls of gamepads and touch screens. */
export class Keyboard {
  readonly #core: Core;

  /** @internal */
  constructor(core: Core) {
    this.#core = core;
  }

  /** Whether it is down in this step. */
  key(code: string): boolean {
    return has(this.#core, code, SignalBit.Down);
  }

  /** Whether it went down since the step before. */
  pressed(code: string): boolean {
    return has(this.#core, code, SignalBit.Pressed);
  }

  released(code: string): boolean {
    return has(this.#core, code, SignalBit.Released);
  }

  /** Does what the page's events do. It counts from the next step. */
  set(code: string, down: boolean): void {
    this.#core.call('holdControl', code, down);
  }
}

/** The mouse, a pen or the first finger. Buttons are 0 (main), 1 (middle) and 2 (secondary). */
export class Pointer {
  readonly #core: Core;
  readonly #player: number;

  /** @internal */
  constructor(core: Core, player = noPlayer) {
    this.#core = core;
    this.#player = player;
  }

  /** In the world. */
  get x(): number {
    return this.#core.exports.readPointer(0, this.#player);
  }

  get y(): number {
    return this.#core.exports.readPointer(1, this.#player);
  }

  /** In the view. */
  get screenX(): number {
    return this.#core.exports.readPointer(2, this.#player);
  }

  get screenY(): number {
    return this.#core.exports.readPointer(3, this.#player);
  }

  /** How far the wheel has turned down since the step before, in notches. */
  get wheel(): number {
    return this.#core.exports.readWheel(0, this.#player);
  }

  /** The same, to the right. */
  get wheelX(): number {
    return this.#core.exports.readWheel(1, this.#player);
  }

  /** The draggable sprite that it holds, up to and including the step in which it lets go. */
  get dragging(): Sprite | null {
    return this.#core.call('dragging', this.#player);
  }

  down(button = 0): boolean {
    return this.#has(button, SignalBit.Down);
  }

  pressed(button = 0): boolean {
    return this.#has(button, SignalBit.Pressed);
  }

  released(button = 0): boolean {
    return this.#has(button, SignalBit.Released);
  }

  /** Does what the page's events do. It counts from the next step. */
  move(screenX: number, screenY: number): void {
    this.#core.call('movePointer', this.#player, screenX, screenY);
  }

  set(button: number, down: boolean): void {
    this.#core.call('holdButton', this.#player, checked(button), down);
  }

  scroll(wheel: number, wheelX?: number): void {
    this.#core.call('scrollPointer', this.#player, wheel, wheelX);
  }

  #has(button: number, bit: SignalBit): boolean {
    return (this.#core.exports.readButton(checked(button), this.#player) & bit) !== 0;
  }
}

/**
 * Names for what the player means, each bound to keys, gamepad buttons, sticks and touch controls.
 * `left`, `right`, `up`, `down`, `jump` and `run` exist from the start, and the movers follow them.
 */
export class Actions {
  readonly #core: Core;
  readonly #player: number;

  /** @internal */
  constructor(core: Core, player: number) {
    this.#core = core;
    this.#player = player;
  }

  /** Makes the action, or replaces its codes. The first player's serve all who have none of their own. */
  bind(action: string, codes: readonly string[]): void {
    this.#core.call('bindAction', this.#player, action, codes);
  }

  codes(action: string): string[] {
    return this.#core.call('actionCodes', this.#player, action);
  }

  down(action: string): boolean {
    return (this.#read(action) & SignalBit.Down) !== 0;
  }

  /** Whether it went from no control held to some. */
  pressed(action: string): boolean {
    return (this.#read(action) & SignalBit.Pressed) !== 0;
  }

  released(action: string): boolean {
    return (this.#read(action) & SignalBit.Released) !== 0;
  }

  /** From 0 to 1: how far a stick or trigger is pushed. */
  value(action: string): number {
    return Math.floor(this.#read(action) / SignalBit.Push) / fullPush;
  }

  // An action's number is not kept, since a restore can change it.
  #read(action: string): number {
    return this.#core.exports.readAction(this.#core.call<number>('actionOf', action), this.#player);
  }
}
