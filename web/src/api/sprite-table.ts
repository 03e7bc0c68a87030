// One Sprite object for each sprite, so that they can be compared with === and used as keys.
import { HandleKind } from '../core.generated.ts';
import type { GameData } from '../state';
import type { Core } from '../wasm/core';
import { toWire } from '../wasm/wire';
import { Sprite } from './sprite';
import type { SpriteHome } from './sprite-values';

export class SpriteTable implements SpriteHome {
  readonly editedAddress: number;
  readonly indexedByte: number;
  isDrawing = false;
  readonly #savedTicketPlace: number;
  // By slot.
  readonly #sprites: (Sprite | undefined)[] = [];
  readonly #tickets: number[] = [];
  readonly #places: number[] = [];
  /** Objects whose slot has gone to another sprite, in case a rewind brings theirs back. By ticket. */
  readonly #displaced = new Map<number, WeakRef<Sprite>>();
  readonly #collected = new FinalizationRegistry<number>((ticket) => {
    if (!this.#displaced.get(ticket)?.deref()) this.#displaced.delete(ticket);
  });
  readonly #names = new Map<number, string>();

  constructor(
    readonly core: Core,
    readonly data: GameData,
  ) {
    this.editedAddress = core.exports.edited_address();
    this.#savedTicketPlace = core.exports.saved_ticket_address() / 8;
    this.indexedByte = core.exports.indexed_offset();
    // A ticket that no record holds makes a handle that reads as removed.
    core.revivers[HandleKind.Sprite] = (slot) => (slot < 0 ? new Sprite(this, 0, 0, NaN) : this.get(slot));
  }

  /** The sprite in a slot, which is alive or has just been removed. */
  get(slot: number): Sprite {
    const sprite = this.#sprites[slot];
    if (sprite && this.core.doubles[this.#places[slot]] === this.#tickets[slot]) return sprite;
    return this.#renew(slot);
  }

  /** The same, but only if it is alive. Usually that is known without looking at the object, which is rarely in cache. */
  living(slot: number): Sprite | undefined {
    const known = this.#sprites[slot];
    if (known && this.core.doubles[this.#places[slot]] === this.#tickets[slot]) return known;
    const sprite = this.#renew(slot);
    return sprite.alive ? sprite : undefined;
  }

  /** The object of a living sprite, if it has been made. */
  known(slot: number, ticket: number): Sprite | undefined {
    return this.#tickets[slot] === ticket ? this.#sprites[slot] : undefined;
  }

  whileDrawing(draw: () => void): void {
    const before = this.isDrawing;
    this.isDrawing = true;
    try {
      draw();
    } finally {
      this.isDrawing = before;
    }
  }

  name(name: number): string {
    let text = this.#names.get(name);
    if (text === undefined) this.#names.set(name, (text = this.core.call<string>('nameText', name)));
    return text;
  }

  #renew(slot: number): Sprite {
    const { core } = this;
    // Filled in order, so that the arrays stay dense.
    while (this.#places.length <= slot) {
      this.#places.push(core.exports.sprite_address(this.#places.length) / 8);
      this.#tickets.push(0);
      this.#sprites.push(undefined);
    }
    core.refresh();
    const ticket = Math.abs(core.doubles[this.#places[slot]]);
    const old = this.#sprites[slot];
    const oldTicket = this.#tickets[slot];
    if (old && oldTicket === ticket) return old;
    if (old && oldTicket <= core.doubles[this.#savedTicketPlace] && this.#displaced.get(oldTicket)?.deref() !== old) {
      this.#displaced.set(oldTicket, new WeakRef(old));
      this.#collected.register(old, oldTicket);
    }
    this.#tickets[slot] = ticket;
    // A snapshot from another run may use the same ticket in another slot.
    const kept = this.#displaced.get(ticket)?.deref();

    return (this.#sprites[slot] =
      kept?.[toWire]().id === slot ? kept : new Sprite(this, slot, this.#places[slot], ticket));
  }
}
