// What stands behind a game on a page: its wasm instance, its frame loop, and all that must go when it does.
import type { AttachedInput } from '../input/index.ts';
import { type Progress, baseUrl } from '../loading/fetch.ts';
import { Loop, type Playable } from './loop.ts';
import type { Overlay, Tuned } from './overlay-hook.ts';
import type { ConnectedPage } from '../page/index.ts';
import type { Renderer } from '../render/index.ts';
import type { Saves } from './saves.ts';
import type { Core } from '../wasm/core.ts';

export interface GameOptions {
  /** Without one, the game is headless. */
  canvas?: HTMLCanvasElement | OffscreenCanvas;
  /** The size of the view, in the game's pixels: 320 by 180 unless given. */
  width?: number;
  height?: number;
  seed?: number;
  /** Loads the build that has the tuning overlay. */
  tune?: boolean;
  /** By default, WebGL2 where there is one. */
  renderer?: 'webgl2' | 'canvas2d';
  /** Where paths count from. It counts from the page or, in Node, the working directory, which is also the default. */
  base?: string | URL;
  /** The name that stored values and saves are kept under. By default they go by the game's address. */
  store?: string;
  /** From 1, the default, to 8. */
  players?: number;
}

/** A match, as its game's session drives it. */
export interface Joined {
  setAway(isAway: boolean): void;
  /** After each step. */
  catchUp(): void;
  leave(): void;
}

/** What an element tells the game that it holds. */
export interface Placement {
  /** The game's module, which loads resolve against and which names its stored values. */
  src?: string;
  /** The element's, which names them where there is no module. */
  id?: string;
  /** Takes the focus and the input in place of the canvas. */
  surface?: HTMLElement;
  progress?: Progress;
  emit?: (name: string, detail: unknown) => void;
  /** Told of an error that stopped the game, which is otherwise an uncaught one. */
  report?: (error: unknown) => void;
}

export class Session implements Playable, Tuned {
  readonly width: number;
  readonly height: number;
  readonly canvas: HTMLCanvasElement | undefined;
  readonly surface: HTMLElement | undefined;
  readonly base: string | undefined;
  renderer: Renderer | undefined;
  input: AttachedInput | undefined;
  page: ConnectedPage | undefined;
  saves!: Saves;
  match: Joined | undefined;
  /** Peers whose pages give another are refused. */
  identity = '';
  /** Whether its loop takes steps. */
  isPlaying = false;
  overlay: Overlay | undefined;
  /** Waits for the first start, step or draw, by when the game has set itself up. */
  attachOverlay: (() => Overlay) | undefined;
  onStart: (() => void) | undefined;
  onFirstStep: (() => void) | undefined;
  restored = false;
  /** Whether it has been started. It still waits while it is held or its page is hidden. */
  running = false;
  destroyed = false;

  readonly #loop = new Loop(this);
  readonly #cleanups: (() => void)[] = [];
  readonly #report: Placement['report'];
  readonly #holds = new Set<string>();
  #check = false;

  constructor(
    readonly core: Core,
    options: GameOptions,
    placement: Placement,
  ) {
    this.width = core.exports.view_size(0);
    this.height = core.exports.view_size(1);
    // The parts that need an element look for its ownerDocument first.
    this.canvas = options.canvas as HTMLCanvasElement | undefined;
    this.surface = placement.surface ?? this.canvas;
    this.base = placement.src ?? (options.base === undefined ? undefined : baseUrl(options.base).href);
    this.#report = placement.report;
    const owner = this.canvas?.ownerDocument;
    owner?.addEventListener('visibilitychange', this.#update);
    this.onDestroy(() => owner?.removeEventListener('visibilitychange', this.#update));
  }

  get check(): boolean {
    return this.#check;
  }

  set check(on: boolean) {
    this.core.call('setCheck', on);
    this.#check = on;
  }

  /** Cleanups run in reverse order, while the core still works. */
  onDestroy(cleanup: () => void): void {
    this.#cleanups.push(cleanup);
  }

  /** Call it before a start, step or draw. */
  begin(): void {
    const attach = this.attachOverlay;
    this.attachOverlay = undefined;
    if (!attach) return;
    const overlay = (this.overlay = attach());
    this.onDestroy(() => overlay.destroy());
  }

  start(): void {
    this.begin();
    this.run(true);
  }

  run(running: boolean): void {
    this.running = running;
    if (running) this.onStart?.();
    this.#update();
  }

  /** It waits while it is held for any reason. */
  hold(held: boolean, reason = ''): void {
    this.#holds[held ? 'add' : 'delete'](reason);
    this.#update();
  }

  step(): void {
    this.onFirstStep?.();
    this.onFirstStep = undefined;
    this.page?.refreshStore();
    this.match?.setAway(false);
    try {
      this.core.run('step');
    } finally {
      this.match?.catchUp();
      this.saves.catchUp();
    }
  }

  noteRestore(): void {
    this.restored = true;
    if (this.canvas) this.requestDraw();
  }

  draw(blend: number): void {
    try {
      this.renderer?.prepare();
      if (!this.destroyed) this.core.run('runDrawCallbacks');
      this.renderer?.draw(blend);
      this.overlay?.draw(blend);
    } catch (error) {
      // A draw callback may have destroyed the game under the renderer.
      if (!this.destroyed) throw this.core.explain(error);
    }
  }

  readonly requestDraw = (): void => this.#loop.requestDraw();

  /** Stops the game and reports the error. */
  readonly fail = (thrown: unknown): void => {
    if (this.destroyed) return;
    const error = this.core.explain(thrown);
    this.run(false);
    this.overlay?.report(error);
    if (this.#report) return this.#report(error);
    queueMicrotask(() => {
      throw error;
    });
  };

  destroy(): void {
    if (this.destroyed) return;
    this.destroyed = true;
    this.match?.leave();
    for (const cleanup of this.#cleanups.splice(0).reverse()) {
      try {
        cleanup();
      } catch (error) {
        // After a crash, whatever calls the core fails. The rest must still be freed.
        if (!this.core.destroyed) console.error(error);
      }
    }
    this.core.destroy();
    this.renderer =
      this.input =
      this.page =
      this.overlay =
      this.attachOverlay =
      this.onStart =
      this.onFirstStep =
        undefined;
    this.run(false);
  }

  readonly #update = (): void => {
    const playing = this.running && !this.#holds.size && !this.canvas?.ownerDocument?.hidden && !this.core.destroyed;
    if (playing !== this.isPlaying) this.match?.setAway(!playing);
    this.isPlaying = playing;
    this.#loop.play(playing);
    this.page?.update(playing);
  };
}
