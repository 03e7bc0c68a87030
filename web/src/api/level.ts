// A map that has been added to the world.
import { HandleKind } from '../core.generated.ts';
import type { Core } from '../wasm/core';
import { Handle, toWire } from '../wasm/wire';
import type { MapObject } from './assets';
import { frozen } from './guards';
import { LevelTiles } from './level-tiles';
import type { Sprite } from './sprite';
import type { Point, Rect } from './types';

export interface LevelOptions {
  /** Where the map's (0, 0) goes. */
  x?: number;
  y?: number;
  /** Whether its tile objects become sprites, tagged with their type. True unless given. */
  objects?: boolean;
  /** Layers on which every tile or object is solid, or names of IntGrid values, beside what the map itself marks. */
  solid?: readonly string[];
  /** Tiles that are solid on any layer, by their ids. */
  solidTiles?: readonly number[];
  /** Layers whose tiles, or tile objects, are sorted by y among the sprites that are. */
  ySort?: readonly string[];
  /** Mixes neighbouring texels, for painted art. */
  smooth?: boolean;
}

export interface PathOptions {
  /** Of the circle that is to walk it. 0 unless given. */
  radius?: number;
  /** Where there is no way to the goal, gives the one that ends nearest to it. */
  nearest?: boolean;
}

export class Level extends LevelTiles {
  readonly #core: Core;
  readonly #ticket: number;

  /** @internal */
  constructor(core: Core, ticket: number) {
    super(core);
    this.#core = core;
    this.#ticket = ticket;
  }

  get alive(): boolean {
    return !this.#core.destroyed && this.#core.exports.level_alive(this.#ticket) > 0;
  }

  /** The sprites of its tile objects go with it. */
  remove(): void {
    this.#core.call('removeLevel', this);
  }

  /** In the world. */
  get bounds(): Readonly<Rect> {
    return frozen(this.#core.call('levelBounds', this));
  }

  /** The map's objects, placed in the world. */
  get objects(): MapObject[] {
    return this.#core.call<MapObject[]>('levelObjects', this).map(frozen);
  }

  /** The sprite that a tile object became, if it is still there. */
  sprite(objectId: number): Sprite | null {
    return this.#core.call('levelSprite', this, objectId);
  }

  /** Objects that are hidden in the map stay hidden. */
  showLayer(layer: string, visible: boolean): void {
    this.#core.call('showLayer', this, layer, visible);
  }

  /** Points are in the world. */
  solidAt(x: number, y: number): boolean {
    return this.#core.call('solidAt', this, x, y);
  }

  /** In the map's grid or, given a layer, in that layer's, with its offset. */
  cellAt(x: number, y: number, layer?: string): { column: number; row: number } {
    return this.#core.call('cellAt', this, x, y, layer);
  }

  cellCenter(column: number, row: number, layer?: string): Point {
    return this.#core.call('cellCenter', this, column, row, layer);
  }

  /** Of a square, a diamond or a hexagon, clockwise. */
  cellCorners(column: number, row: number, layer?: string): Point[] {
    return this.#core.call('cellCorners', this, column, row, layer);
  }

  /** Opens or closes a shape object that is marked solid, as a door. */
  setSolid(objectId: number, solid: boolean): void {
    this.#core.call('setShapeSolid', this, objectId, solid);
  }

  /** The corners of a short way round its solid tiles, with both ends. Null where there is none. */
  path(fromX: number, fromY: number, toX: number, toY: number, options?: PathOptions): Point[] | null {
    const bytes = this.#core.call<Uint8Array>('path', this, fromX, fromY, toX, toY, options);
    const numbers = new Float64Array(bytes.buffer);
    const points = [];
    for (let i = 0; i < numbers.length; i += 2) points.push({ x: numbers[i], y: numbers[i + 1] });
    return points.length ? points : null;
  }

  /** @internal */
  [toWire](): Handle {
    return new Handle(this.#core, HandleKind.Level, this.#ticket);
  }
}

// Twice as many as can be alive. A removed one is kept for a while, in case a rewind brings it back.
const rememberedLevels = 512;

/** @internal */
export function reviveLevels(core: Core): void {
  const levels = new Map<number, Level>();
  core.revivers[HandleKind.Level] = (ticket) => {
    const level = levels.get(ticket) ?? new Level(core, ticket);
    if (ticket > 0) levels.set(ticket, level);
    for (const [oldTicket, old] of levels) {
      if (levels.size > rememberedLevels && !old.alive) levels.delete(oldTicket);
    }
    return level;
  };
}
