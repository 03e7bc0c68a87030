// Controls by number, and what the devices are doing to them. See cpp/src/input/controls.h.
import { InputDevice, firstPadControl, firstTouchControl, fullPush } from '../core.generated.ts';
import type { Core } from '../wasm/core';

const deadZone = 0.2;
const padStride = 1024;
// Every game has the same numbers.
const numbers = new Map<string, number>();

/** Throws for an unknown code. */
export function controlOf(core: Core, code: string): number {
  let control = numbers.get(code);
  if (control === undefined) numbers.set(code, (control = core.call<number>('controlOf', code)));
  return control;
}

export const isPadControl = (control: number) => control >= firstPadControl && control < firstTouchControl;

/** Whether the main pointer is a finger. */
export const hasTouchScreen = () => matchMedia('(pointer:coarse)').matches;

/** Tells the game of changes. The game never reads this: it is what a restored state is put right from. */
export class Devices {
  readonly #core: Core;
  /** By a control's number, plus `padStride` times its pad's. */
  readonly #pushes = new Map<number, number>();
  #point: [number, number] | undefined;

  constructor(core: Core) {
    this.#core = core;
  }

  /** For `pen.device`. */
  use(device: InputDevice): void {
    if (!this.#core.destroyed) this.#core.exports.setInputDevice(device);
  }

  /** The amount is from 0 to 1. */
  push(control: number, amount: number, pad = 0): void {
    const key = control + pad * padStride;
    const push = amount > 0 ? Math.round(Math.min(amount, 1) * fullPush) : 0;
    if (push === (this.#pushes.get(key) ?? 0) || this.#core.destroyed) return;
    this.#pushes.set(key, push);
    this.#core.exports.setControl(control, push, pad);
    // A worn stick or trigger drifts a little by itself.
    if (amount > 0.5 && isPadControl(control)) this.use(InputDevice.Gamepad);
  }

  /** Pushes the four controls of a stick. The dead zone is round, so that it bends no direction. */
  tilt(left: number, x: number, y: number, pad = 0): void {
    const length = Math.hypot(x, y);
    const scale = length > deadZone ? (Math.min(length, 1) - deadZone) / (1 - deadZone) / length : 0;
    [-x, x, -y, y].forEach((amount, i) => this.push(left + i, amount * scale, pad));
  }

  /** To sixteenths of the view's pixels, which a replay stores in few bytes. */
  point(x: number, y: number): void {
    this.#point = [Math.round(x * 16) / 16, Math.round(y * 16) / 16];
    this.#core.exports.placePointer(...this.#point);
  }

  release(chosen: (control: number, pad: number) => boolean = () => true): void {
    for (const key of this.#pushes.keys()) {
      const [control, pad] = [key % padStride, Math.floor(key / padStride)];
      if (chosen(control, pad)) this.push(control, 0, pad);
    }
  }

  /** Makes what the next step latches match the devices. It also releases what a script or a snapshot holds. */
  resync(): void {
    if (this.#point) this.point(...this.#point);
    for (let control = 0; this.#core.exports.setControl(control, this.#pushes.get(control) ?? 0, 0);) control++;
    this.#core.exports.refreshPlayers();
  }
}
