// The rules by which scripts/lint keeps web/src in layers.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { checkout, scratchFolder, writeFiles } from '../support/projects.mjs';

const scratch = scratchFolder();
const command = [join(checkout, 'node_modules/.bin/depcruise'), '--config', join(checkout, '.dependency-cruiser.mjs')];
const typeOf = (path) => `import type { Other } from '${path}'; export type Other2 = Other;`;

for (const [what, files, complaint] of [
  ['an import of an earlier layer', { 'api/a.ts': typeOf('../wasm/b'), 'wasm/b.ts': '' }],
  ['a circle of types', { 'api/a.ts': typeOf('./b'), 'api/b.ts': typeOf('./a.ts') }, /error circle: web.src.api.a/],
  ['an import of a later layer', { 'wasm/a.ts': typeOf('../api/b'), 'api/b.ts': '' }, /wasm-imports-a-later-layer/],
  ['a layer in a top file', { 'error.ts': typeOf('./api/b'), 'api/b.ts': '' }, /top-file-imports-a-layer/],
  ['an import of an entry', { 'api/a.ts': typeOf('../index'), 'index.ts': '' }, /entry-imported/],
  ['a folder with no place', { 'api/a.ts': typeOf('../new/b'), 'new/b.ts': '' }, /unlisted-folder/],
]) {
  test(`the import check ${complaint ? 'refuses' : 'allows'} ${what}`, () => {
    const cwd = join(scratch, what);
    writeFiles(join(cwd, 'web/src'), files);
    const { status, stdout } = spawnSync(process.execPath, [...command, 'web/src'], { cwd, encoding: 'utf8' });
    assert.match(stdout, complaint ?? /no dependency violations/);
    assert.equal(status, complaint ? 1 : 0);
  });
}
