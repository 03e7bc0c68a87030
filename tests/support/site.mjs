// Serves dist/ to a test, with pages and files of the test's own laid over it.
import { fileURLToPath } from 'node:url';
import { replyFromFolder, serve } from '../../scripts/lib/server.mjs';

const dist = fileURLToPath(new URL('../../dist', import.meta.url));

/**
 * - `files` maps a path ('/page.html') to text, bytes, `{ status, headers, body }`, or a function that gives one.
 * - `folders` maps a prefix ('/samples/') to a folder on disk; '/' is dist/ unless given.
 * - `headers` go on every reply.
 *
 * Resolves to `{ url, files, requests, close }`. `files` may be added to later; `requests` lists the paths asked for.
 */
export async function serveSite({ files = {}, folders = {}, headers = {} } = {}) {
  const requests = [];
  const mounts = Object.entries({ '/': dist, ...folders }).sort(([a], [b]) => b.length - a.length);

  async function find(path, url, request) {
    const entry = typeof files[path] === 'function' ? await files[path](request) : files[path];
    if (entry !== undefined) return typeof entry === 'string' || entry instanceof Uint8Array ? { body: entry } : entry;
    // Browsers ask for this unbidden, and would log its absence as an error.
    if (path === '/favicon.ico') return { status: 204 };
    const [prefix, folder] = mounts.find(([start]) => path.startsWith(start));
    return replyFromFolder(folder, `/${path.slice(prefix.length)}`, url);
  }

  const server = await serve({
    async reply(path, url, request) {
      requests.push(path);
      const reply = await find(path, url, request);
      return { ...reply, headers: { ...headers, ...reply.headers } };
    },
  });
  return { ...server, files, requests };
}
