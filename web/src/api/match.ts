// A game that is played online. The match itself is C++: see cpp/src/online/match.h.
import { maxPacketBytes, maxPeers } from '../core.generated.ts';
import { GrazeError } from '../error.ts';
import type { Room, Route } from '../session/room-hook.ts';
import type { Session } from '../session/session.ts';

/** To one peer, such as an RTCDataChannel. Packets may be lost, late or doubled. Graze sets `onmessage`. */
export interface Link {
  send(bytes: Uint8Array<ArrayBuffer>): void;
  onmessage?: ((event: MessageEvent) => unknown) | null;
}

export interface MatchPeer {
  player: number;
  /** In milliseconds. */
  ping: number;
  /** Their game is hidden or stopped, and nobody waits for it. */
  away: boolean;
  /** Undefined over a link of your own. */
  route: Route | undefined;
}

export interface Desync {
  /** It names the first step and field that differ. */
  message: string;
  /** Of this machine's run. */
  replay: Uint8Array;
}

export interface MatchCounts {
  /** Calls of `step`, and those that had to wait. */
  frames: number;
  waits: number;
  rollbacks: number;
  stepsRunAgain: number;
  bytesSent: number;
  /** The steps by which this machine's input is held back. */
  delay: number;
}

const statuses = ['waiting', 'playing', 'reconnecting', 'left'] as const;

/** Fires `change` when its `status` or `problem` does, and `desync` once that has been mended. */
export class Match extends EventTarget {
  /** The last one. */
  desync: Desync | null = null;
  readonly #session: Session;
  readonly #room: Room | undefined;
  readonly #links: (Link | null)[] = [];
  #outbox: [peer: number, bytes: Uint8Array<ArrayBuffer>][] = [];
  #player = 0;
  #status: (typeof statuses)[number] = 'waiting';
  #problem = '';
  #desyncs = 0;
  #isAway = false;

  /** @internal */
  constructor(session: Session, player: number, through: Room | readonly (Link | null | undefined)[]) {
    super();
    this.#session = session;
    const { core } = session;
    core.provide({
      matchNow: () => performance.now(),
      // Later, as a link may deliver at once, into a game that is in the middle of a step.
      matchSend: (peer, address, size) => this.#outbox.push([peer, core.bytes.slice(address, address + size)]),
    });
    this.#join(player);
    if ('secret' in through) {
      this.#room = through;
      through.onpacket = (peer, bytes) => this.#receive(peer, bytes);
      through.onmove = (hasSeat) => this.#move(hasSeat);
    } else {
      through.forEach((link, peer) => peer === player || this.connect(peer, link ?? null));
    }
    session.match = {
      setAway: (isAway) => this.#setAway(isAway),
      catchUp: () => this.#catchUp(),
      leave: () => this.leave(),
    };
    if (session.running && !session.isPlaying) this.#setAway(true);
    this.#flush();
  }

  /** This machine's. A number past the last player's is a spectator's. */
  get player(): number {
    return this.#player;
  }

  /** The room's secret, which is all that a guest needs. Undefined over links of your own. */
  get room(): string | undefined {
    return this.#room?.secret;
  }

  get status(): 'waiting' | 'playing' | 'reconnecting' | 'left' {
    return this.#status;
  }

  /** False while a room's broker cannot be reached. Direct routes go on without it. */
  get hasBroker(): boolean {
    return !!this.#room?.hasBroker;
  }

  /** The last thing that went wrong without ending the game, such as a peer with another tuning; or ''. */
  get problem(): string {
    return this.#problem;
  }

  /** The longest round trip to another player, in milliseconds. */
  get ping(): number {
    return this.#hasLeft ? 0 : this.#session.core.exports.matchPing();
  }

  /** The number of steps that will not be run again. */
  get confirmed(): number {
    return this.#session.core.exports.matchConfirmed();
  }

