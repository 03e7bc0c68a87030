// TypeScript's view of the C++ is generated, so a change to one side alone must not build.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';

/** Copies the source, replaces text in it, and gives what generating and type checking print. */
function buildWith(t, changes) {
  const root = mkdtempSync(join(tmpdir(), 'graze-generated-'));
  t.after(() => rmSync(root, { recursive: true }));
  for (const path of ['cpp/include', 'cpp/src', 'web/src', 'tsconfig.json']) {
    cpSync(path, join(root, path), { recursive: true });
  }
  for (const [path, before, after] of changes) {
    const file = join(root, 'cpp', path);
    writeFileSync(file, readFileSync(file, 'utf8').replace(before, after));
  }
  const run = (...command) => spawnSync(process.execPath, command, { encoding: 'utf8' });
  const generated = run('scripts/lib/generate.mjs', root);
  const { status, stdout, stderr } = generated.status ? generated : run('node_modules/.bin/tsc', '--project', root);
  assert.notEqual(status, 0);
  return stdout + stderr;
}

test('each change to the C++ that the TypeScript has not followed is a type error', (t) => {
  const output = buildWith(t, [
    ['src/sprites/property_table.h', /( +)ROW\(parallax/, '$1ROW(glow, "glow", bool, false, any, record, 35, 0)\n$&'],
    ['src/world/listeners.h', 'clip_end', 'clip_over'],
    ['src/host/script/camera.cpp', 'GRAZE_CALL(shake)', 'GRAZE_CALL(quake)'],
    ['src/host/runtime/loop.cpp', 'clock_advance(double now, double speed)', 'clock_advance(double now)'],
    ['src/host/runtime/page.cpp', 'GRAZE_IMPORT(setMix)', 'GRAZE_IMPORT(mix)'],
    ['src/host/importer/importer.cpp', 'GRAZE_EXPORT(asset)', 'GRAZE_EXPORT(file)'],
    ['src/overlay/shell.h', 'close }', 'close, reload }'],
  ]);
  for (const complaint of [
    /'glow'/,
    /'ClipEnd'/,
    /"shake"/,
    /loop\.ts.*Expected 1 arg/,
    /'setMix'/,
    /'asset'/,
    /Reload/,
  ]) {
    assert.match(output, complaint);
  }
});

test('a shared declaration that cannot be read is refused, naming its file', (t) => {
  const output = buildWith(t, [['src/input/controls.h', 'first_key = 37', 'first_key = first_touch_control + 9']]);
  assert.match(output, /controls\.h: write first_touch_control \+ 9 out as a number/);
});
