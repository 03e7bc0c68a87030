// Reads every kind of file but PNGs and sounds.
import { GrazeError } from '../error.ts';
import { baseUrl, type Bytes, type Place } from './fetch.ts';
import { decode, encode, runImporter } from './importer.ts';
import { startOf } from './kinds.ts';

/** Errors do not name the file. */
export function sheetOrMap(bytes: Bytes): 'sheet' | 'map' {
  const opening = /^[\s\xbb-\xff]*([{</])/.exec(startOf(bytes))?.[1];
  if (!opening) {
    throw new GrazeError(
      'bad_file',
      bytes.length ? 'it is not an image, a sheet, a map or a sound' : 'the file is empty',
    );
  }
  return opening === '<' || /"tile(width|sets)"\s*:/.test(decode(bytes).replaceAll('\0', '')) ? 'map' : 'sheet';
}

/** Returns a pack. `path` is what the game asked for, and `url` where the bytes were found. */
export function importFile(job: 'sheet' | 'map' | 'tuning', path: Place, bytes: Bytes, url: URL, base?: Place) {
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

export const importTuningText = (text: string) => runImporter('tuning', 'tuning', encode(text), baseUrl());
