// From nodes back to objects: into those that the game already has, where it can, since its closures hold them.
import { maxSprites } from '../core.generated.ts';
import { type Cell, type Handles, type Node, hasKeys, isList, isTyped, kindOf, linkOf } from './nodes.ts';

type Plain = Record<string, unknown>;

/** Whether refill() can take them. It may also throw, which means no. */
export function areNodes(nodes: Node[], handles: Handles): boolean {
  return (
    nodes[0][0] === 'Map' &&
    nodes.every((node) => {
      const [kind, ...cells] = node;
      const typed = isTyped(kind);
      if (!typed && !hasKeys(kind) && !isList(kind)) return handles.load(node);
      return cells.every((cell, at) => {
        if (hasKeys(kind) && at % 2 === 0) return typeof cell === 'string';
        if (node === nodes[0] && at % 2 === 0) return Number.isInteger(cell) && +cell! >= 0 && +cell! <= maxSprites;
        if (linkOf(cell) !== -1) return !typed && nodes[linkOf(cell)];
        return typeof cell !== 'object' || !cell || (Array.isArray(cell) && typeof cell[0] !== 'object');
      });
    })
  );
}

function create(kind: string, length: number): unknown {
  if (kind === 'Record') return Object.create(null);
  const Class = (globalThis as Plain)[kind] as new (length?: number) => unknown;
  return isTyped(kind) ? new Class(length) : new Class();
}

/** For each node, the object that is now in its place, if that is of the same kind; or else a new one. */
export function match(nodes: Node[], root: unknown, handles: Handles): unknown[] {
  const found = [root];
  const taken = new Set<unknown>();
  return nodes.map((node, number) => {
    const [kind, ...cells] = node;
    const typed = isTyped(kind);
    if (!typed && !hasKeys(kind) && !isList(kind)) return handles.load(node);
    const old = found[number] as Plain & Map<unknown, unknown>;
    const fits = kindOf(old) === kind && Object.isExtensible(old) && (!typed || old.length === cells.length);
    if (!fits || taken.has(old)) return create(kind, cells.length);
    taken.add(old);
    cells.forEach((cell, at) => {
      if (linkOf(cell) < 0) return;
      const key = hasKeys(kind) || kind === 'Map' ? (cells[at - 1] as string) : `${at}`;
      found[linkOf(cell)] ??= kind === 'Map' ? old.get(key) : Object.getOwnPropertyDescriptor(old, key)?.value;
    });
    return old;
  });
}

/** Reflect's functions leave a frozen object alone, where plain statements would throw. */
export function setProperties(object: object, entries: unknown[]): void {
  // Keys that are already in order stay, since deleting one makes an object slow.
  let kept = 0;
  for (const key of Object.keys(object)) {
    if (key === entries[kept]) kept += 2;
    else Reflect.deleteProperty(object, key);
  }
  for (let at = 0; at < entries.length; at += 2) {
    const [key, value] = [entries[at] as string, entries[at + 1]];
    // Defining, unlike setting, makes even __proto__ a key like any other.
    if (at < kept) Reflect.set(object, key, value);
    else Reflect.defineProperty(object, key, { value, writable: true, enumerable: true, configurable: true });
  }
}

export function refill(nodes: Node[], objects: unknown[]): void {
  const valueOf = (cell: Cell) => {
    if (!Array.isArray(cell)) return cell;
    return typeof cell[0] === 'string' ? +cell[0] : objects[linkOf(cell)];
  };
  nodes.forEach(([kind, ...cells], number) => {
    const object = objects[number] as Map<unknown, unknown> & Set<unknown>;
    const values = cells.map(valueOf);
    if (hasKeys(kind)) {
      setProperties(object, values);
    } else if (kind === 'Map' || kind === 'Set') {
      object.clear();
      values.forEach((value, at) => (kind === 'Set' ? object.add(value) : at % 2 && object.set(values[at - 1], value)));
    } else if (kind === 'Array' || isTyped(kind)) {
      Reflect.set(object, 'length', values.length);
      values.forEach((value, at) => Reflect.set(object, at, value));
    }
  });
}
