// Who is in a room, in which seat, and by which way their packets go. No server decides any of it.
import { maxPeers } from '../core.generated.ts';
import { GrazeError } from '../error.ts';
import type { Room, RoomOptions, Route } from '../session/room-hook.ts';
import { Direct, type Signal } from './direct.ts';
import { type Bytes, type Keys, joined, makeKeys, randomSecret } from './keys.ts';
import { Post } from './post.ts';

const enum Content {
  Packet,
  Note,
}

/** What each member tells each other, every second. */
interface Presence {
  /** Below 0 while it has not chosen. */
  seat: number;
  /** Otherwise it only asks for that seat. */
  isSeated: boolean;
  /** How long it has sat there without a break, in milliseconds. */
  steady: number;
  takesDirect: boolean;
}

type Note = Signal & { here?: Presence; bye?: true };

interface Member extends Presence {
  id: string;
  heardAt: number;
  heardDirectAt: number;
  direct?: Direct;
}

// In milliseconds.
const beat = 1000;
const silenceThatFreesSeat = 2500;
const silenceThatForgets = 30_000;
const unshakeable = 10_000;

const sleep = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const now = () => performance.now();

class BrokeredRoom implements Room {
  seat = -1;
  onpacket: Room['onpacket'];
  onmove: Room['onmove'];
  readonly #post: Post;
  readonly #members = new Map<string, Member>();
  readonly #occupants: (Member | undefined)[] = [];
  readonly #memory: string;
  #isSeated = false;
  #hasLeft = false;
  #steadySince = 0;
  #lastBeat = 0;
  #beats = 0;
  #answerMilliseconds = 0;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(
    readonly secret: string,
    keys: Keys,
    readonly options: RoomOptions,
    readonly players: number,
  ) {
    this.#memory = `${keys.topic} seat`;
    this.#post = new Post(keys, { met: (id) => this.#greet(id), letter: (id, bytes) => this.#read(id, bytes) });
  }

  get hasBroker(): boolean {
    return this.#post.isConnected;
  }

  async enter(): Promise<void> {
    this.#answerMilliseconds = 300 + 4 * (await this.#post.connect(this.options.server));
    this.#post.showCard();
    this.#lastBeat = now();
    this.#timer = setInterval(() => this.#keepUp(), beat);
    if (this.options.room) await sleep(2 * this.#answerMilliseconds);
    if (await this.#takeSeat()) return;
    throw new GrazeError('limit', `the room is full: it has ${maxPeers} seats, for players and spectators`);
  }

  routeTo(seat: number): Route | undefined {
    const member = this.#occupants[seat];
    return member && (member.direct?.isOpen && now() - member.heardDirectAt < beat ? 'direct' : 'relay');
  }

  // Until the channel is seen to work, packets go both ways.
  send(seat: number, bytes: Bytes): void {
    const member = this.#occupants[seat];
    if (!member || !this.#isSeated) return;
    member.direct?.send(bytes);
    if (this.routeTo(seat) === 'relay') this.#post.write(member.id, joined([Content.Packet], bytes));
  }

  leave(): void {
    if (this.#hasLeft) return;
    this.#hasLeft = true;
    clearInterval(this.#timer);
    for (const { id, direct } of this.#members.values()) {
      this.#note(id, { bye: true });
      // The match's last packets are still to go.
      setTimeout(() => direct?.close(), beat);
    }
    this.#post.close();
  }

  /** A reload comes back to the seat that it had. */
  #rememberedSeat(seat?: number): number {
    try {
      if (seat !== undefined) sessionStorage.setItem(this.#memory, `${seat}`);
      return Number(sessionStorage.getItem(this.#memory) ?? NaN);
    } catch {
      return NaN;
    }
  }

  async #takeSeat(): Promise<boolean> {
    const first = this.options.watch ? this.players : 0;
    const seats = Array.from({ length: maxPeers - first }, (_, i) => first + i);
    const claimants = (seat: number) =>
      [...this.#members.values()].filter((each) => each.seat === seat && now() - each.heardAt < silenceThatFreesSeat);
    const remembered = this.#rememberedSeat();
    const preferred = remembered >= first && remembered < this.players ? [remembered] : [];
    this.#isSeated = false;
    for (let attempt = 0; attempt < 2 * maxPeers && !this.#hasLeft; attempt++) {
      const isRival = ({ id, isSeated }: Member) => isSeated || id < this.#post.id;
      this.seat = [...preferred, ...seats].find((seat) => !claimants(seat).some(isRival)) ?? -1;
      if (this.seat < 0) break;
      this.#greetAll();
      if (this.#members.size) await sleep(this.#answerMilliseconds);
      if (claimants(this.seat).some(isRival)) continue;
      this.#isSeated = true;
      this.#steadySince = now();
      this.#rememberedSeat(this.seat);
      this.#greetAll();
      return true;
    }
    this.leave();
    return false;
  }

  #note(id: string, note: Note): void {
    this.#post.write(id, joined([Content.Note], new TextEncoder().encode(JSON.stringify(note))));
  }

  #greet(id: string): void {
    const takesDirect = !this.options.relay && typeof RTCPeerConnection === 'function';
    const steady = Math.round(now() - this.#steadySince);
    if (!this.#hasLeft) this.#note(id, { here: { seat: this.seat, isSeated: this.#isSeated, steady, takesDirect } });
  }

  #greetAll(): void {
    for (const member of this.#members.values()) {
      this.#greet(member.id);
      this.#directTo(member)?.keepUp();
    }
  }

  #keepUp(): void {
    if (now() - this.#lastBeat > 2 * silenceThatFreesSeat || !this.hasBroker) this.#steadySince = now();
    this.#lastBeat = now();
    if (this.#beats++ % 3 === 0) this.#post.showCard();
    for (const member of this.#members.values()) if (now() - member.heardAt > silenceThatForgets) this.#drop(member);
    this.#greetAll();
  }

  #drop(member: Member): void {
    member.direct?.close();
    this.#members.delete(member.id);
    this.#post.forget(member.id);
    if (this.#occupants[member.seat] === member) this.#occupants[member.seat] = undefined;
  }

  #directTo(member: Member): Direct | undefined {
    const isWanted = this.#isSeated && member.isSeated && Math.min(this.seat, member.seat) < this.players;
    if (!isWanted || !member.takesDirect || this.options.relay || typeof RTCPeerConnection !== 'function')
      return undefined;
    return (member.direct ??= new Direct(
      this.options.iceServers,
      this.#post.id < member.id,
      (signal) => this.#note(member.id, signal),
      (bytes) => {
        member.heardDirectAt = now();
        this.#takePacket(member, bytes);
      },
    ));
  }

  #takePacket(member: Member, bytes: Bytes): void {
    member.heardAt = now();
    if (this.#isSeated && this.#occupants[member.seat] === member) this.onpacket?.(member.seat, bytes);
  }

  #read(id: string, bytes: Bytes): void {
    if (this.#hasLeft) return;
    const member = this.#members.get(id);
    if (bytes[0] === (Content.Packet as number)) return member && this.#takePacket(member, bytes.subarray(1));
    const note = JSON.parse(new TextDecoder().decode(bytes.subarray(1))) as Note;
    if (note.here) this.#takePresence(id, note.here);
    else if (member && note.bye) this.#drop(member);
    else if (member) this.#directTo(member)?.take(note);
  }

  #takePresence(id: string, { seat, isSeated, steady, takesDirect }: Presence): void {
    if (!Number.isInteger(seat) || seat >= maxPeers) return;
    const known = this.#members.get(id);
    if (known && known.seat !== seat && this.#occupants[known.seat] === known) this.#occupants[known.seat] = undefined;
    const told = {
      seat,
      isSeated: !!isSeated && seat >= 0,
      steady: Number(steady),
      takesDirect: !!takesDirect,
      heardAt: now(),
    };
    const member: Member = Object.assign(known ?? { id, heardDirectAt: -Infinity }, told);
    this.#members.set(id, member);
    if (!known) this.#greet(id);
    if (!member.isSeated) return;
    if (this.#isSeated && seat === this.seat) return this.#contest(member);
    // A seat is never taken from one who is still heard.
    if (now() - (this.#occupants[seat]?.heardAt ?? -Infinity) > silenceThatFreesSeat) this.#occupants[seat] = member;
    this.#directTo(member)?.keepUp();
  }

  /** Two have one seat if they came at once, or if one was thought gone. The one that has been there longer keeps it. */
  #contest(rival: Member): void {
    const own = now() - this.#steadySince;
    const isClose = Math.abs(rival.steady - own) < beat;
    if (own > unshakeable || (isClose ? rival.id > this.#post.id : rival.steady < own)) return;
    void this.#takeSeat().then((hasSeat) => this.onmove?.(hasSeat));
  }
}

export async function enterRoom(options: RoomOptions, players: number): Promise<Room> {
  // It throws for a server that is not one, which would otherwise pass for a network that allows no direct route.
  if (options.iceServers && typeof RTCPeerConnection === 'function')
    new RTCPeerConnection({ iceServers: options.iceServers }).close();
  const secret = options.room ?? randomSecret();
  const room = new BrokeredRoom(secret, await makeKeys(secret), options, players);
  await room.enter();
  return room;
}
