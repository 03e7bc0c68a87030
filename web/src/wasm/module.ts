// Fetches and compiles a .wasm file once for the page, however many games use it.
import { GrazeError } from '../error.ts';
import { type Progress, read } from '../loading/fetch.ts';

const pending = new Map<string, { module: Promise<WebAssembly.Module>; watchers: Set<Progress> }>();
const compiled = new Map<string, WebAssembly.Module>();

function failure(url: URL, error: unknown): GrazeError {
  const code = error instanceof WebAssembly.CompileError ? 'bad_file' : 'not_found';
  return new GrazeError(code, `${url.href}: ${(error as Error).message}`);
}

export async function loadModule(url: URL, progress?: Progress): Promise<WebAssembly.Module> {
  if (compiled.has(url.href)) return compiled.get(url.href)!;
  let entry = pending.get(url.href);
  if (!entry) {
    const watchers = new Set<Progress>();
    const module = read(url, (fraction) => watchers.forEach((watcher) => watcher(fraction))).then(WebAssembly.compile);
    pending.set(url.href, (entry = { module, watchers }));
  }
  if (progress) entry.watchers.add(progress);
  try {
    const module = await entry.module;
    compiled.set(url.href, module);
    return module;
  } catch (error) {
    throw failure(url, error);
  } finally {
    pending.delete(url.href);
  }
}
