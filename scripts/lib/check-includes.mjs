// Checks that includes run one way: a folder of cpp/src includes only itself and the folders before it, while public
// headers and examples include none of them. The arguments are the files to check.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';

const layerList = /set\(GRAZE_LAYERS ([a-z ]+) CACHE/.exec(
  readFileSync(new URL('../../cmake/layers.cmake', import.meta.url), 'utf8'),
);
const layers = [...layerList[1].split(' '), 'host'];

function layerOf(path) {
  return /^cpp\/src\/([^/]+)\//.exec(path)?.[1];
}

function problemWith(file, include) {
  const own = layerOf(file);
  const other = layerOf(posix.join(include.startsWith('.') ? posix.dirname(file) : 'cpp/src', include));
  if (own && !layers.includes(own)) return `${own}/ is not a layer of cmake/layers.cmake`;
  if (/^emscripten[/.]/.test(include) && own !== 'host') return 'only host/ may know Emscripten';
  if (layers.indexOf(other) <= layers.indexOf(own)) return undefined;
  return own ? `${own}/ comes before ${other}/` : `${other}/ is internal`;
}

for (const file of process.argv.slice(2).filter((path) => path.startsWith('cpp/'))) {
  for (const [index, line] of readFileSync(file, 'utf8').split('\n').entries()) {
    const include = /^\s*#\s*include\s*["<]([^">]+)/.exec(line)?.[1];
    const problem = include && problemWith(file, include);
    if (problem) {
      console.error(`${file}:${index + 1}: may not include ${include}: ${problem}`);
      process.exitCode = 1;
    }
  }
}
