// A JavaScript game's callbacks. C++ decides which to call, and when.
import { type Imports, Occasion } from '../core.generated.ts';
import { GrazeError } from '../error';
import { Contact, type ContactSource } from './contacts';
import type { Pen } from './pen';
import { unwatched, watchCalls } from './unrepeatable';

type Callback = (...told: unknown[]) => unknown;

export function requireFunction(callback: unknown, name: string): void {
  if (typeof callback !== 'function') throw new GrazeError('invalid_argument', `${name} must be a function`);
}

export class Listeners {
  readonly #listeners = new Map<number, [Occasion, Callback]>();
  readonly #source: ContactSource;
  #count = 0;
  #paint: Callback | undefined;

  constructor(source: ContactSource, pen: Pen, settings: { readonly check: boolean }) {
    this.#source = source;
    const { table } = source;
    const { core } = table;
    const tell: Imports['run_callback'] = (key, a, b, index, flipped, clip, clipSize) => {
      const [occasion, callback] = this.#listeners.get(key)!;
      if (occasion === Occasion.Contact || occasion === Occasion.ContactBegin || occasion === Occasion.Hit) {
        const contact = new Contact(table.get(a), table.get(b), source, source.round, index, flipped);
        callback(contact.a, contact.b, contact);
      } else if (occasion === Occasion.ContactEnd) callback(table.get(a), table.get(b));
      else if (occasion === Occasion.ClipEnd) callback(table.get(a), core.text(clip, clipSize));
      else if (occasion === Occasion.Event || occasion === Occasion.Crush || occasion === Occasion.Press)
        callback(a < 0 ? undefined : table.get(a));
      else if (occasion === Occasion.Touch) callback(table.get(a), table.get(a).touches[index]);
      else if (occasion === Occasion.Draw) table.whileDrawing(() => callback(pen));
      else callback();
    };
    const watch: typeof tell = (key, ...told) => {
      if (this.#listeners.get(key)![0] === Occasion.Draw) tell(key, ...told);
      else watchCalls(core.exports.steps() + 1, () => tell(key, ...told));
    };
    core.provide({
      run_callback: (key, a, b, index, flipped, clip, clipSize) => {
        try {
          (settings.check ? watch : tell)(key, a, b, index, flipped, clip, clipSize);
          return 0;
        } catch (exception) {
          return core.caught(exception);
        }
      },
      paintSurface: () => {
        try {
          table.whileDrawing(() => unwatched(() => this.#paint!(pen)));
        } catch (exception) {
          core.caught(exception);
        }
      },
    });
  }

  drawOn(surface: object, callback: unknown): void {
    requireFunction(callback, 'callback');
    this.#paint = callback as Callback;
    this.#source.table.core.call('drawOnSurface', surface);
  }

  /** Returns a function that removes the callback again. */
  add(occasion: Occasion, first: string, second: string, callback: unknown, boxes = ['*', '*']): () => void {
    requireFunction(callback, 'callback');
    const { core } = this.#source.table;
    const key = ++this.#count;
    const id = core.call<number>('listen', key, occasion, first, second, ...boxes);
    this.#listeners.set(key, [occasion, callback as Callback]);
    return () => {
      if (this.#listeners.delete(key) && !core.destroyed) core.exports.unlisten(id);
    };
  }
}
