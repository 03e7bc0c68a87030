import { type Cell, type Node, hasKeys, hasNames, isTyped, linkOf } from './nodes.ts';
import type { Registry } from './registry.ts';

const maxObjects = 1e6;
export const maxValues = 2e7;

/** The root is a map, from 0 to game.state and from the rest to sprites' data. */
function pathTo(target: number, nodes: Node[]): string {
  let path = '';
  for (let at = target - 1; at >= 0; at--) {
    const node = nodes[at];
    const place = node.findIndex((cell) => linkOf(cell) === target);
    if (place < 0) continue;
    const key = node[place - 1] as string;
    if (at) path = (hasKeys(node[0]) ? `.${key}` : `[${node[0] === 'Map' ? key : place - 1}]`) + path.slice(0, 200);
    else path = (key ? 'sprite.data' : 'game.state') + path;
    target = at;
  }
  return path;
}

/** The path of the first value that is not the same in both, or ''. */
export function firstDifference(a: Node[], b: Node[]): string {
  const text = (cell: unknown) => JSON.stringify(cell);
  const number = a.findIndex((node, at) => text(node) !== text(b[at]));
  if (number <= 0) return '';
  const [own, other = []] = [a[number], b[number]];
  const longer = own.length >= other.length ? own : other;
  const place = longer.findIndex((_, at) => text(own[at]) !== text(other[at]));
  const key = String(longer[place % 2 ? place : place - 1]).slice(0, 60);
  return pathTo(number, a) + (!place ? '' : hasKeys(own[0]) ? `.${key}` : `[${own[0] === 'Map' ? key : place - 1}]`);
}

export interface Flattened {
  nodes: Node[];
  /** One for each node but the first. */
  objects: unknown[];
  numbers: Map<unknown, number>;
}

/**
 * Takes the roots at some of their places. Throws a message that names what cannot be saved. An `outline` only shows how
 * the objects hang together, whatever they are.
 */
export function flatten(roots: unknown[], places: number[], registry: Registry, outline = false): Flattened {
  const numbers = new Map<unknown, number>();
  const objects: unknown[] = [undefined];
  const nodes: Node[] = [];
  let values = 0;
  const refuse = (reason: string) => new Error(`${pathTo(nodes.length, nodes)} ${reason}`);

  const makeRoom = (count: number) => {
    if (values + count <= maxValues && objects.length <= maxObjects) return;
    throw refuse(`is past the limit of ${maxObjects} objects or ${maxValues} values`);
  };

  const cellOf = (value: unknown): Cell => {
    makeRoom(1);
    values++;
    if (typeof value === 'number') return Object.is(value, -0) ? ['-0'] : isFinite(value) ? value : [`${value}`];
    if (typeof value === 'string' || typeof value === 'boolean' || value === null) return value;
    if (value === undefined) return [];
    let number = numbers.get(value);
    if (number === undefined) numbers.set(value, (number = objects.push(value) - 1));
    return [number];
  };

  const withKeys = (node: Node, object: unknown): Node => {
    for (const key of Object.keys(object as object)) node.push(key, cellOf((object as Record<string, unknown>)[key]));
    return node;
  };

  const nodeOf = (object: unknown): Node => {
    const kind = registry.kindOf(object);
    if (hasKeys(kind)) return withKeys([kind], object);
    if (outline && (!kind || isTyped(kind))) return [''];
    if (!kind) {
      const node = registry.refer(object);
      if (node) return node;
      const found = registry.describe(object);
      throw refuse(`cannot be saved: it must be plain data, a handle of this game, or registered (found: ${found})`);
    }
    const list = object as unknown[];
    const isArray = kind === 'Array' || isTyped(kind);
    if (isArray) makeRoom(list.length);
    if (isArray ? hasNames(list) : Object.keys(list).length > 0) {
      if (kind === 'Array') return withKeys(['NamedArray', 'length', list.length], list);
      if (!outline) throw refuse(`cannot be saved: it is a ${kind}, and has the property ${Object.keys(list).at(-1)}`);
    }
    const node: Node = [kind];
    if (kind === 'Map') {
      for (const [key, value] of object as Map<unknown, unknown>) node.push(cellOf(key), cellOf(value));
    } else {
      for (const value of list) node.push(cellOf(value));
    }
    return node;
  };

  const first: Node = ['Map'];
  for (const place of places) first.push(cellOf(place), cellOf(roots[place]));
  nodes.push(first);
  while (nodes.length < objects.length) nodes.push(nodeOf(objects[nodes.length]));
  return { nodes, objects, numbers };
}
