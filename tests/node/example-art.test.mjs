import assert from 'node:assert/strict';
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { test } from 'node:test';

test('no file of an example stands twice', () => {
  const paths = ['cpp/examples', 'web/examples']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((path) => `${folder}/${path}`))
    .filter((path) => statSync(path).isFile());
  assert.ok(paths.length > 100);
  const seen = new Map();
  for (const path of paths) {
    const content = readFileSync(path, 'latin1');
    assert.ok(!seen.has(content), `${path} repeats ${seen.get(content)}: list one under "borrows" in example.json`);
    seen.set(content, path);
  }
});
