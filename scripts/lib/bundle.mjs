// Builds the TypeScript into dist/. Arguments: `web` for the modules, `types` for their declarations, and `playground`.
import { appendFileSync, copyFileSync, existsSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const entries = {
  graze: 'web/src/index.ts',
  'graze-element': 'web/src/element-entry.ts',
  'graze-tune': 'web/src/tune-entry.ts',
  'graze-online': 'web/src/online-entry.ts',
};

// A game's own bundler must leave the import of `src` to the browser. Minifying would drop the comments that say so.
const banner = `/*! Graze. Licences: graze-notices.txt */
const importUnbundled = (url) => import(/* webpackIgnore: true */ /* @vite-ignore */ url);`;

const partsByName = {
  name: 'the overlay and the rooms as files of their own',
  setup({ onResolve }) {
    onResolve({ filter: /\/(tune|online)-entry\.ts$/ }, ({ kind, path }) =>
      kind === 'dynamic-import' ? { path: `./graze-${/(\w+)-entry/.exec(path)[1]}.js`, external: true } : undefined,
    );
  },
};

const styleSheetsAsText = {
  name: 'style sheets as minified text',
  setup({ onLoad, esbuild }) {
    onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await esbuild.transform(readFileSync(path), { loader: 'css', minify: true });
      return { contents: code.trim(), loader: 'text' };
    });
  },
};

async function bundleModules() {
  const { build } = await import('esbuild');
  // Each module stands alone, with no shared chunk, so that a page needs one request for it.
  await build({
    entryPoints: entries,
    outdir: 'dist',
    bundle: true,
    minify: true,
    sourcemap: true,
    // Node prints the whole line on which an uncaught error was made.
    lineLimit: 500,
    banner: { js: banner },
    format: 'esm',
    target: 'es2022',
    plugins: [partsByName, styleSheetsAsText],
    logLevel: 'warning',
  }).catch(() => process.exit(1));

  appendFileSync(
    'dist/graze-online.js',
    `/*! It holds MQTT.js.\n${readFileSync('node_modules/mqtt/LICENSE.md', 'utf8')}*/\n`,
  );

  // A C++ example's folder holds its own copies.
  for (const example of readdirSync('dist/examples')) {
    const folder = join('dist/examples', example);
    if (!existsSync(join(folder, 'graze-element.js'))) continue;
    for (const file of ['graze-element.js', 'graze-tune.js', 'graze-online.js'].flatMap((name) => [
      name,
      `${name}.map`,
    ])) {
      copyFileSync(join('dist', file), join(folder, file));
    }
  }
}

/** The `graze` command, the Vite plug-in, and what that adds to a page. */
async function bundleTools() {
  const { build } = await import('esbuild');
  const common = { outdir: 'dist/tools', bundle: true, format: 'esm', target: 'es2022', logLevel: 'warning' };
  rmSync(common.outdir, { recursive: true, force: true });
  await Promise.all([
    build({
      ...common,
      entryPoints: { cli: 'cli/main.ts', broker: 'cli/broker.ts', vite: 'cli/vite.ts' },
      platform: 'node',
      packages: 'external',
      splitting: true,
    }),
    build({ ...common, entryPoints: { client: 'web/src/dev-entry.ts' }, minify: true, plugins: [styleSheetsAsText] }),
  ]).catch(() => process.exit(1));
  copyFileSync('web/types/vite.d.ts', 'dist/tools/vite.d.ts');
}

async function bundlePlayground() {
  const { build } = await import('esbuild');
  const common = {
    outdir: 'dist/playground',
    bundle: true,
    minify: true,
    target: 'es2022',
    plugins: [styleSheetsAsText],
  };
  await Promise.all([
    build({ ...common, entryPoints: { playground: 'web/src/playground-entry.ts' }, format: 'esm' }),
    // A frame without an origin could fetch a module only from a server that allows it.
    build({
      ...common,
      entryPoints: { frame: 'web/src/frame-entry.ts' },
      format: 'iife',
      // The frame has no network.
      external: ['*/online-entry.ts'],
      define: { 'import.meta.url': '""' },
    }),
  ]).catch(() => process.exit(1));
}

async function bundleTypes() {
  const { generateDtsBundle } = await import('dts-bundle-generator');
  const output = { noBanner: true, exportReferencedTypes: false, inlineDeclareGlobals: true };
  const [types] = generateDtsBundle([{ filePath: entries.graze, output }], {
    preferredConfigPath: 'tsconfig.json',
  });
  // The generator forgets `export type`, and would promise constructors that graze.js does not export.
  const typeOnlyClass = /^((?:\/\*\*(?:(?!\*\/)[^])*\*\/\n)?)export (declare class (?!GrazeError)(\w+))/gm;
  const react = readFileSync('web/types/react.d.ts', 'utf8').replace(/^ *\/\/.*\n/gm, '');
  writeFileSync('dist/graze.d.ts', types.replace(typeOnlyClass, 'export type { $3 };\n$1$2') + react);
  writeFileSync('dist/graze-element.d.ts', "export { type GrazeGameElement, locateWasm } from './graze.js';\n");
}

if (process.argv.includes('web')) await Promise.all([bundleModules(), bundleTools()]);
if (process.argv.includes('playground')) await bundlePlayground();
if (process.argv.includes('types')) await bundleTypes();
