// Loads a file of any kind, told by its content, as far as the bytes that C++ takes. Errors name the file.
import { GrazeError } from '../error.ts';
import { baseUrl, type Bytes, type Fetched, fetchPath, type Place } from './fetch.ts';
import { expectImporter, type LoadOptions, runImporter, type Source } from './importer.ts';
import { isOtherPicture, isPng, isSound, mayNeedImporter } from './kinds.ts';
import { decodeInBrowser, type Pixels } from './picture.ts';
import { encode, type Served } from './serve.ts';

export type Asset =
  | { kind: 'png' | 'sound'; bytes: Bytes }
  | { kind: 'pack'; bytes: Bytes; loadLevel: (level: string) => Promise<Bytes> }
  | Pixels;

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

async function locate(path: Place, base: Place | undefined, fetched: Fetched) {
  if (!(path instanceof URL) && (typeof path !== 'string' || !path)) {
    throw new GrazeError('invalid_argument', 'path must be a URL, or text that is not empty');
  }
  return naming(path, () => fetchPath(path, baseUrl(base), fetched));
}

/** `path` is what the game asked for, and `url` where the bytes were found. */
function sourceOf(path: Place, base: Place | undefined, url: URL, bytes: Bytes): Source {
  // A data or blob URL has no folder, so the files that it refers to count from the base.
  if (!url.pathname.startsWith('/')) return { name: `${url.protocol}file`, bytes, base: baseUrl(base) };
  let name = url.pathname.replace(/.*\//, '') || 'file';
  try {
    name = decodeURIComponent(name).replace(/[/\\]/g, '_');
  } catch {
    // A lone "%" stands for itself.
  }
  return { name, bytes, base: url, folder: String(path).replace(/[^/\\]*(\?.*)?$/s, '') };
}

/** One of the files of a C++ game, which has its own readers. */
export async function fetchFile(path: Place, base: Place): Promise<Served> {
  const { bytes } = await locate(path, base, new Map());
  return isOtherPicture(bytes) ? naming(path, () => decodeInBrowser(bytes)) : { bytes };
}

function checkOptions(options: LoadOptions): void {
  const refuse = (message: string) => {
    throw new GrazeError('invalid_argument', message);
  };
  if (typeof options !== 'object' || !options) refuse('options must be an object');
  for (const [name, value] of Object.entries(options) as [string, unknown][]) {
    if (!/^(without|mask|slice|project)$/.test(name)) refuse(`there is no option "${name}" for loading`);
    const texts = name === 'without' ? value : [value];
    if (value !== undefined && !(Array.isArray(texts) && texts.every((text) => typeof text === 'string')))
      refuse(`${name} must be ${name === 'without' ? 'a list of names' : 'text'}`);
  }
}

/** Without a base, paths count from the page, or in Node from the working directory. */
export async function loadAsset(path: Place, base?: Place, options: LoadOptions = {}): Promise<Asset> {
  checkOptions(options);
  const fetched: Fetched = new Map();
  if (mayNeedImporter(String(path))) expectImporter();
  const { url, bytes } = await locate(path, base, fetched);
  if (!isPng(bytes) && !isSound(bytes) && !isOtherPicture(bytes)) {
    const source = { ...options, ...sourceOf(path, base, url, bytes) };
    const pack = await runImporter('asset', source, fetched);
    const loadLevel = (level: string) =>
      runImporter('level', { ...source, level }, fetched).catch((error: unknown) => {
        // So that a level can be tried again once the network is back.
        fetched.clear();
        throw error;
      });
    return { kind: 'pack', bytes: pack, loadLevel };
  }
  if (Object.values(options).some(Boolean))
    throw new GrazeError('invalid_argument', `${nameOf(path)}: a picture or a sound takes no options`);
  if (isOtherPicture(bytes)) return naming(path, () => decodeInBrowser(bytes));
  return { kind: isPng(bytes) ? 'png' : 'sound', bytes };
}

export async function fetchSound(path: Place, base?: Place): Promise<Bytes> {
  const { bytes } = await locate(path, base, new Map());
  if (isSound(bytes)) return bytes;
  throw new GrazeError('bad_file', `${nameOf(path)}: it is not a sound, and only sounds have alternatives`);
}

/** Takes a path, or the JSON itself, which may open with a comment. Returns a pack, and the file's name if it has one. */
export async function loadTuning(source: Place, base?: Place): Promise<[pack: Bytes, name?: string]> {
  if (typeof source === 'string' && /^\s*(\{|\/\*|\/\/.*[\r\n])/.test(source)) {
    return [await runImporter('tuning', { name: 'tuning', bytes: encode(source), base: baseUrl() })];
  }
  expectImporter();
  const { url, bytes } = await locate(source, base, new Map());
  return [await runImporter('tuning', sourceOf(source, base, url, bytes)), nameOf(source)];
}
