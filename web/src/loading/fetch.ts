// From a path to bytes, in a page, a worker or Node. Errors from here do not name the file.
import { maxFileBytes } from '../core.generated.ts';
import { type ErrorCode, GrazeError } from '../error.ts';
import { workshop } from '../workshop.ts';
import { startOf } from './kinds.ts';

export type Bytes = Uint8Array<ArrayBuffer>;
/** Told how much has arrived, from 0 to 1. */
export type Progress = (fraction: number) => void;
export type Place = string | URL;
/** What one load has asked for, by URL, since two paths may lead to one. */
export type Fetched = Map<string, Promise<Bytes>>;

interface NodeProcess {
  cwd(): string;
  getBuiltinModule(name: 'node:url'): { pathToFileURL(path: string): URL; fileURLToPath(url: URL): string };
  getBuiltinModule(name: 'node:fs/promises'): {
    readFile(url: URL): Promise<Bytes>;
    stat(url: URL): Promise<{ size: number; isFile(): boolean }>;
  };
}

// Not an import, which bundlers would try to resolve for the browser.
const node = (globalThis as { process?: Partial<NodeProcess> }).process;
const disk = node?.getBuiltinModule && (node as NodeProcess);

function checkSize(size: number): void {
  if (size > maxFileBytes) throw new GrazeError('limit', `the file is past the limit of ${maxFileBytes >> 20} MiB`);
}

/** Whether it is for read() to get, as fetch() cannot. */
export const isOnDisk = (url: URL) => disk && url.protocol === 'file:';

export async function read(url: URL): Promise<Bytes> {
  if (isOnDisk(url)) {
    const files = disk!.getBuiltinModule('node:fs/promises');
    const entry = await files.stat(url).catch(() => {});
    if (!entry?.isFile())
      throw new Error(`there is no such file as ${disk!.getBuiltinModule('node:url').fileURLToPath(url)}`);
    checkSize(entry.size);
    return new Uint8Array(await files.readFile(url));
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  // The length may be missing, or be that of the compressed file, so the bytes are counted too.
  checkSize(Number(response.headers.get('content-length')));
  const chunks: Bytes[] = [];
  for (let size = 0, reader = response.body?.getReader(), chunk; (chunk = (await reader?.read())?.value);) {
    checkSize((size += chunk.length));
    chunks.push(chunk);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** A file's name, as part of a URL. */
export const escapePath = (path: string) => path.replace(/[\s%#?]/g, encodeURIComponent);

export const baseUrl = (base: Place = '') =>
  new URL(
    base,
    globalThis.document?.baseURI ??
      globalThis.location?.href ??
      disk?.getBuiltinModule('node:url').pathToFileURL(`${disk.cwd()}/`),
  );

/**
 * Tries each address, with its accents as written, composed and decomposed: macOS changes them in file names.
 * `pageCode` is that of the error for an HTML page.
 */
export async function fetchFirst(
  addresses: string[],
  base: URL,
  fetched: Fetched,
  pageCode: ErrorCode = 'bad_file',
): Promise<{ url: URL; bytes: Bytes }> {
  let failure: Error | undefined;
  for (const address of new Set(addresses.flatMap((a) => [a, a.normalize('NFC'), a.normalize('NFD')]))) {
    try {
      const url = new URL(address, base);
      if (!fetched.has(url.href)) fetched.set(url.href, workshop.read?.(url, read) ?? read(url));
      const bytes = await fetched.get(url.href)!;
      if (!/^[\s\xbb-\xff]*<(!doctype\s+html|html|head)/i.test(startOf(bytes))) return { url, bytes };
      failure ??= new GrazeError(pageCode, 'an HTML page came in place of the file');
    } catch (error) {
      if (error instanceof GrazeError) throw error;
      failure ??= new GrazeError('not_found', (error as Error).message);
    }
  }
  throw failure!;
}

/** A game's "#", "%" or "?" may be part of a URL or of a file's name, so both are tried, the likelier first. */
export function fetchPath(path: Place, base: URL, fetched: Fetched): Promise<{ url: URL; bytes: Bytes }> {
  const address = String(path);
  if (/^[a-z][\w+.-]+:/i.test(address)) return fetchFirst([address], base, fetched);
  const relative = address.replace(/^(?=[a-z]:)/i, '/');
  const addresses = [relative, escapePath(relative)];
  return fetchFirst(
    base.protocol === 'file:' || address.includes('#') ? addresses.reverse() : addresses,
    base,
    fetched,
  );
}
