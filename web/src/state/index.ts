// game.state and sprite.data, which the core saves and rewinds as bytes. See cpp/src/host/script/state.cpp.
import type { Core } from '../wasm/core.ts';
import { firstDifference, flatten } from './flatten.ts';
import type { Handles, Node } from './nodes.ts';
import { faultOf, refill, removeProperties } from './refill.ts';
import { Registry } from './registry.ts';
import { type Objects, Twins } from './twins.ts';

/** A save, with the objects that it was made from. */
interface Memento extends Objects {
  text: string;
  /** Left out of those that a timeline keeps by the thousand. */
  nodes?: Node[];
}

type Numbers = Record<string, unknown>;

const encoder = new TextEncoder();
const parse = (text: string) => JSON.parse(text || '[["Map"]]') as Node[];

function mayBeEmpty(value: unknown): boolean {
  if (typeof value !== 'object') return false;
  for (const key in value) if (Object.hasOwn(value, key)) return false;
  return true;
}

export class GameData {
  /** game.state, then the data of each slot. */
  #roots: unknown[] = [{}];
  #last!: Memento;
  #recalled: Memento | undefined;
  #parsed: { text: string; nodes: Node[] } | undefined;
  readonly #ties = new WeakMap<Uint8Array, Memento>();
  readonly registry: Registry;
  readonly #twins: Twins;
  #isSettingUp = true;

  constructor(core: Core, handles: Handles) {
    this.registry = new Registry(handles);
    this.#twins = new Twins(this.registry);
    const mementos = new Map<number, Memento>();
    let outgoing: Uint8Array;
    let room = new Uint8Array();
    const answer = (text: string) => {
      // Nearly always a byte for each character will do, and then no array has to be made.
      if (room.length < text.length) room = new Uint8Array(text.length * 1.25);
      const { read, written } = encoder.encodeInto(text, room);
      return (outgoing = read === text.length ? room.subarray(0, written) : encoder.encode(text)).length;
    };
    core.provide({
      stateSave: () => {
        try {
          return answer((this.#last = this.#save()).text);
        } catch (error) {
          return ~answer((error as Error | null)?.message ?? 'game.state');
        }
      },
      stateIdentify: () => {
        if (core.exports.steps() > 0) this.endSetUp();
        this.#labelSetUp();
        return answer(this.#twins.identify(this.#last));
      },
      stateCheck: (address, length) => {
        const fault = this.#check(core.text(address, length));
        return fault ? ~answer(fault) : 0;
      },
      stateDiffer: (a, aSize, b, bSize) =>
        answer(firstDifference(parse(core.text(a, aSize)), parse(core.text(b, bSize)))),
      stateTake: (address) => core.bytes.set(outgoing, address),
      stateLoad: (address, length, identities, size) => {
        try {
          this.#load(core.text(address, length), () => core.text(identities, size));
        } catch (error) {
          core.caught(error);
        }
      },
      stateRemember: (token) => mementos.set(token, { ...this.#last, nodes: undefined }),
      stateRecall: (token) => (this.#recalled = mementos.get(token)),
      stateRelease: (token) => mementos.delete(token),
      stateForget: (slot) => this.#roots[slot + 1] === undefined || this.setData(slot, undefined),
      // The game's own getters and setters may throw.
      stateNumber: (slot, name, size) => {
        try {
          const value = (this.#roots[slot + 1] as Numbers | undefined)?.[core.text(name, size)];
          return typeof value === 'number' ? value : NaN;
        } catch (error) {
          core.caught(error);
          return NaN;
        }
      },
      stateSetNumber: (slot, name, size, value) => {
        try {
          (this.dataOf(slot) as Numbers)[core.text(name, size)] = value;
        } catch (error) {
          core.caught(error);
        }
      },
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

  /** Call it before the first step or restore. */
  endSetUp(): void {
    this.#labelSetUp();
    this.#isSettingUp = false;
  }

  #labelSetUp(): void {
    try {
      if (this.#isSettingUp) this.#twins.label(this.#roots, this.#places());
    } catch {
      // Then it cannot be saved either, and a snapshot says why.
    }
  }

  /** Of the roots that there are, and that are not among those left out. */
  #places(leftOut?: Map<number, unknown>): number[] {
    const places: number[] = [];
    this.#roots.forEach((root, place) => root === undefined || leftOut?.has(place) || places.push(place));
    return places;
  }

  // An empty object is as good as none, so that merely reading one changes no hash; unless it is shared.
  #save(): Memento {
    const { registry } = this;
    const empties = new Map<number, unknown>();
    const shared = new Map<unknown, boolean>();
    this.#roots.forEach((root, place) => {
      if (!mayBeEmpty(root) || registry.kindOf(root) !== 'Object') return;
      empties.set(place, root);
      shared.set(root, shared.has(root));
    });
    let flat = flatten(this.#roots, this.#places(empties), registry);
    const emptyCount = empties.size;
    for (const [place, root] of empties) if (shared.get(root) || flat.numbers.has(root)) empties.delete(place);
    if (empties.size < emptyCount) flat = flatten(this.#roots, this.#places(empties), registry);
    const { nodes, objects } = flat;
    return { text: nodes[0].length > 1 ? JSON.stringify(nodes) : '', objects, empties, nodes };
  }

  /** What this game has saved needs no parsing. Its handles are still looked up, which takes back a free(). */
  #check(text: string): string | undefined {
    const own = text === this.#recalled?.text ? this.#recalled.nodes : undefined;
    return faultOf(() => own ?? (this.#parsed = { text, nodes: parse(text) }).nodes, this.registry, !!own);
  }

  #load(text: string, identities: () => string): void {
    this.endSetUp();
    let known = this.#recalled;
    const parsed = this.#parsed;
    this.#recalled = this.#parsed = undefined;
    try {
      if (known?.text !== text) known = this.#save();
    } catch {
      // What cannot be saved is about to be replaced.
    }
    if (known?.text !== text) known = undefined;
    const nodes = known?.nodes ?? (parsed?.text === text ? parsed.nodes : parse(text));
    const { objects, empties } = known ?? this.#twins.match(nodes, identities(), this.#roots);
    this.#roots = refill(nodes, objects);
    for (const [place, root] of empties) {
      if (root === undefined || this.#roots[place] !== undefined || this.registry.kindOf(root) !== 'Object') continue;
      removeProperties(root as object);
      this.#roots[place] = root;
    }
  }
}
