// Runs the importer (cpp/src/host/importer) on a file, fetching the files that it asks for until it has them all.
import { errorCodes, type ImporterExports, type ImporterImports } from '../core.generated.ts';
import { GrazeError } from '../error.ts';
import { type Bytes, escapePath, type Fetched, fetchFirst } from './fetch.ts';
import { isOtherPicture } from './kinds.ts';
import { wasmUrl } from './locate.ts';
import { loadModule } from './module.ts';
import { decodeInBrowser } from './picture.ts';
import { decode, encode, refusal, type Served, serveFiles } from './serve.ts';

type Job = 'asset' | 'level' | 'tuning';

/** What to take from a file. An option that its kind does not have is an error. */
export interface LoadOptions {
  /** Layers or groups of an .aseprite file to leave out, by name or as `'group/name'`. */
  without?: readonly string[];
  /** One whose pixels collide in place of the picture's. It is not drawn, and may be hidden. */
  mask?: string;
  /** One of Aseprite's slices, to cut every frame down to. */
  slice?: string;
  /** A .tiled-project file, for the defaults of its classes. It counts from the map or world. */
  project?: string;
}

interface Exports extends ImporterExports {
  memory: WebAssembly.Memory;
  _initialize(): void;
}

export interface Source extends LoadOptions {
  name: string;
  level?: string;
  bytes: Bytes;
  /** Where its name, and the files that it refers to, count from. */
  base: URL;
  /** What messages call the base. */
  folder?: string;
}

// Written out in full, so that bundlers find the file.
const loadImporter = async () =>
  loadModule(wasmUrl('graze-importer.wasm', () => new URL('./graze-importer.wasm', import.meta.url)));

/** Saves a round trip. If it fails, runImporter will say so. */
export function expectImporter(): void {
  loadImporter().catch(() => {});
}

async function fetchReferred(path: string, base: URL, fetched: Fetched): Promise<Served> {
  try {
    // A page in place of a file mostly means that there is no such file, so the importer should look elsewhere.
    const { bytes } = await fetchFirst([`./${escapePath(path)}`], base, fetched, 'not_found');
    return isOtherPicture(bytes) ? await decodeInBrowser(bytes) : { bytes };
  } catch (error) {
    return refusal(error instanceof GrazeError ? error.code : 'bad_file', (error as Error).message);
  }
}

/** Returns a pack. */
export async function runImporter(job: Job, source: Source, fetched: Fetched = new Map()): Promise<Bytes> {
  const { name, bytes, base, folder = '' } = source;
  const files = new Map<string, Served>([[name, { bytes }]]);
  const wanted: string[] = [];
  let result!: Served;
  const memory = () => importer.memory.buffer;
  const env = {
    ...serveFiles(memory, (path) => {
      if (!files.has(path)) wanted.push(path);
      return files.get(path);
    }),
    done(code: number, at: number, size: number) {
      result = { code: errorCodes[code - 1], bytes: new Uint8Array(memory(), at, size).slice() };
    },
  } satisfies ImporterImports;
  // A new instance for each load, as wasm memory never shrinks.
  const importer = (await WebAssembly.instantiate(await loadImporter(), { env })).exports as unknown as Exports;

  try {
    importer._initialize();
    const texts = [name, source.level, source.mask, source.slice, source.project];
    [...texts, ...(source.without ?? [])].forEach((text = '', index) => {
      const encoded = encode(text);
      const at = importer.text(Math.min(index, texts.length), encoded.length);
      new Uint8Array(memory()).set(encoded, at);
    });
    for (importer[job](); wanted.length; importer[job]()) {
      // Thousands at once would run out of sockets or file handles.
      while (wanted.length) {
        const paths = wanted.splice(0, 128);
        await Promise.all(paths.map(async (path) => files.set(path, await fetchReferred(path, base, fetched))));
      }
    }
  } catch (cause) {
    throw new GrazeError('limit', `${folder}${name}: there is not enough memory to read it`, { cause });
  }
  if (result.code) throw new GrazeError(result.code, folder + decode(result.bytes));
  return result.bytes;
}
