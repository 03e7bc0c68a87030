// What the runtime and graze-tune.js, which is downloaded only for tuning, know of each other.
import type { Renderer } from '../render/index.ts';
import type { Core } from '../wasm/core.ts';

/** The game, as the overlay's panels control it. */
export interface Tuned {
  readonly running: boolean;
  check: boolean;
  start(): void;
}

export interface OverlayHost {
  core: Core;
  canvas: HTMLCanvasElement;
  /** What has the focus while the game is played: the canvas, or the element's box around it. */
  surface: HTMLElement;
  renderer: Renderer;
  game: Tuned;
  /** Tells this game from others in the browser's storage. */
  name: string;
  /** Asks for one more frame, even while the game is stopped. */
  requestDraw(): void;
  /** Has the next step take its input from the devices again, after a seek. */
  resync(): void;
}

export interface OverlayState {
  open: boolean;
  focused?: boolean;
  panels?: Uint8Array;
}

export interface Overlay {
  /** Read before each step: 1 for real time, less for slow motion, 0 while paused. */
  readonly speed: number;
  readonly isOpen: boolean;
  /** Called each time that the game has been drawn. */
  draw(blend: number): void;
  /** Told of an error that has stopped the game. */
  report(error: unknown): void;
  /** For the overlay of the game's next version. */
  handOver(): OverlayState;
  takeOver(state: OverlayState, ranAgain: boolean): void;
  destroy(): void;
}

export type AttachOverlay = (host: OverlayHost) => Overlay;
