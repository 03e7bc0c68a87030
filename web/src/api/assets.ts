// What a game has loaded or made.
import { GrazeError } from '../error';
import { fetchSound, loadAsset, nameOf } from '../loading';
import { likeliestFirst } from '../loading/alternatives';
import { pages } from '../page';
import type { Core } from '../wasm/core';
import { type Sound, addSound } from './page';
import type { Box, Color, Point, Rect } from './types';
import type { ObjectShape } from './types.generated';

/** A picture, a sheet of frames and clips, or a bitmap font. One that is made after setting up is freed once nothing has it. */
export interface Image {
  /** Of the first frame, untrimmed. */
  readonly width: number;
  readonly height: number;
  readonly frameCount: number;
  /** A copy of a frame, untrimmed, as it is now. The first unless told. */
  pixels(frame?: number): Pixels & { data: Uint8ClampedArray<ArrayBuffer> };
  /** Changes the picture and the mask, for every sprite that shows it. That is saved and rewound with the world. */
  update(update: PixelUpdate): void;
  /** Gives its memory back, and makes any further use an error. It is refused while a sprite shows it. */
  free(): void;
}

export interface Pixels {
  width: number;
  height: number;
  /** RGBA, as in ImageData. */
  data: Uint8Array | Uint8ClampedArray;
}

/** New pixels for a rectangle of a frame. The three numbers are 0 unless given. */
export interface PixelUpdate extends Pixels {
  x?: number;
  y?: number;
  frame?: number;
}

export interface ClipOptions {
  name: string;
  frames: readonly number[];
  /** Milliseconds: one for every frame, or one each. 100 unless given. */
  durations?: number | readonly number[];
  /** The same in steps, in place of `durations`. */
  steps?: number | readonly number[];
  loop?: boolean;
}

/** Frames of equal size, numbered from 0 along the rows. Without a size, the image keeps its frames, clips and boxes, and gains these. */
export interface SheetOptions {
  frameWidth?: number;
  frameHeight?: number;
  margin?: number;
  spacing?: number;
  clips?: readonly ClipOptions[];
  /** Hitboxes, for sprites whose shape is `'boxes'`: one list for every frame, one each, or some by their frames' numbers or names. */
  boxes?: readonly (readonly Box[])[] | Readonly<Record<number | string, readonly Box[]>>;
}

/** Glyphs in cells of equal size. */
export interface FontOptions {
  frameWidth: number;
  frameHeight: number;
  /** In the order of the cells. By default, printable ASCII from the space on. */
  characters?: string;
  /** Otherwise a glyph is as wide as its pixels, plus one. */
  monospace?: boolean;
}

/** Tiled's custom properties. A class is an object of its members. */
export interface Properties {
  readonly [name: string]: string | number | boolean | Properties | undefined;
}

/** What a level designer placed in Tiled, as data to spawn from. (x, y) is the point that it turns about. */
export interface MapObject extends Readonly<Rect> {
  readonly id: number;
  readonly name: string;
  /** Tiled's type or class; a tile object without one has its tile's. */
  readonly type: string;
  readonly layer: string;
  readonly shape: ObjectShape;
  readonly angle: number;
  readonly visible: boolean;
  /** Of a polygon or polyline, from (x, y). */
  readonly points: readonly Point[];
  readonly text: string;
  /** Of a tile object: Tiled's global id, with the flips in its top bits. */
  readonly tile: number;
  readonly properties: Properties;
}

/** A map as it was saved. `game.addMap` makes a level of it. */
export interface TiledMap {
  /** In pixels. */
  readonly bounds: Readonly<Rect>;
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** For `game.background`. */
  readonly background: Color | null;
  readonly properties: Properties;
  /** Of every object layer, from the back. */
  readonly objects: readonly MapObject[];
}

/** What a path is expected to give, by its ending. The file's content has the last word. */
export type Loaded<Path> = Path extends `${string}.${'tmx' | 'tmj'}`
  ? TiledMap
  : Path extends `${string}.${'wav' | 'ogg' | 'mp3' | 'm4a' | 'flac' | 'opus'}`
    ? Sound
    : Path extends `${string}.${'png' | 'jpg' | 'jpeg' | 'webp'}`
      ? Image
      : Image & TiledMap & Sound;

/** @internal It is named after the first, so that a game's state is the same in every browser. */
export async function loadSound(
  core: Core,
  paths: readonly (string | URL)[],
  base: string | undefined,
): Promise<Sound> {
  if (!paths.length) throw new GrazeError('invalid_argument', 'a list of alternatives must have a path in it');
  const [chosen, ...spares] = likeliestFirst(paths).map((path) => () => fetchSound(path, base));
  const name = nameOf(paths[0]);
  const file = await chosen();
  pages.get(core)?.offerSpares(name, spares);
  return addSound(core, name, file);
}

/** @internal */
export async function load(core: Core, path: string | URL, base: string | undefined): Promise<unknown> {
  const file = await loadAsset(path, base);
  const name = nameOf(path);
  if (file.kind === 'pixels') return core.call('addPixels', name, file.width, file.height, file.bytes);
  if (file.kind === 'png') return core.call('addPng', name, file.bytes);
  if (file.kind === 'pack') return core.call('addPack', name, file.bytes);
  return addSound(core, name, file.bytes);
}
