// The objects that stand for a game's images, surfaces and maps.
import { HandleKind } from '../core.generated.ts';
import type { Core } from '../wasm/core';
import { Handle, toWire } from '../wasm/wire';
import type { Image, PixelUpdate, Pixels } from './assets';
import { frozen } from './guards';
import type { Pen } from './pen';
import type { Color } from './types';

/** An image that the pen, or a camera, draws into. It has no mask, and what is on it is neither saved nor rewound. */
export interface Surface extends Image {
  /** What the pen draws stays, in the surface's own pixels. As in a draw callback, the world cannot be changed. */
  draw(callback: (pen: Pen) => void): void;
  /** To transparent, unless given a colour. */
  clear(color?: Color): void;
}

/** @internal */
export function bytesOf(pixels: Pixels | undefined): unknown {
  return Array.isArray(pixels?.data) ? Uint8ClampedArray.from(pixels.data) : pixels?.data;
}

class Asset {
  readonly #handle: Handle;

  constructor(core: Core, kind: HandleKind, id: number) {
    this.#handle = new Handle(core, kind, id);
    Object.freeze(
      Object.assign(this, frozen(core.call<object>(kind === HandleKind.Map ? 'describeMap' : 'describeImage', this))),
    );
  }

  [toWire](): Handle {
    return this.#handle;
  }
}

const coreOf = (asset: Asset) => asset[toWire]().owner as Core;

class ImageAsset extends Asset {
  pixels(frame?: number): Pixels {
    const { width, height, data } = coreOf(this).call<Pixels>('imagePixels', this, frame);
    return { width, height, data: new Uint8ClampedArray(data.buffer, data.byteOffset, data.length) };
  }

  update(update: PixelUpdate): void {
    const { x, y, width, height, frame } = update ?? {};
    coreOf(this).call('updateImage', this, x, y, width, height, bytesOf(update), frame);
  }

  free(): void {
    coreOf(this).call('freeImage', this);
  }
}

/** The collector cannot see wasm's memory. A buffer of the same size, which is never touched, tells it what is at stake. */
const weights = new WeakMap<Asset, ArrayBuffer>();

/** @internal */
export function reviveAssets(core: Core, drawOn: (surface: object, callback: unknown) => void): void {
  const maps: Asset[] = [];
  core.revivers[HandleKind.Map] = (id) => (maps[id] ??= new Asset(core, HandleKind.Map, id));

  class SurfaceAsset extends ImageAsset {
    draw(callback: unknown): void {
      drawOn(this, callback);
    }

    clear(color?: Color): void {
      core.call('clearSurface', this, color);
    }
  }

  const images = new Map<number, WeakRef<Asset>>();
  const collected = new FinalizationRegistry<number>((id) => {
    if (core.destroyed || images.get(id)?.deref()) return;
    images.delete(id);
    core.exports.holdImage(id, 0);
  });
  core.revivers[HandleKind.Image] = (id) => {
    let image = images.get(id)?.deref();
    if (image) return image;
    const bytes = core.exports.holdImage(id, 1);
    image = new (core.exports.isSurface(id) ? SurfaceAsset : ImageAsset)(core, HandleKind.Image, id);
    images.set(id, new WeakRef(image));
    collected.register(image, id);
    if (bytes) weights.set(image, new ArrayBuffer(bytes));
    return image;
  };
}
