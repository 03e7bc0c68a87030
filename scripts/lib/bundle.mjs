// Builds the TypeScript into dist/. Arguments: `web` for the three modules, `types` for their declarations.
import { copyFileSync, existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';

const entries = {
  graze: 'web/src/index.ts',
  'graze-element': 'web/src/element-entry.ts',
  'graze-tune': 'web/src/tune-entry.ts',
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

/** A game's own bundler must leave the import of `src` to the browser. Minifying drops the comments that say so. */
function markComputedImports(file) {
  const marked = readFileSync(file, 'utf8').replace(/\bimport\((?=[\w$])/g, '$&/*webpackIgnore:true*//*@vite-ignore*/');
  writeFileSync(file, marked);
}

async function bundleModules() {
  const { build } = await import('esbuild');
  const entryPoints = Object.fromEntries(Object.entries(entries).filter(([, source]) => existsSync(source)));
  // Each module stands alone, with no shared chunk, so that a page needs one request for it.
  await build({
    entryPoints,
    outdir: 'dist',
    bundle: true,
    minify: true,
    format: 'esm',
    banner: { js: '/*! Graze. The licences of the code in its .wasm files are in graze-notices.txt. */' },
    target: 'es2022',
    external: ['./graze-tune.js', 'node:*'],
    plugins: [styleSheetsAsText],
    logLevel: 'warning',
  }).catch(() => process.exit(1));
  for (const name of Object.keys(entryPoints)) markComputedImports(`dist/${name}.js`);

  // A C++ example's folder holds its own copies.
  for (const example of readdirSync('dist/examples')) {
    for (const name of Object.keys(entryPoints)) {
      const copy = `dist/examples/${example}/${name}.js`;
      if (existsSync(copy)) copyFileSync(`dist/${name}.js`, copy);
    }
  }
}

async function bundleTypes() {
  if (!existsSync(entries.graze)) return;
  const { generateDtsBundle } = await import('dts-bundle-generator');
  const output = { noBanner: true, exportReferencedTypes: false, inlineDeclareGlobals: true };
  const [types] = generateDtsBundle([{ filePath: entries.graze, output }], { preferredConfigPath: 'tsconfig.json' });
  // The generator forgets `export type`, and would promise constructors that graze.js does not export.
  const typeOnlyClass = /^((?:\/\*\*(?:(?!\*\/)[^])*\*\/\n)?)export (declare class (?!GrazeError)(\w+))/gm;
  writeFileSync('dist/graze.d.ts', types.replace(typeOnlyClass, 'export type { $3 };\n$1$2'));
}

if (process.argv.includes('web')) await bundleModules();
if (process.argv.includes('types')) await bundleTypes();
