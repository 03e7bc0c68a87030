// Gives a plain page what it expects of a browser and a folder: graze.js beside it, and the names of its import map.
import { readFileSync } from 'node:fs';
import { dirname, join, posix, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { type Edit, edited, importsOf, isRuntimeScript, modulesOf, pathFrom } from '../pages.ts';
import { isFile, runtimeFiles } from '../project.ts';
import { pathOfRequest, reply, replyFile } from './http.ts';

/** Stands for graze.js in a bundle, until each chunk's place is known. */
const placeholder = 'graze:beside-the-page';

/** With `isOnlyCopy`, the name 'graze' means that file too. */
export function provideRuntime(isOnlyCopy: boolean): Plugin {
  let root = '';
  let isBuild = false;
  let isUsed = false;
  let mapped: [string, string][] | undefined;

  function throughImportMap(id: string): string | undefined {
    const index = join(root, 'index.html');
    mapped ??= isFile(index) ? importsOf(readFileSync(index, 'utf8')) : [];
    const [name, address] = mapped.find(([each]) => (each.endsWith('/') ? id.startsWith(each) : id === each)) ?? [];
    return name && address + id.slice(name.length);
  }

  return {
    name: 'graze:runtime',
    enforce: 'pre',
    configResolved(config) {
      root = config.root;
      isBuild = config.command === 'build';
    },
    configureServer({ middlewares, config }) {
      const files = runtimeFiles();
      middlewares.use((request, response, next) => {
        const path = pathOfRequest(request, config.base);
        const isMissing = ![root, config.publicDir].some((folder) => folder && isFile(join(folder, path)));
        if (isMissing && path === 'favicon.ico') reply(response, 204, '');
        else if (files.has(path) && (isMissing || isFile(join(root, path))))
          replyFile(response, isMissing ? files.get(path)! : join(root, path)).catch(next);
        else next();
      });
    },
    watchChange: () => void (mapped = undefined),
    transformIndexHtml: {
      order: 'pre',
      handler(html) {
        const scripts = modulesOf(html).filter(isRuntimeScript);
        isUsed ||= scripts.length > 0;
        return edited(
          html,
          scripts.map((tag): Edit => [tag, 'vite-ignore', '']),
        );
      },
    },
    resolveId(id, importer) {
      const address = throughImportMap(id);
      const path = address && pathFrom('', address);
      if (address && path === undefined) return { id: address, external: true };
      const file = path
        ? join(root, path)
        : id.startsWith('/')
          ? join(root, id)
          : id.startsWith('.') && importer && resolve(dirname(importer), id);
      if (file !== join(root, 'graze.js') && !(isOnlyCopy && id === 'graze')) return path ? file : null;
      isUsed = true;
      return isBuild ? { id: placeholder, external: true } : '/graze.js';
    },
    load: (id) => (id === '/graze.js' ? 'export {};' : null),
    renderChunk(code, { fileName }) {
      const path = `./${posix.relative(posix.dirname(fileName), 'graze.js')}`;
      return code.includes(placeholder) ? { code: code.replaceAll(placeholder, path), map: null } : null;
    },
    generateBundle() {
      // The `graze` command adds them itself.
      if (!isUsed || isOnlyCopy) return;
      for (const [fileName, file] of runtimeFiles())
        this.emitFile({ type: 'asset', fileName, source: readFileSync(file) });
    },
  };
}
