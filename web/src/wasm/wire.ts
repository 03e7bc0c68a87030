// Values on their way to and from C++: a tag, a 32-bit length, and that many bytes. See cpp/src/host/runtime/wire.h.
import { HandleKind, Tag, errorCodes, wireHeaderSize } from '../core.generated.ts';
import { GrazeError } from '../error';

/** An object with a method of this name crosses the wire as what the method returns. */
export const toWire = Symbol();

export class Handle {
  constructor(
    readonly owner: object,
    readonly kind: HandleKind,
    readonly id: number,
    readonly ticket = 0,
  ) {}
}

// Deeper than any argument may be, so that a cyclic one is refused like any other of the wrong kind.
const maxDepth = 8;
const keptSize = 4096;
const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

let bytes = new Uint8Array(keptSize);
let view = new DataView(bytes.buffer);
let end = 0;

function replaceBuffer(size: number): void {
  const kept = bytes.subarray(0, end);
  bytes = new Uint8Array(size);
  bytes.set(kept);
  view = new DataView(bytes.buffer);
}

/** Returns where the room starts. */
function take(size: number): number {
  if (end + size > bytes.length) replaceBuffer(end * 2 + size + keptSize);
  return (end += size) - size;
}

function putNumber(value: number): void {
  const at = take(8);
  view.setFloat64(at, value, true);
}

function putBytes(data: Uint8Array): void {
  const at = take(data.length);
  bytes.set(data, at);
}

function putText(text: string): void {
  const at = take(text.length);
  // Most text is a short ASCII name, for which the encoder's call costs more than this loop.
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    if (unit > 127) {
      end = at;
      return putBytes(encoder.encode(text));
    }
    bytes[at + i] = unit;
  }
}

function putObject(value: object, owner: object, depth: number): Tag {
  if (value instanceof Handle) {
    if (value.owner !== owner) return Tag.Foreign;
    putNumber(value.kind);
    putNumber(value.id);
    putNumber(value.ticket);
    return Tag.Handle;
  }
  if (Array.isArray(value)) {
    for (const item of value) put(item, owner, depth);
    return Tag.List;
  }
  // By name, since arrays from an iframe are not instances of this page's classes.
  const kind = Object.prototype.toString.call(value);
  if (/Uint8|ArrayBuffer/.test(kind)) {
    putBytes(ArrayBuffer.isView(value) ? (value as Uint8Array) : new Uint8Array(value as ArrayBuffer));
    return Tag.Bytes;
  }
  if (kind !== '[object Object]') return Tag.Other;
  for (const key of Object.keys(value)) {
    put(key, owner, depth);
    put((value as Record<string, unknown>)[key], owner, depth);
  }
  return Tag.Object;
}

function put(given: unknown, owner: object, depth: number): void {
  const value = (given as { [toWire]?: () => unknown } | undefined)?.[toWire]?.() ?? given;
  const start = take(wireHeaderSize);
  let tag = value === undefined ? Tag.Nothing : value === null ? Tag.Null : Tag.Other;
  if (typeof value === 'number' || typeof value === 'boolean') {
    tag = typeof value === 'number' ? Tag.Number : Tag.Boolean;
    putNumber(+value);
  } else if (typeof value === 'string') {
    tag = Tag.Text;
    putText(value);
  } else if (value && typeof value === 'object' && depth < maxDepth) {
    tag = putObject(value, owner, depth + 1);
  }
  bytes[start] = tag;
  view.setUint32(start + 1, end - start - wireHeaderSize, true);
}

/** Hands the encoded values to `deliver`, which must copy them. A getter among them may itself make a call. */
export function encode(values: readonly unknown[], owner: object, deliver: (encoded: Uint8Array) => void): void {
  const start = end;
  try {
    for (const value of values) put(value, owner, 0);
    deliver(bytes.subarray(start, end));
  } finally {
    end = start;
    if (!start && bytes.length > keptSize * 16) replaceBuffer(keptSize);
  }
}

export function decodeText(encoded: Uint8Array): string {
  return decoder.decode(encoded);
}

/** Reads the value at an address, and throws it if it is an error. */
export function decode(memory: DataView, at: number, revive: (kind: HandleKind, id: number) => unknown): unknown {
  const start = at + wireHeaderSize;
  const size = memory.getUint32(at + 1, true);
  const tag: Tag = memory.getUint8(at);
  const number = (index: number) => memory.getFloat64(start + index * 8, true);
  if (tag <= Tag.Null) return tag === Tag.Null ? null : undefined;
  if (tag <= Tag.Number) return tag === Tag.Number ? number(0) : number(0) !== 0;
  if (tag <= Tag.Bytes) {
    const content = new Uint8Array(memory.buffer, start, size);
    return tag === Tag.Text ? decodeText(content) : content.slice();
  }
  if (tag === Tag.Handle) return revive(number(0), number(1));

  const items: unknown[] = [];
  for (let next = start; next < start + size; next += wireHeaderSize + memory.getUint32(next + 1, true)) {
    items.push(decode(memory, next, revive));
  }
  if (tag === Tag.Error) throw new GrazeError(errorCodes[(items[0] as number) - 1], items[1] as string);
  if (tag === Tag.List) return items;
  // fromEntries makes own properties, so a key such as __proto__ from a file is harmless.
  return Object.fromEntries(items.flatMap((key, i) => (i % 2 ? [] : [[key as string, items[i + 1]]])));
}
