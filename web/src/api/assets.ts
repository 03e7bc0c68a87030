// What a game has loaded or made.
import { GrazeError } from '../error';
import { fetchSound, loadAsset, nameOf } from '../loading';
import { likeliestFirst } from '../loading/alternatives';
import type { LoadOptions } from '../loading/importer';
import { pages } from '../page';
import type { Core } from '../wasm/core';
import { frozen } from './guards';
import { type Sound, addSound } from './page';
import type { Box, Color, Point, Rect } from './types';
import type { ObjectShape, Orientation } from './types.generated';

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

/** Tiled's custom properties, or LDtk's fields. A class, a point or a reference is an object of its members. */
export interface Properties {
  readonly [name: string]: PropertyValue | undefined;
}

/** Null and arrays come from LDtk. */
export type PropertyValue = string | number | boolean | null | Properties | readonly PropertyValue[];

/** What a level designer placed in Tiled or LDtk, as data to spawn from. (x, y) is the point that it turns about. */
export interface MapObject extends Readonly<Rect> {
  readonly id: number;
  readonly name: string;
  /** Tiled's type or class, or the name of an LDtk entity. A tile object without one has its tile's. */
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
  /** Left out if it is 1. */
  readonly opacity?: number;
  /** Of an LDtk entity, like the next two. */
  readonly iid?: string;
  /** As a fraction of its size. */
  readonly pivot?: Point;
  readonly tags?: readonly string[];
}

/** A map as it was saved. `game.addMap` makes a level of it. */
export interface TiledMap {
  /** In pixels. */
  readonly bounds: Readonly<Rect>;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly orientation: Orientation;
  readonly tileSets: readonly { readonly name: string; readonly firstId: number; readonly properties: Properties }[];
  /** For `game.background`. */
  readonly background: Color | null;
  readonly properties: Properties;
  /** Of every object layer, from the back. */
  readonly objects: readonly MapObject[];
}

/** A level of an LDtk project, or a map of a Tiled world, with its place there in pixels. */
export interface WorldLevel extends Readonly<Rect> {
  readonly name: string;
  /** The names of those that it touches or overlaps. */
  readonly neighbours: readonly string[];
  /** LDtk's, like the rest. */
  readonly iid?: string;
  readonly world?: string;
  readonly depth?: number;
  readonly properties?: Properties;
}

/** An LDtk project or a Tiled world. */
export interface MapWorld {
  readonly levels: readonly WorldLevel[];
  /** One level, by its name or iid, with its pictures. It is read once. */
  load(level: string | WorldLevel): Promise<TiledMap>;
}

/** What a path is expected to give, by its ending. The file's content has the last word. */
export type Loaded<Path> = Path extends `${string}.${'tmx' | 'tmj'}`
  ? TiledMap
  : Path extends `${string}.${'wav' | 'ogg' | 'mp3' | 'm4a' | 'flac' | 'opus'}`
    ? Sound
    : Path extends `${string}.${'png' | 'jpg' | 'jpeg' | 'webp' | 'aseprite' | 'ase' | 'fnt'}`
      ? Image
      : Path extends `${string}.${'ldtk' | 'world'}`
        ? MapWorld
        : Image & TiledMap & Sound & MapWorld;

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

function worldOf(levels: WorldLevel[], read: (level: string) => Promise<TiledMap>): MapWorld {
  const maps = new Map<string, Promise<TiledMap>>();
  return frozen({
    levels,
    async load(level) {
      const given = typeof level === 'string' ? level : level?.name;
      if (typeof given !== 'string')
        throw new GrazeError('invalid_argument', 'level must be a name, an iid or one of the levels');
      const name = levels.find(({ iid }) => iid === given)?.name ?? given;
      const map = maps.get(name) ?? read(name);
      maps.set(name, map);
      map.catch(() => maps.delete(name));
      return map;
    },
  });
}

/** @internal */
export async function load(
  core: Core,
  path: string | URL,
  base: string | undefined,
  options?: LoadOptions,
): Promise<unknown> {
  const file = await loadAsset(path, base, options);
  const name = nameOf(path);
  if (file.kind === 'pixels') return core.call('addPixels', name, file.width, file.height, file.bytes);
  if (file.kind === 'png') return core.call('addPng', name, file.bytes);
  if (file.kind !== 'pack') return addSound(core, name, file.bytes);
  const asset = core.call<object>('addPack', name, file.bytes);
  if (!Array.isArray(asset)) return asset;
  return worldOf(asset as WorldLevel[], async (level) =>
    core.call('addPack', `${name.replace(/\?.*/s, '')}/${level}`, await file.loadLevel(level)),
  );
}
