// Fetches and compiles a .wasm file once for the page, however many games use it.
import { GrazeError } from '../error.ts';
import { type Progress, isOnDisk, read } from './fetch.ts';

const modules = new Map<string, { module: Promise<WebAssembly.Module>; watchers: Set<Progress> }>();

async function watch({ headers, body }: Response, progress: Progress): Promise<void> {
  // The length may be missing, or be that of the compressed file.
  const length = Number(headers.get('content-length'));
  let size = 0;
  const write = (chunk: Uint8Array) => void (length && progress(Math.min(1, (size += chunk.length) / length)));
  await body?.pipeTo(new WritableStream({ write }));
}

async function compile(url: URL, progress: Progress): Promise<WebAssembly.Module> {
  if (isOnDisk(url)) return WebAssembly.compile(await read(url));
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  // The compiler gets the response itself, by which browsers cache its code. It also reports a broken download.
  watch(response.clone(), progress).catch(() => {});
  if (response.headers.get('content-type') === 'application/wasm') return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** A file that failed is tried again at the next call. */
export async function loadModule(url: URL, progress?: Progress): Promise<WebAssembly.Module> {
  let entry = modules.get(url.href);
  if (!entry) {
    const watchers = new Set<Progress>();
    const module = compile(url, (fraction) => watchers.forEach((watcher) => watcher(fraction)));
    modules.set(url.href, (entry = { module, watchers }));
  }
  if (progress) entry.watchers.add(progress);
  try {
    return await entry.module;
  } catch (error) {
    modules.delete(url.href);
    const code = error instanceof WebAssembly.CompileError ? 'bad_file' : 'not_found';
    throw new GrazeError(code, `${url.href}: ${(error as Error).message}`);
  } finally {
    entry.watchers.clear();
  }
}
