// The part of a Level that is its tiles, which touches and queries lead to.
import type { Core } from '../wasm/core';
import type { Properties } from './assets';
import { frozen, refuseStrayWrites } from './guards';

export interface TileFlips {
  flipX?: boolean;
  flipY?: boolean;
  /** Among hexagons, a turn by 60 degrees. */
  flipDiagonal?: boolean;
  /** For hexagons alone. */
  turn120?: boolean;
}

export interface TileInfo extends Required<Omit<TileFlips, 'turn120'>> {
  turn120?: boolean;
  /** Tiled's global id. In LDtk, an IntGrid value, or 1000 plus a tile's id. */
  id: number;
  type: string;
  properties: Properties;
}

/** Where a solid tile is. */
export interface TileCell {
  readonly level: LevelTiles;
  readonly layer: string;
  readonly column: number;
  readonly row: number;
  /** If it is no tile but a shape object, that one's id. */
  readonly object?: number;
}

/** The tiles of a `Level`. */
export abstract class LevelTiles {
  readonly #core: Core;

  /** @internal */
  constructor(core: Core) {
    this.#core = core;
  }

  /** Null for an empty cell. */
  tile(layer: string, column: number, row: number): Readonly<TileInfo> | null {
    return frozen(this.#core.call('tile', this, layer, column, row));
  }

  /** An id of 0 empties the cell. The `tile` of an object brings its flips, and what `tile()` returns will do as `flips`. */
  setTile(layer: string, column: number, row: number, id: number, flips?: TileFlips): void {
    this.#core.call('setTile', this, layer, column, row, id, flips);
  }
}

refuseStrayWrites(LevelTiles, 'a level');
