// Loads a file of any kind, told by its content, as far as the bytes that C++ takes. Errors name the file.
import { GrazeError } from '../error.ts';
import { baseUrl, type Bytes, fetchPath, type Place } from './fetch.ts';
import { importFile, importTuningText, sheetOrMap } from './files.ts';
import { isOtherPicture, isPng, isSound } from './kinds.ts';
import { decodeInBrowser, type Pixels } from './picture.ts';

export type Asset = { kind: 'png' | 'pack' | 'sound'; bytes: Bytes } | Pixels;

/** What to call a file, in messages and in snapshots. A data URL is too long for that, so a hash stands for its data. */
export function nameOf(path: Place): string {
  return String(path).replace(/^(data:[^,]*,)(.*)/is, (_, start: string, data: string) => {
    let hash = 0;
    for (let i = 0; i < data.length; i++) hash = Math.imul(hash ^ data.charCodeAt(i), 0x01000193) + 1;
    return `${start}…${(hash >>> 0).toString(16)}`;
  });
}

async function naming<T>(path: Place, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const code = error instanceof GrazeError ? error.code : 'bad_file';
    throw new GrazeError(code, `${nameOf(path)}: ${(error as Error).message}`);
  }
}

async function locate(path: Place, base?: Place) {
  if (!(path instanceof URL) && (typeof path !== 'string' || !path)) {
    throw new GrazeError('invalid_argument', 'path must be a URL, or text that is not empty');
  }
  return naming(path, () => fetchPath(path, baseUrl(base)));
}

export async function fetchFile(path: Place, base?: Place): Promise<Bytes> {
  return (await locate(path, base)).bytes;
}

/** Undefined unless the file is a JPEG, WebP, GIF or AVIF. */
export async function decodePicture(bytes: Bytes, name: Place): Promise<Pixels | undefined> {
  if (isOtherPicture(bytes)) return naming(name, () => decodeInBrowser(bytes));
}

/** Without a base, paths count from the page, or in Node from the working directory. */
export async function loadAsset(path: Place, base?: Place): Promise<Asset> {
  const { url, bytes } = await locate(path, base);
  if (isPng(bytes)) return { kind: 'png', bytes };
  if (isSound(bytes)) return { kind: 'sound', bytes };
  const pixels = await decodePicture(bytes, path);
  if (pixels) return pixels;
  const job = await naming(path, () => sheetOrMap(bytes));
  return { kind: 'pack', bytes: await importFile(job, path, bytes, url, base) };
}

/** Takes a path, or the JSON itself. Returns a pack, and the file's name if it has one. */
export async function loadTuning(source: Place, base?: Place): Promise<[pack: Bytes, name?: string]> {
  if (typeof source === 'string' && /^\s*\{/.test(source)) return [await importTuningText(source)];
  const { url, bytes } = await locate(source, base);
  return [await importFile('tuning', source, bytes, url, base), nameOf(source)];
}
