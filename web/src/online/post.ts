// Sealed messages between the members of a room, through an MQTT broker. Its other users see only noise.
import mqtt, { type MqttClient } from 'mqtt';
import { GrazeError } from '../error.ts';
import { type Bytes, type Keys, type PairKeys, hexOf, idBytes, idOf, joined, seal, unseal } from './keys.ts';

const enum Kind {
  Card,
  Letter,
}

const counterBytes = 6;
const mostMessageBytes = 16_384;
/** Of messages that wait to be opened or sealed, and of machines that have sent a card. */
const longestQueue = 256;
const mostAddressees = 32;
const connectMilliseconds = 10_000;

/** Keeps order, and drops what comes faster than it is dealt with. */
class Queue {
  #last: Promise<unknown> = Promise.resolve();
  #length = 0;

  add(work: () => Promise<unknown>): Promise<unknown> {
    if (this.#length >= longestQueue) return this.#last;
    this.#length++;
    // What cannot be opened is somebody else's noise.
    return (this.#last = this.#last
      .then(work)
      .catch(() => {})
      .finally(() => this.#length--));
  }
}

interface Addressee extends PairKeys {
  /** Of their last letter, so that none can be played again. 0 until there has been one. */
  counter: number;
  inbox: Queue;
}

export interface PostListener {
  /** Somebody can now be written to. Only a letter shows that they are really there. */
  met(id: string): void;
  letter(id: string, bytes: Bytes): void;
}

function addressOf(server: string): string {
  const url = new URL(server, globalThis.location?.href).href.replace(/^http/, 'ws');
  if (!/^wss?:/.test(url))
    throw new GrazeError('invalid_argument', `server must start with wss: or ws:, not "${server}"`);
  return url;
}

export class Post {
  readonly id: string;
  readonly #keys: Keys;
  readonly #listener: PostListener;
  readonly #addressees = new Map<string, Addressee>();
  readonly #cards = new Queue();
  readonly #outbox = new Queue();
  #client: MqttClient | undefined;
  #counter = 0;

  constructor(keys: Keys, listener: PostListener) {
    this.id = hexOf(keys.id);
    this.#keys = keys;
    this.#listener = listener;
  }

  get isConnected(): boolean {
    return !!this.#client?.connected;
  }

  /** Gives the milliseconds that the broker takes to answer. Later, it connects again by itself. */
  async connect(server: string): Promise<number> {
    const address = addressOf(server);
    const client = (this.#client = mqtt.connect(address, {
      clientId: `graze${this.id}`,
      queueQoSZero: false,
      keepalive: 30,
      timerVariant: 'native',
      connectTimeout: connectMilliseconds,
    }));
    client.on('message', (_, message) => this.#take(new Uint8Array(message)));
    try {
      await new Promise((resolve, reject) => {
        client
          .on('connect', resolve)
          .on('error', reject)
          .on('close', () => reject(new Error('no answer')));
      });
      const start = performance.now();
      await client.subscribeAsync([`${this.#keys.topic}/all`, `${this.#keys.topic}/${this.id}`]);
      return performance.now() - start;
    } catch (error) {
      client.end(true);
      // An address may hold a password.
      throw new GrazeError(
        'not_found',
        `the broker at ${new URL(address).host} cannot be used: ${(error as Error).message}`,
      );
    }
  }

  /** To the whole room, unless it is given an id. */
  showCard(to = 'all'): void {
    this.#publish(to, joined([Kind.Card], this.#keys.card));
  }

  write(to: string, bytes: Bytes): void {
    const key = this.#addressees.get(to)?.outgoing;
    if (!key || !this.isConnected) return;
    void this.#outbox.add(async () => {
      const counter = ++this.#counter;
      const nonce = Array.from({ length: counterBytes }, (_, i) => Math.floor(counter / 256 ** i) % 256);
      this.#publish(to, joined([Kind.Letter], this.#keys.id, await seal(key, nonce, bytes)));
    });
  }

  forget(id: string): void {
    this.#addressees.delete(id);
  }

  /** Once all that was written has gone. */
  close(): void {
    void this.#outbox.add(() => Promise.resolve()).then(() => this.#client?.end());
  }

  #publish(to: string, bytes: Bytes): void {
    // The types ask for Node's Buffer, though any bytes will do.
    if (this.isConnected) this.#client!.publish(`${this.#keys.topic}/${to}`, bytes as unknown as string);
  }

  #take(message: Bytes): void {
    if (message.length > mostMessageBytes) return;
    if (message[0] === (Kind.Card as number)) return void this.#cards.add(() => this.#takeCard(message.subarray(1)));
    const id = hexOf(message.subarray(1, 1 + idBytes));
    const sealed = message.subarray(1 + idBytes);
    const open = async (from: Addressee | undefined) => {
      const counter = sealed.subarray(0, counterBytes).reduceRight((sum, byte) => sum * 256 + byte, 0);
      if (!from || counter <= from.counter) return;
      const bytes = await unseal(from.incoming, counterBytes, sealed);
      from.counter = counter;
      this.#listener.letter(id, bytes);
    };
    const from = this.#addressees.get(id);
    // A first letter comes right behind its writer's card.
    if (from) void from.inbox.add(() => open(from));
    else void this.#cards.add(() => open(this.#addressees.get(id)));
  }

  async #takeCard(card: Bytes): Promise<void> {
    const publicKey = await this.#keys.readCard(card);
    const id = hexOf(await idOf(publicKey));
    if (id === this.id || this.#addressees.has(id)) return;
    // Anybody can show an old card again.
    const [silent] = [...this.#addressees].find(([, { counter }]) => !counter) ?? [];
    if (this.#addressees.size >= mostAddressees && !this.#addressees.delete(silent ?? '')) return;
    this.#addressees.set(id, { ...(await this.#keys.pairWith(id, publicKey)), counter: 0, inbox: new Queue() });
    this.showCard(id);
    this.#listener.met(id);
  }
}
