// Runs a game's steps and draws as the display's frames come. The arithmetic is in host/runtime/frame_clock.h.
import type { Session } from './session.ts';

/** Returns a way to cancel it. Without a display, a timer stands in. */
function nextFrame(callback: (now: number) => void): () => void {
  if (typeof requestAnimationFrame === 'function') {
    const request = requestAnimationFrame(callback);
    return () => cancelAnimationFrame(request);
  }
  const timer = setTimeout(() => callback(performance.now()), 16);
  return () => clearTimeout(timer);
}

export class Loop {
  readonly #session: Session;
  #playing = false;
  #stale = false;
  #cancel: (() => void) | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  play(playing: boolean): void {
    if (playing && !this.#playing) this.#session.core.exports.clock_restart();
    this.#playing = playing;
    this.#schedule();
  }

  /** Draws at the next frame, even if it is not playing. */
  requestDraw(): void {
    this.#stale = true;
    this.#schedule();
  }

  #schedule(): void {
    if ((this.#playing || this.#stale) && !this.#session.core.destroyed) {
      this.#cancel ??= nextFrame(this.#frame);
    } else {
      this.#cancel?.();
      this.#cancel = undefined;
    }
  }

  /** Returns where to draw between the last two steps. */
  #runSteps(now: number): number {
    const session = this.#session;
    const { core, input, page } = session;
    const speed = session.overlay?.speed ?? 1;
    const due = core.exports.clock_advance(now, speed);
    if (speed) {
      if (session.restored) input?.devices.resync();
      session.restored = false;
      input?.poll();
    }
    const start = performance.now();
    // A callback may stop or destroy the game.
    for (let done = 0; done < due && this.#playing; done++) core.run('step');
    if (!this.#playing) return 1;
    if (due) core.exports.clock_measure((performance.now() - start) / due);
    page?.update(speed > 0);
    return core.exports.clock_blend();
  }

  readonly #frame = (now: number): void => {
    this.#cancel = undefined;
    this.#stale = false;
    try {
      this.#session.draw(this.#playing ? this.#runSteps(now) : 1);
    } catch (error) {
      this.#session.fail(error);
    }
    this.#schedule();
  };
}
