// Takes the overlay's export: only from the server's own page, on this machine, and into one file.
import { randomUUID } from 'node:crypto';
import { rename, rm, writeFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { bodyOf, isFromOwnPage, reply, replyJson } from './http.ts';

const mostBytes = 1 << 20;

/** The page's name counts too: another site can point one of its own at this machine. */
function isOnLoopback({ socket, headers }: IncomingMessage): boolean {
  const isLoopback = (name = '') => /^((::ffff:)?127(\.\d+){3}|\[?::1\]?|localhost)$/.test(name);
  return isLoopback(socket.remoteAddress) && isLoopback(new URL(headers.origin!).hostname);
}

function isTuning(text: string): boolean {
  try {
    const { version, params, movers, boxes, ...others } = JSON.parse(text) as Record<string, unknown>;
    const isPart = (part: unknown) => part === undefined || typeof part === 'object';
    return typeof version === 'number' && [params, movers, boxes].every(isPart) && !Object.keys(others).length;
  } catch {
    return false;
  }
}

export async function takeTuning(
  request: IncomingMessage,
  response: ServerResponse,
  folder: string,
  advice: string,
): Promise<void> {
  if (request.method !== 'PUT' || !isFromOwnPage(request) || !isOnLoopback(request))
    return reply(
      response,
      403,
      'Only a page of this server, on its own machine, may write tuning.json. Use Download, under Files.',
    );
  const text = await bodyOf(request, mostBytes);
  if (text === undefined) return reply(response, 413, 'A tuning file may have at most 1 MiB.');
  if (!isTuning(text)) return reply(response, 400, 'That is not a tuning file.');
  // A rename leaves either file whole, and follows no link.
  const draft = join(folder, `.tuning-${randomUUID()}`);
  try {
    await writeFile(draft, text, { flag: 'wx' });
    await rename(draft, join(folder, 'tuning.json'));
  } finally {
    await rm(draft, { force: true });
  }
  replyJson(response, `Wrote tuning.json into the project. ${advice}`);
}
