// Hands fetched files to C++, which asks for them by path: the other end of cpp/src/host/page_files.cpp.
import { errorCodes } from '../core.generated.ts';
import type { ErrorCode } from '../error.ts';
import type { Bytes } from './fetch.ts';

export interface Served {
  /** The file; with a size, its pixels; with a code, why it cannot be had. */
  bytes: Bytes;
  code?: ErrorCode;
  width?: number;
  height?: number;
}

export const encode = (text: string) => new TextEncoder().encode(text);
export const decode = (bytes: Uint8Array) => new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);

export const refusal = (code: ErrorCode, reason: string): Served => ({ code, bytes: encode(reason) });

/** Gives the imports. `find` gives nothing for a file that is yet to be fetched. */
export function serveFiles(memory: () => ArrayBufferLike, find: (path: string) => Served | undefined) {
  let file: Served | undefined;
  return {
    findFile(path: number, size: number, header: number): boolean {
      file = find(decode(new Uint8Array(memory(), path, size)));
      if (!file) return false;
      const code = file.code ? errorCodes.indexOf(file.code) + 1 : 0;
      new Uint32Array(memory(), header).set([file.bytes.length, code, file.width ?? 0, file.height ?? 0]);
      return true;
    },
    copyFile: (to: number) => new Uint8Array(memory()).set(file!.bytes, to),
  };
}

/** The same for names that differ only in case, or in whether their accents are composed, as on a Mac's disk. */
const fold = (path: string) => path.normalize('NFD').toUpperCase();

/** Looks among all the files of a C++ game, which has no others to wait for. */
export function findAmong(files: [path: string, file: Served][]): (path: string) => Served {
  const exact = new Map(files);
  // Of several that fold alike, the first counts.
  const loose = new Map(files.map(([path, file]) => [fold(path), file] as const).reverse());
  return (path) =>
    exact.get(path) ?? loose.get(fold(path)) ?? refusal('not_found', "it is not in the game's ASSETS folder");
}
