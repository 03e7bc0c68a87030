// node check_imports.mjs FILE.wasm
// Fails if a linked program needs WASI or Emscripten's JavaScript, so that the build says so and not the page.
import { readFileSync } from 'node:fs';

const file = process.argv[2];
const foreign = WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(file)))
  .filter(({ module, name }) => module !== 'env' || /^(_|emscripten_)/.test(name))
  .map(({ module, name }) => `${module}.${name}`);
if (foreign.length > 0) {
  console.error(`${file} imports ${foreign.join(', ')}, which no page provides.`);
  console.error('Does it use <iostream>, or read a file, a clock or the environment?');
  process.exit(1);
}
