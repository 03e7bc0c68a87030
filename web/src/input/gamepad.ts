// Gamepads with the standard mapping. Whose each one is, is decided in cpp/src/input/seating.h.
import { firstPadControl, maxPads } from '../core.generated.ts';
import { noteGesture } from '../page/speakers';
import type { Core } from '../wasm/core';
import { type Devices, isPadControl } from './controls';

const buttonCount = 17;
let forbidden = false;

function connectedPads(): Gamepad[] {
  try {
    if (!forbidden) return [...navigator.getGamepads()].filter((pad) => pad?.mapping === 'standard') as Gamepad[];
  } catch {
    // By a permissions policy, or because the page is not secure.
    forbidden = true;
  }
  return [];
}

function pushAsOne(devices: Devices, pads: Gamepad[], number: number): void {
  for (let index = 0; index < buttonCount; index++) {
    const amount = Math.max(...pads.map(({ buttons }) => buttons[index]?.value || +!!buttons[index]?.pressed));
    devices.push(firstPadControl + index, amount, number);
    if (amount) noteGesture();
  }
  for (const axis of [0, 2]) {
    const sticks = pads.map(({ axes }) => [axes[axis] ?? 0, axes[axis + 1] ?? 0] as const);
    const furthest = sticks.reduce((a, b) => (Math.hypot(...b) > Math.hypot(...a) ? b : a));
    devices.tilt(firstPadControl + buttonCount + axis * 2, ...furthest, number);
  }
}

export class Gamepads {
  readonly #core: Core;
  readonly #devices: Devices;
  readonly #isShared: boolean;
  readonly #plugged = new Set<number>();

  constructor(core: Core, devices: Devices) {
    this.#core = core;
    this.#devices = devices;
    this.#isShared = core.exports.playerCount() > 1;
  }

  /** A pad that is unplugged, or that is not for this game now, reads as at rest. A lone player has them all, as one. */
  poll(forThisGame: boolean): void {
    if (this.#isShared) return this.#pollEach(forThisGame);
    const pads = forThisGame ? connectedPads() : [];
    if (pads.length) pushAsOne(this.#devices, pads, 0);
    else this.#devices.release(isPadControl);
  }

  /** `chosen` has a bit for each pad. */
  rumble(chosen: number, strength: number, steps: number): void {
    const effect = { duration: (steps * 1000) / 60, strongMagnitude: strength, weakMagnitude: strength };
    for (const pad of connectedPads()) {
      if (chosen & (1 << pad.index)) pad.vibrationActuator?.playEffect('dual-rumble', effect).catch(() => {});
    }
  }

  #pollEach(forThisGame: boolean): void {
    const pads = connectedPads();
    for (let number = 0; number < maxPads; number++) {
      const pad = pads.find(({ index }) => index === number);
      if (!pad && !this.#plugged.has(number)) continue;
      if (!pad || !forThisGame) this.#devices.release((control, of) => of === number && isPadControl(control));
      this.#plugged[pad ? 'add' : 'delete'](number);
      this.#core.exports.plugPad(number, +!!pad);
      if (pad && forThisGame) pushAsOne(this.#devices, [pad], number);
    }
  }
}