  /** The others who are here. */
  get peers(): MatchPeer[] {
    const peers = this.#hasLeft ? [] : this.#session.core.call<MatchPeer[]>('matchPeers');
    return peers.map((peer) => ({ ...peer, route: this.#room?.routeTo(peer.player) }));
  }

  get counts(): MatchCounts {
    return this.#call('matchCounts');
  }

  /** What `game.hash()` was after a confirmed step of the last three seconds. A large state has one at each 16th. */
  hashAt(step: number): string | null {
    return this.#call('matchHash', step);
  }

  /** Gives a peer another link, or none. */
  connect(peer: number, link: Link | null): void {
    if (!Number.isInteger(peer) || peer < 0 || peer >= maxPeers)
      throw new GrazeError('limit', `a match has peers from 0 to ${maxPeers - 1}, not ${peer}`);
    const old = this.#links[peer];
    if (old) old.onmessage = null;
    this.#links[peer] = link;
    if (!link) return;
    if ('binaryType' in link) link.binaryType = 'arraybuffer';
    link.onmessage = ({ data }) => this.#receive(peer, data);
  }

  /** The game goes on, on this machine alone. From a callback, it leaves once the step is over. */
  leave(): void {
    if (this.#hasLeft) return;
    const session = this.#session;
    try {
      if (!session.core.destroyed) session.core.call('matchLeave');
    } catch {
      if (!session.destroyed) return queueMicrotask(() => this.leave());
    }
    this.#status = 'left';
    session.match = undefined;
    this.#flush();
    this.#links.forEach((_, peer) => this.connect(peer, null));
    this.#room?.leave();
    this.#tell('change');
  }

  get #hasLeft(): boolean {
    return this.#status === 'left';
  }

  #call<Reply>(name: 'matchCounts' | 'matchHash', ...values: unknown[]): Reply {
    if (this.#hasLeft) throw new GrazeError('bad_state', 'the match has been left');
    return this.#session.core.call<Reply>(name, ...values);
  }

  #join(player: number): void {
    const { core, identity } = this.#session;
    core.call('join', player, crypto.getRandomValues(new Uint16Array(1))[0], identity);
    this.#player = player;
    this.#desyncs = 0;
  }

  #move(hasSeat: boolean): void {
    if (!hasSeat) {
      this.#problem = 'the room is full';
      return this.leave();
    }
    this.#session.core.call('matchLeave');
    this.#outbox = [];
    this.#join(this.#room!.seat);
    this.#session.core.exports.matchAway(+this.#isAway);
  }

  #setAway(isAway: boolean): void {
    if (isAway === this.#isAway || this.#session.core.destroyed) return;
    this.#session.core.exports.matchAway(+(this.#isAway = isAway));
    this.#flush();
  }

  #receive(peer: number, data: unknown): void {
    const isBytes = ArrayBuffer.isView(data) || data instanceof ArrayBuffer;
    if (!isBytes || data.byteLength > maxPacketBytes || this.#hasLeft || this.#session.core.destroyed) return;
    const bytes = ArrayBuffer.isView(data) ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength) : data;
    this.#session.core.call('matchReceive', peer, bytes);
    // A game that is not being stepped yet must still be told of a peer that does not fit.
    if (this.#status === 'waiting') this.#catchUp();
    else this.#flush();
  }

  #flush(): void {
    for (const [peer, bytes] of this.#outbox.splice(0)) {
      try {
        if (this.#room) this.#room.send(peer, bytes);
        else this.#links[peer]?.send(bytes);
      } catch {
        // A link that is not open loses the packet, as any may.
      }
    }
  }

  #catchUp(): void {
    const { core } = this.#session;
    this.#flush();
    if (core.destroyed || this.#hasLeft) return;
    const [status, problem] = [statuses[core.exports.matchStatus()], core.call<string>('matchProblem')];
    if (problem && problem !== this.#problem) console.warn(`Graze: ${problem}`);
    if (status !== this.#status || problem !== this.#problem) this.#tell('change');
    [this.#status, this.#problem] = [status, problem];
    if (core.exports.matchDesyncs() === this.#desyncs) return;
    this.#desyncs = core.exports.matchDesyncs();
    const isFirst = !this.desync;
    this.desync = core.call<Desync>('matchDesync');
    if (isFirst) console.warn(`Graze: ${this.desync.message}`);
    this.#tell('desync');
  }

  /** After the step, so that listeners may do anything to the game. */
  #tell(type: string): void {
    queueMicrotask(() => this.dispatchEvent(new Event(type)));
  }
}
