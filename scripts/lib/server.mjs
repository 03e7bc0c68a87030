// A static file server on loopback, for playing and for tests.
import { once } from 'node:events';
import { readFile, realpath, stat } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, sep } from 'node:path';

const extensionsByType = {
  'text/html; charset=utf-8': 'html',
  'text/javascript; charset=utf-8': 'js mjs',
  'text/css; charset=utf-8': 'css',
  'text/plain; charset=utf-8': 'txt md ts cpp h fnt',
  'application/wasm': 'wasm',
  'application/json': 'json map tmj tsj tj ldtk ldtkl world',
  'application/xml': 'xml tmx tsx tx',
  'image/png': 'png',
  'image/jpeg': 'jpg jpeg',
  'image/webp': 'webp',
  'image/gif': 'gif',
  'image/svg+xml': 'svg',
  'image/x-icon': 'ico',
  'audio/wav': 'wav',
  'audio/ogg': 'ogg opus',
  'audio/mpeg': 'mp3',
  'audio/mp4': 'm4a',
  'font/woff2': 'woff2',
  'font/ttf': 'ttf',
};
const types = new Map(
  Object.entries(extensionsByType).flatMap(([type, names]) => names.split(' ').map((name) => [`.${name}`, type])),
);

export function contentType(path) {
  const extension = path.endsWith('/') ? '.html' : extname(path).toLowerCase();
  return types.get(extension) ?? 'application/octet-stream';
}

function plain(status, body) {
  return { status, body, headers: { 'content-type': contentType('.txt') } };
}

/** The reply for `path` under `root`. Nothing outside `root` is served, whether reached by `..` or by a link. */
export async function replyFromFolder(root, path, url) {
  try {
    const top = await realpath(root);
    const file = await realpath(join(top, path.endsWith('/') ? `${path}index.html` : path));
    if (!file.startsWith(top + sep)) return plain(404, 'Not found');
    if ((await stat(file)).isDirectory()) {
      return { status: 302, headers: { location: `./${url.pathname.split('/').pop()}/${url.search}` } };
    }
    return { body: await readFile(file) };
  } catch {
    return plain(404, 'Not found');
  }
}

async function respond(reply, request, response) {
  let path = '';
  let result;
  try {
    const url = new URL(`http://127.0.0.1${request.url}`);
    path = decodeURIComponent(url.pathname);
    result = await reply(path, url, request);
  } catch (error) {
    result = error instanceof URIError ? plain(400, 'Malformed address') : plain(500, String(error));
  }
  const headers = { 'content-type': contentType(path), 'cache-control': 'no-cache', ...result.headers };
  response.writeHead(result.status ?? 200, headers).end(result.body);
}

/**
 * Serves the folder `root`, or whatever `reply(path, url, request)` gives as `{ status, headers, body }`.
 * It takes the first free port from `port` up; 0 means any. Resolves to `{ url, close, server }`.
 */
export async function serve({ root, port = 0, reply = (path, url) => replyFromFolder(root, path, url) }) {
  const server = createServer((request, response) => respond(reply, request, response));
  for (let next = port; !server.listening; next++) {
    await once(server.listen(next, '127.0.0.1'), 'listening').catch((error) => {
      if (error.code !== 'EADDRINUSE') throw error;
    });
  }
  return {
    server,
    url: `http://127.0.0.1:${server.address().port}/`,
    close: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
}
