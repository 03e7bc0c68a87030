import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { serve } from '../../scripts/lib/server.mjs';

const scratch = mkdtempSync(join(tmpdir(), 'graze-server-'));
const root = join(scratch, 'site');
mkdirSync(join(root, 'nível 1'), { recursive: true });
writeFileSync(join(root, 'game.wasm'), 'wasm');
writeFileSync(join(root, 'nível 1', 'index.html'), 'level');
writeFileSync(join(scratch, 'site-notes.txt'), 'private');
symlinkSync(join(scratch, 'site-notes.txt'), join(root, 'link.txt'));
const server = await serve({ root });

after(async () => {
  await server.close();
  rmSync(scratch, { recursive: true });
});

test('the server gives wasm the type that streaming compilation needs', async () => {
  const response = await fetch(`${server.url}game.wasm`);
  assert.equal(response.headers.get('content-type'), 'application/wasm');
  assert.equal(await response.text(), 'wasm');
});

test('the server sends a folder to its index page and keeps the query', async () => {
  const response = await fetch(`${server.url}nível 1?tune`);
  assert.equal(decodeURI(response.url), `${server.url}nível 1/?tune`);
  assert.match(response.headers.get('content-type'), /^text\/html/);
  assert.equal(await response.text(), 'level');
});

test('the server gives nothing from outside its folder', async () => {
  for (const path of ['..%2fsite-notes.txt', 'link.txt', 'missing.png', 'game.wasm%00']) {
    assert.equal((await fetch(server.url + path)).status, 404, path);
  }
  assert.equal((await fetch(`${server.url}%E0%A4%A`)).status, 400);
});

test('the server moves on from a port that is taken', async (t) => {
  const taken = Number(new URL(server.url).port);
  const second = await serve({ root, port: taken });
  t.after(second.close);
  assert.ok(Number(new URL(second.url).port) > taken);
  assert.equal((await fetch(`${second.url}game.wasm`)).status, 200);
});
