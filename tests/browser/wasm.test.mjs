// How graze.wasm is fetched, compiled and joined to its page.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { flatGame, outcomes, useChromium } from '../support/embedding.mjs';

const open = useChromium();
const wasm = readFileSync('dist/graze.wasm');
const tag = '<graze-game src="red.js"></graze-game>';

function noteCompilers() {
  window.compilers = [];
  for (const name of ['compile', 'compileStreaming']) {
    const original = WebAssembly[name];
    WebAssembly[name] = (source) => (window.compilers.push(name), original(source));
  }
}

/** Sends the first half of graze.wasm, and gives the response, unfinished, once the page has shown that progress. */
async function openHalfWay(t) {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close().closeAllConnections());
  const asked = once(server, 'request');
  const moved = { status: 302, headers: { location: `http://127.0.0.1:${server.address().port}/` } };
  const { page } = await open(t, tag, { files: { '/graze.wasm': moved }, prepare: noteCompilers });
  const [, response] = await asked;
  const headers = { 'content-type': 'application/wasm', 'content-length': wasm.length };
  response.writeHead(200, { ...headers, 'access-control-allow-origin': '*' }).write(wasm.subarray(0, wasm.length >> 1));
  // The wasm is nine tenths of the bar.
  await page.locator('[role=progressbar][aria-valuenow="45"]').waitFor();
  return { page, response };
}

test('it is compiled while it arrives, and its progress shows', async (t) => {
  const { page, response } = await openHalfWay(t);
  assert.deepEqual(await page.evaluate(() => window.compilers), ['compileStreaming']);
  response.end(wasm.subarray(wasm.length >> 1));
  assert.equal((await outcomes(page))[0].type, 'ready');
});

test('a download that breaks off is named', async (t) => {
  const { page, response } = await openHalfWay(t);
  response.destroy();
  assert.equal((await outcomes(page))[0].code, 'not_found');
  assert.match(await page.getByRole('alert').innerText(), /graze\.wasm: /);
});

for (const type of ['application/octet-stream', 'application/wasm; charset=utf-8']) {
  test(`served as ${type}, it is compiled from its bytes`, async (t) => {
    const files = { '/graze.wasm': { headers: { 'content-type': type }, body: wasm } };
    const { page } = await open(t, tag, { files, prepare: noteCompilers });
    assert.equal((await outcomes(page))[0].type, 'ready');
    assert.deepEqual(await page.evaluate(() => window.compilers), ['compile']);
  });
}

test('a web page in its place is a bad file', async (t) => {
  const files = { '/graze.wasm': { headers: { 'content-type': 'text/html' }, body: '<!doctype html>' } };
  const { page } = await open(t, tag, { files });
  assert.equal((await outcomes(page))[0].code, 'bad_file');
  assert.match(await page.getByRole('alert').innerText(), /graze\.wasm: /);
});

const withImportRenamed = (from, to) => Buffer.from(wasm.toString('latin1').replace(from, to), 'latin1');

test('a GL call that the page does not provide ends the game, by name', async (t) => {
  const { page } = await open(t, tag, { files: { '/graze.wasm': withImportRenamed('glClearColor', 'glNeverHeard') } });
  assert.equal((await outcomes(page))[0].code, 'unsupported');
  assert.match(await page.getByRole('alert').innerText(), /called glNeverHeard, which the page does not provide/);
});

test('so does any other import, though a callback catches the error', async (t) => {
  const files = {
    '/graze.wasm': withImportRenamed('keepValue', 'loseValue'),
    '/red.js': flatGame('#f00', "game.onStep(() => { try { game.store('best', 1); } catch {} });"),
  };
  const { page } = await open(t, tag, { files });
  assert.equal((await outcomes(page, 2))[1].type, 'error');
  assert.match(await page.getByRole('alert').innerText(), /called loseValue, which the page does not provide/);
});
