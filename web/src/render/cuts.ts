// For Canvas 2D: each frame that is drawn, upright and tinted, on a canvas of its own. A clear border round it keeps
// the browser from softening its edges or sampling its neighbours. Pixels come from wasm, never from another canvas.
import type { Core } from '../wasm/core.ts';
import { type Canvas, scratch } from './backend.ts';

// Past either, the cuts that the last frame did not use are let go.
const maxCuts = 2048;
const maxTexels = 1 << 24;

export interface Source {
  /** Of its first pixel. */
  address: number;
  stride: number;
  /** By place, then by tint. */
  readonly cuts: Map<number, Map<number, Cut>>;
}

export interface Cut {
  readonly context: CanvasRenderingContext2D;
  readonly source: Source;
  readonly x: number;
  readonly y: number;
  /** Upright. */
  readonly width: number;
  readonly height: number;
  readonly turned: boolean;
  readonly tint: number;
  /** Another of the same place and tint. */
  next: Cut | undefined;
  usedIn: number;
  /** A copy of its pixels, made when it is first drawn smaller than it is. */
  pattern?: CanvasPattern | null;
  /** One without the border, which smoothing would mix in. */
  bare?: Canvas | null;
}

export function withoutBorder(cut: Cut): Canvas {
  if (cut.bare) return cut.bare;
  const context = scratch(cut.width, cut.height);
  context.drawImage(cut.context.canvas, -1, -1);
  return (cut.bare = context.canvas);
}

/** Added to a tint that takes the place of a frame's colours. */
export const silhouette = 1 << 24;

const placeOf = (x: number, y: number) => (x << 14) | y;

export class Cuts {
  readonly #core: Core;
  #all: Cut[] = [];
  #texels = 0;
  #frame = 0;

  constructor(core: Core) {
    this.#core = core;
  }

  get(source: Source, x: number, y: number, width: number, height: number, turned: boolean, tint: number) {
    let cut = source.cuts.get(placeOf(x, y))?.get(tint);
    while (cut && (cut.width !== width || cut.height !== height || cut.turned !== turned)) cut = cut.next;
    if (!cut) {
      const context = scratch(width + 2, height + 2);
      cut = { context, source, x, y, width, height, turned, tint, next: undefined, usedIn: 0 };
      this.#keep(cut);
      this.#copy(cut, 0, 0, width, height);
    }
    cut.usedIn = this.#frame;
    return cut;
  }

  /** After a part of a picture has changed. Such a picture is never turned. */
  refresh(source: Source, x: number, y: number, width: number, height: number): void {
    for (const cut of this.#all) {
      if (cut.source !== source) continue;
      cut.pattern = cut.bare = null;
      const left = Math.max(x - cut.x, 0);
      const top = Math.max(y - cut.y, 0);
      this.#copy(cut, left, top, Math.min(x + width - cut.x, cut.width), Math.min(y + height - cut.y, cut.height));
    }
  }

  drop(source: Source): void {
    if (source.cuts.size) this.#retain((cut) => cut.source !== source);
  }

  beginFrame(): void {
    const last = this.#frame++;
    if (this.#all.length < maxCuts && this.#texels < maxTexels) return;
    if (this.#all.some((cut) => cut.usedIn < last)) this.#retain((cut) => cut.usedIn === last);
  }

  #keep(cut: Cut): void {
    const { cuts } = cut.source;
    const place = placeOf(cut.x, cut.y);
    const tints = cuts.get(place) ?? new Map<number, Cut>();
    cut.next = tints.get(cut.tint);
    cuts.set(place, tints.set(cut.tint, cut));
    this.#all.push(cut);
    this.#texels += cut.width * cut.height;
  }

  #retain(wanted: (cut: Cut) => boolean): void {
    const all = this.#all;
    this.#all = [];
    this.#texels = 0;
    for (const cut of all) cut.source.cuts.clear();
    for (const cut of all) if (wanted(cut)) this.#keep(cut);
  }

  #copy(
    { context, source, x, y, height, turned, tint }: Cut,
    left: number,
    top: number,
    right: number,
    bottom: number,
  ) {
    if (left >= right || top >= bottom) return;
    const image = new ImageData(right - left, bottom - top);
    const { data } = image;
    const { bytes } = this.#core;
    const least = tint & silhouette ? 255 : 0;
    const red = ((tint >> 16) & 255) / 255;
    const green = ((tint >> 8) & 255) / 255;
    const blue = (tint & 255) / 255;
    const step = turned ? source.stride * 4 : 4;
    for (let row = top, to = 0; row < bottom; row++) {
      const first = turned ? y * source.stride + x + height - 1 - row : (y + row) * source.stride + x;
      let from = source.address + first * 4 + left * step;
      for (let column = left; column < right; column++, from += step) {
        data[to++] = (bytes[from] | least) * red;
        data[to++] = (bytes[from + 1] | least) * green;
        data[to++] = (bytes[from + 2] | least) * blue;
        data[to++] = bytes[from + 3];
      }
    }
    context.putImageData(image, left + 1, top + 1);
  }
}
