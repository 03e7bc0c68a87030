// game.state and sprite.data, which the core saves and rewinds as bytes. See cpp/src/host/script/state.cpp.
import type { Core } from '../wasm/core.ts';
import { flatten } from './flatten.ts';
import { type Handles, type Node, kindOf } from './nodes.ts';
import { areNodes, match, refill, setProperties } from './refill.ts';

/** A save, with the objects that it was made from. */
interface Memento {
  text: string;
  objects: unknown[];
  roots: unknown[];
}

const encoder = new TextEncoder();
const isEmpty = (value: unknown) => kindOf(value) === 'Object' && !Object.keys(value as object).length;
const parse = (text: string) => JSON.parse(text || '[["Map"]]') as Node[];

export class GameData {
  /** game.state, then the data of each slot. */
  #roots: unknown[] = [{}];
  #last!: Memento;
  #recalled: Memento | undefined;
  readonly #ties = new WeakMap<Uint8Array, Memento>();
  readonly #handles: Handles;

  constructor(core: Core, handles: Handles) {
    this.#handles = handles;
    const mementos = new Map<number, Memento>();
    let outgoing: Uint8Array;
    core.provide({
      stateSave: () => {
        try {
          return (outgoing = encoder.encode((this.#last = this.#save()).text)).length;
        } catch (error) {
          return ~(outgoing = encoder.encode((error as Error | null)?.message ?? 'game.state')).length;
        }
      },
      stateTake: (address) => core.bytes.set(outgoing, address),
      stateCheck: (address, length) => {
        try {
          return areNodes(parse(core.text(address, length)), this.#handles);
        } catch {
          return false;
        }
      },
      stateLoad: (address, length) => {
        try {
          this.#load(core.text(address, length));
        } catch (error) {
          core.caught(error);
        }
      },
      stateRemember: (token) => mementos.set(token, this.#last),
      stateRecall: (token) => (this.#recalled = mementos.get(token)),
      stateRelease: (token) => mementos.delete(token),
      stateForget: (slot) => this.#roots[slot + 1] === undefined || this.setData(slot, undefined),
    });
    core.exports.startScript();
  }

  get state(): unknown {
    return this.dataOf(-1);
  }

  set state(value: unknown) {
    this.setData(-1, value);
  }

  dataOf(slot: number): unknown {
    const data = this.#roots[slot + 1];
    return data === undefined ? (this.#roots[slot + 1] = {}) : data;
  }

  setData(slot: number, value: unknown): void {
    this.#roots[slot + 1] = value;
  }

  /** For as long as a snapshot that was just taken lasts, it knows the objects that went into it. */
  tie(snapshot: Uint8Array): Uint8Array {
    this.#ties.set(snapshot, this.#last);
    return snapshot;
  }

  /** Call it before restoring. */
  recall(snapshot: Uint8Array): void {
    this.#recalled = this.#ties.get(snapshot);
  }

  #pick(wanted: (value: unknown) => boolean): Map<number, unknown> {
    const picked = new Map<number, unknown>();
    this.#roots.forEach((value, index) => value !== undefined && wanted(value) && picked.set(index, value));
    return picked;
  }

  // An empty object is as good as none, so that merely reading one changes no hash; unless it is shared.
  #save(): Memento {
    const empties = new Map<unknown, boolean>();
    const filled = this.#pick((value) => !isEmpty(value) || !empties.set(value, empties.has(value)));
    let [nodes, numbers] = flatten(filled, this.#handles);
    const matters = (value: unknown) => empties.get(value) !== false || numbers.has(value);
    if ([...empties.keys()].some(matters)) [nodes, numbers] = flatten(this.#pick(matters), this.#handles);
    const text = nodes[0].length > 1 ? JSON.stringify(nodes) : '';
    return { text, objects: [...numbers.keys()], roots: [...this.#roots] };
  }

  #load(text: string): void {
    let known = this.#recalled;
    this.#recalled = undefined;
    try {
      if (known?.text !== text) known = this.#save();
    } catch {
      // What cannot be saved is about to be replaced.
    }
    if (known?.text !== text) known = undefined;
    const nodes = parse(text);
    const present = this.#pick(() => true);
    const objects = known?.objects ?? match(nodes, present, this.#handles);
    refill(nodes, objects);

    const filled = new Set(objects);
    this.#roots = (known?.roots ?? this.#roots).map((old) => {
      if (kindOf(old) !== 'Object' || filled.has(old) || !(known || Object.isExtensible(old))) return undefined;
      filled.add(old);
      setProperties(old as object, []);
      return old;
    });
    for (const [index, value] of objects[0] as Map<number, unknown>) this.#roots[index] = value;
  }
}
