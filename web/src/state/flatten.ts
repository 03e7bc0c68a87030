import { type Cell, type Handles, type Node, hasKeys, kindOf, linkOf } from './nodes.ts';

const maxObjects = 1e6;
const maxValues = 2e7;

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

function describe(value: unknown): string {
  if (typeof value !== 'object') return typeof value;
  const name = value!.constructor?.name ?? '';
  // A minifier has made up one as short as this.
  return name.length > 2 ? name : 'an instance of a class';
}

/** Gives the nodes, and the number of each object's node. Throws a message that names what is not plain. */
export function flatten(root: Map<number, unknown>, handles: Handles): [Node[], Map<unknown, number>] {
  const numbers = new Map<unknown, number>([[root, 0]]);
  const nodes: Node[] = [];
  let values = 0;
  const refuse = (reason: string) => new Error(`${pathTo(nodes.length, nodes)} ${reason}`);

  const makeRoom = (count: number) => {
    if (values + count <= maxValues && numbers.size <= maxObjects) return;
    throw refuse(`is past the limit of ${maxObjects} objects or ${maxValues} values`);
  };

  const cellOf = (value: unknown): Cell => {
    makeRoom(1);
    values++;
    if (typeof value === 'number') return Object.is(value, -0) ? ['-0'] : isFinite(value) ? value : [`${value}`];
    if (typeof value === 'string' || typeof value === 'boolean' || value === null) return value;
    if (value === undefined) return [];
    if (!numbers.has(value)) numbers.set(value, numbers.size);
    return [numbers.get(value)!];
  };

  // A map's iterator also visits what is added on the way.
  for (const object of numbers.keys()) {
    const kind = kindOf(object);
    const node: Node | undefined = kind ? [kind] : handles.save(object as object);
    if (!node) {
      const found = handles.describe(object) ?? describe(object);
      throw refuse(`cannot be saved: it must be plain data or a handle of this game (found: ${found})`);
    }
    if (hasKeys(kind)) {
      for (const key of Object.keys(object as object)) node.push(key, cellOf((object as Record<string, unknown>)[key]));
    } else if (kind === 'Map') {
      for (const [key, value] of object as Map<unknown, unknown>) node.push(cellOf(key), cellOf(value));
    } else if (kind) {
      makeRoom((object as Partial<unknown[]>).length ?? 0);
      for (const value of object as unknown[]) node.push(cellOf(value));
    }
    nodes.push(node);
  }
  return [nodes, numbers];
}
