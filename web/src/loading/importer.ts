// Runs an importer (cpp/src/host/importer) on a file, fetching the files that it asks for until it has them all.
import { errorCodes } from '../core.generated.ts';
import { type ErrorCode, GrazeError } from '../error.ts';
import { loadModule } from './module.ts';
import { type Bytes, escapePath, fetchFirst } from './fetch.ts';
import { isOtherPicture } from './kinds.ts';
import { decodeInBrowser } from './picture.ts';

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  add(pathSize: number, code: number, width: number, height: number): number;
  fill(size: number): number;
  sheet(): void;
  map(): void;
  tuning(): void;
}

interface Answer {
  /** If there is a code, the bytes are the reason. */
  bytes: Bytes;
  code?: ErrorCode;
  width?: number;
  height?: number;
}

export const encode = (text: string) => new TextEncoder().encode(text);
export const decode = (bytes: Bytes) => new TextDecoder().decode(bytes);

async function fetchAnswer(path: string, base: URL): Promise<Answer> {
  try {
    // A page in place of a file mostly means that there is no such file, so the importer should look elsewhere.
    const { bytes } = await fetchFirst([`./${escapePath(path)}`], base, 'not_found');
    return isOtherPicture(bytes) ? await decodeInBrowser(bytes) : { bytes };
  } catch (error) {
    return { code: error instanceof GrazeError ? error.code : 'bad_file', bytes: encode((error as Error).message) };
  }
}

/** Returns a pack. `name` and the files that it refers to count from `base`, which messages call `folder`. */
export async function runImporter(job: 'sheet' | 'map' | 'tuning', name: string, file: Bytes, base: URL, folder = '') {
  // Written out in full, so that bundlers find the files.
  const url = new URL('./graze-importer.wasm', import.meta.url);
  // Paths go back as the bytes that came, since decoding can change a malformed one.
  const wanted: Bytes[] = [];
  let result: Answer | undefined;
  const view = (at: number, size: number) => new Uint8Array(importer.memory.buffer, at, size);
  const env = {
    want: (at: number, size: number) => wanted.push(view(at, size).slice()),
    done: (code: number, at: number, size: number) =>
      (result = { code: errorCodes[code - 1], bytes: view(at, size).slice() }),
  };
  // A new instance for each load, as wasm memory never shrinks.
  const importer = (await WebAssembly.instantiate(await loadModule(url), { env })).exports as unknown as Exports;
  const add = (path: Bytes, { bytes, code, width = 0, height = 0 }: Answer) => {
    view(importer.add(path.length, errorCodes.indexOf(code!) + 1, width, height), path.length).set(path);
    view(importer.fill(bytes.length), bytes.length).set(bytes);
  };

  try {
    importer._initialize();
    add(encode(name), { bytes: file });
    while (!result) {
      importer[job]();
      // Thousands at once would run out of sockets or file handles.
      while (wanted.length) {
        await Promise.all(wanted.splice(0, 128).map(async (path) => add(path, await fetchAnswer(decode(path), base))));
      }
    }
  } catch (cause) {
    throw new GrazeError('limit', `${folder}${name}: there is not enough memory to read it`, { cause });
  }
  if (result.code) throw new GrazeError(result.code, folder + decode(result.bytes));
  return result.bytes;
}
