// Where a game's saves are kept. Each write is one transaction, so one that fails or is cut off leaves the old save.
import { createStore, del, get, keys, set } from 'idb-keyval';
import { workshop } from '../workshop.ts';

export interface SaveShelf {
  get(slot: string): Promise<unknown> | Uint8Array | undefined;
  set(slot: string, save: Uint8Array): unknown;
  delete(slot: string): unknown;
  keys(): Promise<unknown[]> | Iterable<string>;
}

/** Without a name, or outside a browser, saves last as long as the game. */
export function openShelf(name: string | undefined): SaveShelf {
  if (
    name === undefined ||
    workshop.hasNoDatabase ||
    (typeof location === 'undefined' && typeof indexedDB === 'undefined')
  )
    return new Map<string, Uint8Array>();
  const store = createStore(`graze:${name}`, 'saves');
  return {
    get: (slot) => get(slot, store),
    set: (slot, save) => set(slot, save, store),
    delete: (slot) => del(slot, store),
    keys: () => keys(store),
  };
}
