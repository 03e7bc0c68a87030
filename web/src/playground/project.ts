// What the playground edits: a game's files, and the size of its view.

/** Code and other text can be edited. */
export type Content = string | Uint8Array<ArrayBuffer>;

export interface Project {
  name: string;
  width: number;
  height: number;
  touch: string;
  /** The example that it began as. A link leaves out the files that are still that example's. */
  example?: string;
  files: Map<string, Content>;
}

export const mostFiles = 1000;
export const mostBytes = 64 << 20;

export const isScript = (path: string) => /\.(m?js|ts)$/.test(path);
export const entryOf = ({ files }: Project) => (files.has('game.ts') && !files.has('game.js') ? 'game.ts' : 'game.js');

/** It is safe in a zip, and in an address. */
export const isGoodPath = (path: string) =>
  path.length <= 200 && path.split('/').every((part) => /^(?!\.\.?$)[^\p{Cc}\\:]+$/u.test(part));

export const bytesOf = (content: Content) =>
  typeof content === 'string' ? new TextEncoder().encode(content) : content;

/** Text that is not UTF-8 stays as it is, for Graze's own readers. */
export function contentOf(path: string, bytes: Uint8Array<ArrayBuffer>): Content {
  if (!isScript(path) && !/\.(json|tm[xj]|ts[xj]|t[xj]|world|fnt|glsl|txt|xml)$/i.test(path)) return bytes;
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return bytes;
  }
}

export function isSame(a: Content | undefined, b: Content | undefined): boolean {
  if (typeof a !== 'object' || typeof b !== 'object') return a === b;
  return a.length === b.length && a.every((byte, i) => byte === b[i]);
}
