// One of a game's players.
import type { Core } from '../wasm/core.ts';
import type { Camera } from './camera.ts';
import { Actions, Pointer } from './input.ts';

export class Player {
  readonly actions: Actions;
  readonly pointer: Pointer;
  readonly #core: Core;

  /** @internal */
  constructor(
    core: Core,
    readonly index: number,
  ) {
    this.#core = core;
    this.actions = new Actions(core, index);
    this.pointer = new Pointer(core, index);
  }

  /** Whether they have a device that is plugged in or, online, are in the match. */
  get connected(): boolean {
    return !!this.#core.exports.playerConnected(this.index);
  }

  /** Whether they are at this machine. Only the picture may depend on it. */
  get local(): boolean {
    return !!this.#core.exports.playerLocal(this.index);
  }

  /** For tests and computer players. An amount from 0 to 1 also serves. It counts from the next step. */
  set(action: string, amount: boolean | number): void {
    this.#core.call('setAction', this.index, action, typeof amount === 'boolean' ? +amount : amount);
  }

  /** Shakes their pad, where the browser can. The strength is from 0 to 1. */
  rumble(strength = 1, steps = 10): void {
    this.#core.call('rumble', this.index, strength, steps);
  }

  /** Frees their devices, for `pressToJoin`. */
  leave(): void {
    this.#core.exports.playerLeave(this.index);
  }
}

export interface GamePlayer extends Player {
  /** See `game.splitScreen`. */
  readonly camera: Camera;
}
