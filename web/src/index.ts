// The public surface of graze.js. Importing it on a page also defines <graze-game>.
import { Game } from './api/game';
import type { Untyped } from './api/types';
import { playScripts } from './element/script-game';
import { openScript } from './session/open-script';
import type { GameOptions } from './session/session';

/** Without a canvas the game is headless, in Node too. A new game is stopped. */
export async function createGame<State = Untyped>(options?: GameOptions): Promise<Game<State>> {
  return new Game<State>(await openScript(options));
}

playScripts((session) => new Game(session));

export { GrazeError, type ErrorCode } from './error';
export type { LoadOptions } from './loading/importer';
export { locateWasm } from './loading/locate';
export type { CameraTween, PlayOptions, Tween } from './api/animation';
export type { Surface } from './api/asset-handles';
export type {
  ClipOptions,
  FontOptions,
  Image,
  MapObject,
  MapWorld,
  PixelUpdate,
  Pixels,
  Properties,
  PropertyValue,
  SheetOptions,
  TiledMap,
  WorldLevel,
} from './api/assets';
export type { Camera, FollowOptions } from './api/camera';
export type { Contact, Contacts } from './api/contacts';
export type { ContactCallback, Game, GoOptions, Scene, TimerOptions } from './api/game';
export type { Actions, Keyboard, Pointer } from './api/input';
export type { JoinOptions, LinkOptions } from './api/join';
export type { Desync, Link, Match, MatchCounts, MatchPeer } from './api/match';
export type { GamePlayer, Player } from './api/player';
export type { RoomOptions, Route } from './session/room-hook';
export type { Level, LevelOptions, PathOptions } from './api/level';
export type { LevelTiles, TileCell, TileFlips, TileInfo } from './api/level-tiles';
export type { BurstOptions, Emitter, Light, NineSlice, Repeat } from './api/looks';
export type { LiveMover, MoverOptions } from './api/mover';
export type { Sound, SoundOptions } from './api/page';
export type { NumberParamOptions, Param, ParamOptions } from './api/param';
export type { Pen, PenStyle, Spans, TextStyle } from './api/pen';
export type { Hit, QueryOptions, RayOptions, TileQueryOptions } from './api/queries';
export type { Shader, ShaderOptions, Uniform, Uniforms } from './api/shader';
export type { Sprite, Touch } from './api/sprite';
export type { SpriteOptions } from './api/sprite-options';
export type { Box, Color, Overlap, Point, Rect, Shape, Solid } from './api/types';
export type { Align, Blend, Mover, MoverKeys, Orientation, Response } from './api/types.generated';
export type { GrazeGameElement } from './element/element';
export type { GameSetup } from './element/source';
export type { Runtime } from './api/runtime';
export type { GameOptions } from './session/session';
