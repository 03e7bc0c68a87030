// Small helps for the plug-in's routes.
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname, posix } from 'node:path';

const types: Record<string, string | undefined> = {
  '.js': 'text/javascript',
  '.wasm': 'application/wasm',
  '.html': 'text/html',
};

export const urlOf = (request: IncomingMessage) => new URL(`http://host${request.url}`);

/** After the base, and never above it. */
export function pathOfRequest(request: IncomingMessage, base: string): string {
  try {
    const path = posix.normalize(decodeURIComponent(urlOf(request).pathname).replaceAll('\\', '/'));
    return path.slice(path.startsWith(base) ? base.length : 1);
  } catch {
    return '';
  }
}

export function reply(
  response: ServerResponse,
  status: number,
  body: string | Buffer,
  type = 'text/plain; charset=utf-8',
): void {
  response.writeHead(status, { 'content-type': type, 'cache-control': 'no-cache' }).end(body);
}

export const replyJson = (response: ServerResponse, value: unknown) =>
  reply(response, 200, JSON.stringify(value), 'application/json');

export async function replyFile(response: ServerResponse, file: string): Promise<void> {
  reply(response, 200, await readFile(file), types[extname(file)] ?? 'application/octet-stream');
}

/** A browser names the page in each request that could change something. */
export function isFromOwnPage({ headers }: IncomingMessage): boolean {
  return (
    URL.canParse(headers.origin ?? '') && new URL(headers.origin!).host === (headers.host ?? headers[':authority'])
  );
}

/** Undefined if it is longer than that. */
export async function bodyOf(request: IncomingMessage, mostBytes: number): Promise<string | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    if ((size += chunk.length) <= mostBytes) chunks.push(chunk);
  }
  return size > mostBytes ? undefined : Buffer.concat(chunks).toString();
}
