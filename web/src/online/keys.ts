// A room's secret gives its topic and the key of its calling cards. Each pair of peers then has keys of its own, so
// that not even a member can speak as another.
import { GrazeError } from '../error.ts';

export type Bytes = Uint8Array<ArrayBuffer>;

export const idBytes = 8;
const ivBytes = 12;

const encode = (text: string) => new TextEncoder().encode(text);
const curve = { name: 'ECDH', namedCurve: 'P-256' };
const cipher = { name: 'AES-GCM', length: 256 };
const stretching = (info: string, salt = '') => ({
  name: 'HKDF',
  hash: 'SHA-256',
  salt: encode(salt),
  info: encode(info),
});
const materialOf = (bytes: BufferSource) =>
  crypto.subtle.importKey('raw', bytes, 'HKDF', false, ['deriveBits', 'deriveKey']);
const keyOf = (material: CryptoKey, info: string, salt?: string) =>
  crypto.subtle.deriveKey(stretching(info, salt), material, cipher, false, ['encrypt', 'decrypt']);

export const hexOf = (bytes: Uint8Array) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
export const randomSecret = () => hexOf(crypto.getRandomValues(new Uint8Array(16)));
export const idOf = async (publicKey: Bytes) =>
  new Uint8Array(await crypto.subtle.digest('SHA-256', publicKey), 0, idBytes);

export function joined(...parts: ArrayLike<number>[]): Bytes {
  const all = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  parts.reduce((at, part) => (all.set(part, at), at + part.length), 0);
  return all;
}

function ivOf(bytes: ArrayLike<number>): Bytes {
  return joined(bytes, new Uint8Array(ivBytes - bytes.length));
}

/** `nonce` must never come twice with one key. */
export async function seal(key: CryptoKey, nonce: ArrayLike<number>, plain: Bytes): Promise<Bytes> {
  return joined(nonce, new Uint8Array(await crypto.subtle.encrypt({ name: 'AES-GCM', iv: ivOf(nonce) }, key, plain)));
}

/** Rejects what was not sealed with that key. */
export async function unseal(key: CryptoKey, nonceSize: number, sealed: Bytes): Promise<Bytes> {
  const iv = ivOf(sealed.subarray(0, nonceSize));
  return new Uint8Array(await crypto.subtle.decrypt({ name: 'AES-GCM', iv }, key, sealed.subarray(nonceSize)));
}

export interface PairKeys {
  outgoing: CryptoKey;
  incoming: CryptoKey;
}

export interface Keys {
  topic: string;
  id: Bytes;
  /** This machine's public key, for the room's eyes only. */
  card: Bytes;
  readCard(card: Bytes): Promise<Bytes>;
  pairWith(id: string, publicKey: Bytes): Promise<PairKeys>;
}

export async function makeKeys(secret: string): Promise<Keys> {
  if (!crypto.subtle) throw new GrazeError('unsupported', 'going online needs a secure page: https, or localhost');
  const material = await materialOf(encode(secret));
  const topic = hexOf(new Uint8Array(await crypto.subtle.deriveBits(stretching('graze topic'), material, 128)));
  const cardKey = await keyOf(material, 'graze card');
  const own = await crypto.subtle.generateKey(curve, false, ['deriveBits']);
  const publicKey = new Uint8Array(await crypto.subtle.exportKey('raw', own.publicKey));
  const id = await idOf(publicKey);
  return {
    topic: `graze/${topic}`,
    id,
    card: await seal(cardKey, crypto.getRandomValues(new Uint8Array(ivBytes)), publicKey),
    readCard: (card) => unseal(cardKey, ivBytes, card),
    async pairWith(other, bytes) {
      const theirs = await crypto.subtle.importKey('raw', bytes, curve, false, []);
      const shared = await materialOf(
        await crypto.subtle.deriveBits({ name: 'ECDH', public: theirs }, own.privateKey, 256),
      );
      return {
        outgoing: await keyOf(shared, `${hexOf(id)} to ${other}`, secret),
        incoming: await keyOf(shared, `${other} to ${hexOf(id)}`, secret),
      };
    },
  };
}
