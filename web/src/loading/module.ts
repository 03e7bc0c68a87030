// Fetches and compiles a .wasm file once for the page, however many games use it.
import { GrazeError } from '../error.ts';
import { type Progress, isOnDisk, read } from './fetch.ts';

interface Download {
  module: Promise<WebAssembly.Module>;
  watchers: Set<Progress>;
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

function claim(url: URL): Download {
  let download = downloads.get(url.href);
  if (!download) {
    const watchers = new Set<Progress>();
    const controller = new AbortController();
    const module = compile(url, (fraction) => watchers.forEach((watcher) => watcher(fraction)), controller.signal);
    downloads.set(url.href, (download = { module, watchers, claims: 0, controller }));
    // The next game tries again.
    module.catch(() => controller.signal.aborted || downloads.delete(url.href));
  }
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
  const { module, watchers } = claim(url);
  if (progress) watchers.add(progress);
  try {
    return await module;
  } catch (error) {
    const code = error instanceof WebAssembly.CompileError ? 'bad_file' : 'not_found';
    throw new GrazeError(code, `${url.href}: ${(error as Error).message}`);
  } finally {
    watchers.clear();
  }
}
