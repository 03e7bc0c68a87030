// A game's events, on their way to its page. A script's details stay here, as the core may hold an event back.
import type { Core } from '../wasm/core';

/** Those of steps that were taken back are dropped when a later one comes, or when there are this many. */
const mostHeld = 4096;

export class Events {
  readonly #core: Core;
  readonly #emit: ((name: string, detail: unknown) => void) | undefined;
  readonly #details = new Map<number, unknown>();
  #lastTicket = 0;
  #isEmitting = false;

  constructor(core: Core, emit: ((name: string, detail: unknown) => void) | undefined) {
    this.#core = core;
    this.#emit = emit;
  }

  emitFromScript(name: string, detail: unknown): void {
    const ticket = ++this.#lastTicket;
    let isHeld = false;
    this.#details.set(ticket, detail);
    this.#isEmitting = true;
    try {
      isHeld = this.#core.call<boolean>('emit', name, ticket);
    } finally {
      this.#isEmitting = false;
      if (!isHeld) this.#details.delete(ticket);
      if (this.#details.size > mostHeld) this.#details.delete(this.#details.keys().next().value!);
    }
  }

  /** `number` is a C++ game's detail, or a script's ticket. */
  pass(name: string, number: number): void {
    const detail = this.#lastTicket ? this.#details.get(number) : number;
    for (const ticket of this.#isEmitting ? [] : this.#details.keys())
      if (ticket <= number) this.#details.delete(ticket);
    // After the step, so that the page's listeners may do anything to the game.
    if (this.#emit) queueMicrotask(() => this.#emit!(name, detail));
  }
}
