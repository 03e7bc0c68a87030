// Does what a game asks of its page. See cpp/src/host/runtime/page.cpp.
import { Standing } from '../core.generated.ts';
import type { Core } from '../wasm/core';
import { GameAudio, type Spare } from './audio';
import { Events } from './events';
import { useSpeakers } from './speakers';
import { Store } from './store';
import type { Playing } from './voice';

export interface PageOptions {
  /** Without one, stored values last only as long as the game. */
  storeName?: string;
  /** What the game's values were kept under before it was given that name. */
  formerName?: string;
  emit?: (name: string, detail: unknown) => void;
  audible: boolean;
}

export interface ConnectedPage {
  readonly audio: GameAudio | undefined;
  /** After each frame's steps, and whenever the game starts, stops, hides or shows. */
  update(running: boolean): void;
  /** Before a step, or a read outside one. */
  refreshStore(): void;
  destroy(): void;
  /** Other files of a sound that is about to be added, in case its own cannot be decoded. */
  offerSpares(path: string, spares: Spare[]): void;
  addSound(path: string, file: Uint8Array): void;
  emitFromScript(name: string, detail: unknown): void;
}

const stepsPerSecond = 60;

export const pages = new WeakMap<Core, ConnectedPage>();

/** Call it before the game's own setup, which may read stored values. */
export function connectPage(core: Core, { storeName, formerName, emit, audible }: PageOptions): ConnectedPage {
  const audio = audible && typeof AudioContext === 'function' ? new GameAudio() : undefined;
  const leaveSpeakers = audio && useSpeakers(() => audio.refresh());
  const events = new Events(core, emit);
  let store: Store | undefined;

  const page: ConnectedPage = {
    audio,
    update(running) {
      if (core.destroyed) return;
      // Stopping comes first, so that music which a rewind brings back does not sound for an instant.
      if (!running) audio?.setRunning(false);
      core.exports.updatePage();
      audio?.setRunning(running);
      audio?.endSustained(running ? core.exports.steps() - 1 : NaN);
    },
    refreshStore() {
      if (store && (core.exports.standing() as Standing) === Standing.Idle) store.refresh();
    },
    destroy() {
      audio?.destroy();
      leaveSpeakers?.();
    },
    offerSpares: (path, spares) => audio?.spares.set(path, spares),
    addSound: (path, file) => audio?.add(path, file),
    emitFromScript: (name, detail) => events.emitFromScript(name, detail),
  };

  const text = (address: number, size: number) => core.text(address, size);
  core.provide({
    addSound: (path, size, file, length) => page.addSound(text(path, size), core.bytes.subarray(file, file + length)),
    playSound: (path, size, volume, pitch, pan, sustains, fade) => {
      const effect: Playing = [text(path, size), volume, pitch, pan];
      if (sustains) audio?.sustain(effect, core.exports.steps(), fade / stepsPerSecond);
      else audio?.play(effect, fade / stepsPerSecond);
    },
    stopSound: (path, size, fade) => audio?.stop(text(path, size), fade / stepsPerSecond),
    setMix: (path, size, volume, pitch, pan, fade, ofMusic, ofEffects) =>
      audio?.setMix([text(path, size), volume, pitch, pan], fade / stepsPerSecond, ofMusic, ofEffects),
    emitEvent: (name, size, detail) => events.pass(text(name, size), detail),
    // Until there are pads.
    rumblePads: () => {},
    keepValue: (key, size, number, string, length) =>
      store?.keep(text(key, size), string ? text(string, length) : number),
  });
  pages.set(core, page);
  page.update(false);
  if (storeName) store = new Store(storeName, formerName, (key, value) => core.call('store', key, value));
  return page;
}
