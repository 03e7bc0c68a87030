// Takes a game online.
import { maxPeers } from '../core.generated.ts';
import { GrazeError } from '../error.ts';
import type { RoomOptions } from '../session/room-hook.ts';
import type { Session } from '../session/session.ts';
import { type Link, Match } from './match.ts';

export interface LinkOptions {
  /** This machine's. A number past the last player's, up to 7, is a spectator's. */
  player: number;
  /** One for each peer, by its number, and null for oneself. */
  links: readonly (Link | null | undefined)[];
}

export type JoinOptions = RoomOptions | LinkOptions;

function demand(condition: unknown, field: string, wanted: string): void {
  if (!condition) throw new GrazeError('invalid_argument', `${field} must be ${wanted}`);
}

function allowOnly(options: object, names: string[]): void {
  const unknown = Object.keys(options).find((name) => !names.includes(name));
  if (unknown !== undefined) throw new GrazeError('unknown_name', `unknown option "${unknown}" in options`);
}

/** The build makes this import one of graze-online.js. */
function importOnline() {
  return import('../online-entry.ts').catch((cause: unknown) => {
    throw new GrazeError('not_found', 'graze-online.js could not be loaded', { cause });
  });
}

export async function join(session: Session, options: JoinOptions): Promise<Match> {
  demand(options && typeof options === 'object', 'options', '{ server, room } or { player, links }');
  session.core.call('checkCanJoin');
  session.begin();
  if ('links' in options) {
    allowOnly(options, ['player', 'links']);
    const { player, links } = options;
    const isLink = (link: Link | null | undefined) => !link || typeof link.send === 'function';
    const areLinks = Array.isArray(links) && links.length <= maxPeers && links.every(isLink);
    demand(areLinks, 'links', `a list of at most ${maxPeers}, each null or an object with send()`);
    return new Match(session, player, links);
  }
  allowOnly(options, ['server', 'room', 'iceServers', 'relay', 'watch']);
  demand(typeof options.server === 'string' && options.server, 'server', "an MQTT broker's address, such as wss://…");
  demand(options.room === undefined || (typeof options.room === 'string' && options.room), 'room', 'a secret text');
  const { enterRoom } = await importOnline();
  // That bundle has a class of errors of its own.
  const room = await enterRoom(options, session.core.exports.playerCount()).catch(({ code, message }: GrazeError) => {
    throw new GrazeError(typeof code === 'string' ? code : 'invalid_argument', message);
  });
  try {
    return new Match(session, room.seat, room);
  } catch (error) {
    room.leave();
    throw error;
  }
}
