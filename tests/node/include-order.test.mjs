import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

const checker = fileURLToPath(new URL('../../scripts/lib/check-includes.mjs', import.meta.url));

for (const [file, include, complaint] of [
  ['cpp/src/world/a.cpp', '"math/b.h"'],
  ['cpp/src/host/runtime/a.cpp', '<emscripten.h>'],
  ['cpp/examples/ship/a.cpp', '<graze/graze.h>'],
  ['cpp/src/math/a.h', '"world/b.h"', /a\.h:1: .*math\/ comes before world\//],
  ['cpp/src/math/a.h', '"../world/b.h"', /math\/ comes before world\//],
  ['cpp/src/motion/a.cpp', '"world/world.h"', /motion\/ comes before world\//],
  ['cpp/src/sprites/a.h', '"contacts/b.h"', /sprites\/ comes before contacts\//],
  ['cpp/src/render/a.cpp', '<emscripten/html5.h>', /only host\//],
  ['cpp/include/graze/a.h', '"math/b.h"', /math\/ is internal/],
]) {
  test(`the include check ${complaint ? 'refuses' : 'allows'} ${include} in ${file}`, (t) => {
    const cwd = mkdtempSync(join(tmpdir(), 'graze-includes-'));
    t.after(() => rmSync(cwd, { recursive: true }));
    mkdirSync(join(cwd, dirname(file)), { recursive: true });
    writeFileSync(join(cwd, file), `#include ${include}\n`);
    const { status, stderr } = spawnSync(process.execPath, [checker, file], { cwd, encoding: 'utf8' });
    assert.equal(status, complaint ? 1 : 0);
    assert.match(stderr, complaint ?? /^$/);
  });
}
