// Prints the download size of each .wasm file given, and fails if one imports from anywhere but our own host.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

for (const file of process.argv.slice(2)) {
  const bytes = readFileSync(file);
  console.log(`${(gzipSync(bytes, { level: 9 }).length / 1000).toFixed(1).padStart(7)} KB gzipped  ${file}`);
  const foreign = WebAssembly.Module.imports(new WebAssembly.Module(bytes)).filter(
    ({ module, name }) => module.startsWith('wasi') || /^(_|emscripten_)/.test(name),
  );
  if (foreign.length > 0) {
    const names = foreign.map(({ module, name }) => `${module}.${name}`).join(', ');
    console.error(`${file} imports ${names}, which no page provides. Does it use stdio, a clock or the environment?`);
    process.exitCode = 1;
  }
}
