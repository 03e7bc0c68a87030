// Runs a game's modules. A browser never forgets one that it has imported, so these go through Vite's module runner:
// each version then starts with fresh variables, and the last can be collected.
import { ModuleRunner, type ModuleRunnerImportMeta } from 'vite/module-runner';
import type { GameModules } from './protocol.ts';

export function runModules(entry: string, { code, links }: GameModules): Promise<unknown> {
  const fetchModule = (url: string) => {
    const id = links[url] ?? url;
    return id in code
      ? { code: code[id], id, url: id, file: null, invalidate: false }
      : { externalize: url, type: 'network' };
  };
  const runner = new ModuleRunner({
    transport: {
      invoke(payload) {
        const { name, data } = (payload as { data: { name: string; data: [string] } }).data;
        return Promise.resolve({ result: name === 'fetchModule' ? fetchModule(data[0]) : [] });
      },
    },
    hmr: false,
    sourcemapInterceptor: false,
    createImportMeta(path) {
      const url = new URL(path, location.href).href;
      return { url, resolve: (other: string) => new URL(other, url).href } as ModuleRunnerImportMeta;
    },
  });
  return runner.import(entry);
}
