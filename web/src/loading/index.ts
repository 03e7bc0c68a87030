// Loads a file of any kind, told by its content, as far as the bytes that C++ takes. Errors name the file.
import { GrazeError } from '../error.ts';
import { baseUrl, type Bytes, fetchPath, type Place, startOf } from './fetch.ts';
import { decode, encode, runImporter } from './importer.ts';
import { decodeInBrowser, type Pixels } from './picture.ts';

export type Asset = { kind: 'png' | 'pack' | 'sound'; bytes: Bytes } | Pixels;

// WAV, Ogg, FLAC, MP3 with and without a tag, AAC, MP4 and WebM. A UTF-16 mark looks like an MP3 frame, but is not.
// eslint-disable-next-line no-control-regex
const sound = /^(RIFF.{0,4}WAVE|OggS|fLaC|ID3|\xff[\xe0-\xfd]|.{1,2}ftyp|\x1aE\xdf\xa3)/s;

/** What to call a file in messages. A data URL is too long for that. */
const nameOf = (path: Place) => String(path).replace(/^(data:[^,]*,).*/s, '$1…');

function naming<T>(path: Place, work: Promise<T>): Promise<T> {
  return work.catch((error: Error) => {
    throw new GrazeError(error instanceof GrazeError ? error.code : 'bad_file', `${nameOf(path)}: ${error.message}`);
  });
}

async function locate(path: Place, base?: Place) {
  if (!(path instanceof URL) && (typeof path !== 'string' || !path)) {
    throw new GrazeError('invalid_argument', 'path must be a URL, or text that is not empty');
  }
  return naming(path, fetchPath(path, baseUrl(base)));
}

function importFile(job: 'sheet' | 'map' | 'tuning', path: Place, bytes: Bytes, url: URL, base?: Place) {
  // A data or blob URL has no folder, so the files that it refers to count from the base.
  if (!url.pathname.startsWith('/')) return runImporter(job, url.protocol + job, bytes, baseUrl(base));
  let name = url.pathname.replace(/.*\//, '') || job;
  try {
    name = decodeURIComponent(name).replace(/[/\\]/g, '_');
  } catch {
    // A lone "%" stands for itself.
  }
  return runImporter(job, name, bytes, url, String(path).replace(/[^/\\]*(\?.*)?$/s, ''));
}

export async function fetchFile(path: Place, base?: Place): Promise<Bytes> {
  return (await locate(path, base)).bytes;
}

/** Undefined unless the file is a JPEG, WebP, GIF or AVIF. */
export function decodePicture(bytes: Bytes, name: Place): Promise<Pixels | undefined> {
  return naming(name, decodeInBrowser(bytes));
}

/** Without a base, paths count from the page, or in Node from the working directory. */
export async function loadAsset(path: Place, base?: Place): Promise<Asset> {
  const { url, bytes } = await locate(path, base);
  const start = startOf(bytes);
  if (start.startsWith('\x89PNG')) return { kind: 'png', bytes };
  const opening = /^[\s\xbb-\xff]*([{</])/.exec(start)?.[1];
  const pixels = await decodePicture(bytes, path);
  if (pixels) return pixels;
  if (sound.test(start)) return { kind: 'sound', bytes };
  if (!opening) {
    const reason = bytes.length ? 'it is not an image, a sheet, a map or a sound' : 'the file is empty';
    throw new GrazeError('bad_file', `${nameOf(path)}: ${reason}`);
  }
  const tiled = opening === '<' || /"tile(width|sets)"\s*:/.test(decode(bytes).replaceAll('\0', ''));
  return { kind: 'pack', bytes: await importFile(tiled ? 'map' : 'sheet', path, bytes, url, base) };
}

/** Takes a path, or the JSON itself. Returns a pack. */
export async function loadTuning(source: Place, base?: Place): Promise<Bytes> {
  if (typeof source === 'string' && source.trimStart().startsWith('{')) {
    return runImporter('tuning', 'tuning', encode(source), baseUrl(base));
  }
  const { url, bytes } = await locate(source, base);
  return importFile('tuning', source, bytes, url, base);
}
