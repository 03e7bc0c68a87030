// Fetches and compiles a .wasm file once for the page, however many games use it.
import { GrazeError } from '../error.ts';
import { type Progress, isOnDisk, read } from './fetch.ts';
import { cureFor } from './locate.ts';

interface Download {
  module: Promise<WebAssembly.Module>;
  watchers: Set<Progress>;
  /** The last that the watchers were told. */
  arrived: number;
  /** How many games have asked for it, or may yet. */
  claims: number;
  controller: AbortController;
}

const downloads = new Map<string, Download>();

async function watch({ headers, body }: Response, progress: Progress): Promise<void> {
  // The length may be missing, or be that of the compressed file.
  const length = Number(headers.get('content-length'));
  let size = 0;
  const write = (chunk: Uint8Array) => void (length && progress(Math.min(1, (size += chunk.length) / length)));
  await body?.pipeTo(new WritableStream({ write }));
}

async function compile(url: URL, progress: Progress, signal: AbortSignal): Promise<WebAssembly.Module> {
  if (isOnDisk(url)) return WebAssembly.compile(await read(url));
  const response = await fetch(url, { signal });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  // The compiler gets the response itself, by which browsers cache its code. It also reports a broken download.
  watch(response.clone(), progress).catch(() => {});
  if (response.headers.get('content-type') === 'application/wasm') return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await response.arrayBuffer());
}

function begin(url: URL): Download {
  const controller = new AbortController();
  const tell = (fraction: number) => {
    download.arrived = fraction;
    for (const watcher of download.watchers) watcher(fraction);
  };
  const module = compile(url, tell, controller.signal);
  const download: Download = { module, watchers: new Set(), arrived: 0, claims: 0, controller };
  // A new build of a game comes with another query.
  for (const href of downloads.keys()) if (href.split('?')[0] === url.href.split('?')[0]) downloads.delete(href);
  downloads.set(url.href, download);
  // The next game tries again.
  module.catch(() => controller.signal.aborted || downloads.delete(url.href));
  return download;
}

function claim(url: URL): Download {
  const download = downloads.get(url.href) ?? begin(url);
  download.claims++;
  return download;
}

/** Starts on a file that will probably be needed. Returns a function to call if it is not. */
export function expectModule(url: URL): () => void {
  const download = claim(url);
  return () => {
    if (--download.claims || downloads.get(url.href) !== download) return;
    downloads.delete(url.href);
    download.controller.abort();
  };
}

export async function loadModule(url: URL, progress?: Progress): Promise<WebAssembly.Module> {
  const { module, watchers, arrived } = claim(url);
  progress?.(arrived);
  if (progress) watchers.add(progress);
  try {
    return await module;
  } catch (error) {
    const code = error instanceof WebAssembly.CompileError ? 'bad_file' : 'not_found';
    throw new GrazeError(code, `${url.href}: ${(error as Error).message}${cureFor(url)}`);
  } finally {
    watchers.clear();
  }
}
