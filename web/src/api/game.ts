// A game that is written in JavaScript.
import { Occasion, cameraCount } from '../core.generated.ts';
import { GrazeError } from '../error';
import { pages } from '../page';
import type { Session } from '../session/session';
import { GameData } from '../state';
import type { Core } from '../wasm/core';
import { type Surface, bytesOf, reviveAssets } from './asset-handles';
import type { LoadOptions } from '../loading/importer';
import type { FontOptions, Image, Loaded, Pixels, SheetOptions, TiledMap } from './assets';
import { load, loadSound } from './assets';
import { Camera } from './camera';
import { type Contact, ContactSource, Contacts } from './contacts';
import { type Level, type LevelOptions, reviveLevels } from './level';
import type { TileCell } from './level-tiles';
import { Listeners, requireFunction } from './listeners';
import type { BurstOptions } from './looks';
import { type Sound, type SoundOptions, soundPath } from './page';
import { type NumberParamOptions, Param, type ParamOptions } from './param';
import { Pen, type Spans, type TextStyle } from './pen';
import type { GamePlayer } from './player';
import { type Hit, type QueryOptions, type RayOptions, type TileQueryOptions, type HitReply, hitOf } from './queries';
import { Runtime } from './runtime';
import { handlesOf } from './saved-handles';
import { type Shader, type ShaderOptions, type Uniforms, reviveShaders, uniformsOnWire } from './shader';
import type { Sprite, Touch } from './sprite';
import { type SpriteOptions, splitOptions } from './sprite-options';
import { SpriteTable } from './sprite-table';
import type { Color, Point, Untyped } from './types';

export interface Scene {
  /** Fills the empty world. */
  enter?: () => void;
  /** These run beside the game's own, while the scene is the current one. */
  step?: () => void;
  draw?: (pen: Pen) => void;
}

export interface GoOptions {
  /** The steps that it takes to fade out, and as many to fade in. */
  fade?: number;
  /** Black unless given. */
  color?: Color;
}

export interface TimerOptions {
  /** It counts every step, whatever the pause and the time scales. */
  realTime?: boolean;
}

export type ContactCallback = (a: Sprite, b: Sprite, contact: Contact) => void;

const sceneParts = ['enter', 'step', 'draw'];

function finite(value: number, name: string): number {
  if (Number.isFinite(value)) return value;
  throw new GrazeError('invalid_argument', `${name} must be a finite number, not ${String(value)}`);
}

/** Callbacks are code, so a rewind does not undo them: register them while setting up. The tag `'*'` is any. `State` is the type of its `state`. */
export class Game<State = Untyped> extends Runtime {
  readonly camera: Camera;
  /** There are eight, and the first is `camera`. */
  readonly cameras: readonly Camera[];
  /** The last step's. */
  readonly contacts: Contacts;
  readonly #core: Core;
  readonly #base: string | undefined;
  readonly #data: GameData;
  readonly #listeners: Listeners;

  /** @internal */
  constructor(session: Session) {
    super(session);
    const core = (this.#core = session.core);
    this.#base = session.base;
    this.#data = new GameData(core, handlesOf(core));
    const source = new ContactSource(new SpriteTable(core, this.#data));
    this.#listeners = new Listeners(source, new Pen(core), session);
    this.camera = new Camera(core, 0);
    this.cameras = Object.freeze(
      Array.from({ length: cameraCount }, (_, i) => (i ? new Camera(core, i) : this.camera)),
    );
    for (let i = 0; i < this.players; i++) Object.assign(this.player(i), { camera: this.cameras[i] });
    this.contacts = new Contacts(source);
    reviveAssets(core, (surface, callback) => this.#listeners.drawOn(surface, callback));
    reviveShaders(core);
    reviveLevels(core);
    // Instances often keep the game, or its camera.
    this.register({ 'the game': this });
    // It is not in the first, whose parts saved states know by their order.
    for (let i = 0; i < this.players; i++) this.register({ [`player ${i}`]: this.player(i) });
    session.onFirstStep = () => this.#data.endSetUp();
  }

  /** An image, a sheet, a font, a map, a world or a sound, told by the file's content. */
  load<Path extends string | URL>(path: Path, options?: LoadOptions): Promise<Loaded<Path>>;
  /** One sound, from the first of these files that the browser can play. */
  load(alternatives: readonly (string | URL)[]): Promise<Sound>;
  load(path: string | URL | readonly (string | URL)[], options?: LoadOptions): Promise<unknown> {
    if (Array.isArray(path)) return loadSound(this.#core, path, this.#base);
    return load(this.#core, path as string | URL, this.#base, options);
  }

  image(pixels: Pixels): Image {
    return this.#core.call('addPixels', '', pixels?.width, pixels?.height, bytesOf(pixels));
  }

  sheet(image: Image, options: SheetOptions): Image {
    return this.#core.call('sheet', image, options);
  }

  font(image: Image, options: FontOptions): Image {
    return this.#core.call('font', image, options);
  }

  surface(width: number, height: number): Surface {
    return this.#core.call('surface', width, height);
  }

  /** From GLSL that defines `vec4 shade(vec2 uv)`. Make it while setting up. */
  shader(glsl: string, uniforms?: Uniforms, options?: ShaderOptions): Shader {
    return this.#core.call('shader', glsl, uniformsOnWire(this.#core, uniforms), options);
  }

  /** False with Canvas 2D, and without a canvas. No rule may depend on it. */
  get hasShaders(): boolean {
    return this.#core.call('hasShaders');
  }

  /** Unless it is in a bitmap font, that depends on the visitor's fonts, so no rule may depend on it. */
  measureText(text: Spans, style?: TextStyle): { width: number; height: number } {
    return this.#core.call('measureText', text, style);
  }

  spawn<Data = Untyped>(options?: SpriteOptions<Data>): Sprite<Data> {
    const data = options?.data;
    const numbers: number[] = [];
    const sprite = this.#core.call<Sprite<Data>>('spawn', splitOptions(options, numbers), numbers);
    if (data !== undefined) sprite.data = data;
    return sprite;
  }

  /** All of them, or those with a tag, oldest first. */
  sprites<Data = Untyped>(tag?: string): Sprite<Data>[] {
    return this.#core.call('sprites', tag);
  }

  addMap(map: TiledMap, options?: LevelOptions): Level {
    return this.#core.call('addMap', map, options);
  }

  /** Particles, which are only seen. */
  burst(options: BurstOptions): void {
    this.#core.call('burst', options);
  }

  /** Null, the default, lets the page show through. */
  get background(): Color | null {
    return this.#core.call('background');
  }
  set background(color: Color | null) {
    this.#core.call('setBackground', color);
  }

  /** The light that falls everywhere. While it is null, nothing is darkened, and no light is drawn. */
  get ambient(): Color | null {
    return this.#core.call('ambient');
  }
  set ambient(color: Color | null) {
    this.#core.call('setAmbient', color);
  }

  override player(index: number): GamePlayer {
    return super.player(index) as GamePlayer;
  }

  /** Each player sees through their own camera: in a part of the view or, online, in all of it. */
  get splitScreen(): boolean {
    return this.#core.call('splitScreen');
  }
  set splitScreen(on: boolean) {
    this.#core.call('setSplitScreen', on);
  }

  /** The focusable sprite that keys and pads would press. */
  get focus(): Sprite | null {
    return this.#core.call('focus');
  }
  set focus(sprite: Sprite | null) {
    this.#core.call('setFocus', sprite);
  }

  /** How much of the world's time passes in a step: below 1 for slow motion, and 0 for hit-stop. `go` resets it. */
  get timeScale(): number {
    return this.#core.call('timeScale');
  }
  set timeScale(scale: number) {
    this.#core.call('setTimeScale', scale);
  }

  /** While it is paused, a step reads input and runs the step callbacks, and the world stands still. `go` ends a pause. */
  get paused(): boolean {
    return this.#core.call('paused');
  }
  set paused(paused: boolean) {
    this.#core.call('setPaused', paused);
  }

  /** The game's own data, saved and rewound with the world. */
  get state(): State {
    return this.#data.state as State;
  }
  set state(state: State) {
    this.#data.state = state;
  }

  /**
   * Names classes, whose instances may then be in `state` and `data`; and functions and constant tables, which a restore
   * finds again and never writes into. Call it while setting up.
   */
  register(things: Record<string, object>): void {
    this.#data.registry.register(things);
  }

  /** In [0, 1), from the seed. A draw callback gets numbers of its own, which leave the game's alone. */
  random(): number {
    return this.#core.exports.random();
  }

  /** The unit vector at an angle. Unlike Math.cos and Math.sin, it gives the same bits in every browser. */
  direction(degrees: number): Point {
    const { exports } = this.#core;
    return { x: exports.direction_x(finite(degrees, 'degrees')), y: exports.direction_y(degrees) };
  }

  /** The angle of a vector, in (-180, 180], with the same bits in every browser. */
  angleOf(x: number, y: number): number {
    return this.#core.exports.angle_of(finite(x, 'x'), finite(y, 'y'));
  }

  /** Like every `on` method, it returns a function that removes the callback. */
  onStep(callback: () => void): () => void {
    return this.#listeners.add(Occasion.Step, '*', '*', callback);
  }

  onDraw(callback: (pen: Pen) => void): () => void {
    return this.#listeners.add(Occasion.Draw, '*', '*', callback);
  }

  /** On every step in which the two touch. */
  onContact(tagA: string, tagB: string, callback: ContactCallback): () => void {
    return this.#listeners.add(Occasion.Contact, tagA, tagB, callback);
  }

  onContactBegin(tagA: string, tagB: string, callback: ContactCallback): () => void {
    return this.#listeners.add(Occasion.ContactBegin, tagA, tagB, callback);
  }

  /** Also when one of them has been removed, or when a new tag or a scene parts the two. */
  onContactEnd(tagA: string, tagB: string, callback: (a: Sprite, b: Sprite) => void): () => void {
    return this.#listeners.add(Occasion.ContactEnd, tagA, tagB, callback);
  }

  /** When a box of one name begins to meet a box of another, even if the two sprites touch already. */
  onHit(tagA: string, boxA: string, tagB: string, boxB: string, callback: ContactCallback): () => void {
    return this.#listeners.add(Occasion.Hit, tagA, tagB, callback, [boxA, boxB]);
  }

  /** When a sprite is clicked or tapped, or has the focus as Enter or the action `jump` is pressed. */
  onPress(tag: string, callback: (sprite: Sprite) => void): () => void {
    return this.#listeners.add(Occasion.Press, tag, '*', callback);
  }

  /** On every step in which a solid stops a sprite, which makes no contact. Only `'*'` matches a tile. */
  onTouch(tag: string, solidTag: string, callback: (sprite: Sprite, touch: Touch) => void): () => void {
    return this.#listeners.add(Occasion.Touch, tag, solidTag, callback);
  }

  /** On every step in which solids leave a sprite no room. */
  onCrush(tag: string, callback: (sprite: Sprite) => void): () => void {
    return this.#listeners.add(Occasion.Crush, tag, '*', callback);
  }

  /** When a clip that plays once ends. */
  onClipEnd(tag: string, callback: (sprite: Sprite, clip: string) => void): () => void {
    return this.#listeners.add(Occasion.ClipEnd, tag, '*', callback);
  }

  /** For the events that timers and tweens raise, with their sprite if they have one. */
  on(event: string, callback: (sprite: Sprite) => void): () => void {
    return this.#listeners.add(Occasion.Event, event, '*', callback);
  }

  /** A timer with a sprite ends when the sprite does. */
  after(steps: number, event: string, sprite?: Sprite | null, options?: TimerOptions): void {
    this.#core.call('after', steps, event, sprite, options);
  }

  every(steps: number, event: string, sprite?: Sprite | null, options?: TimerOptions): void {
    this.#core.call('every', steps, event, sprite, options);
  }

  cancel(event: string, sprite?: Sprite): void {
    this.#core.call('cancel', event, sprite);
  }

  /** Sprites whose shapes hold the point, frontmost first. */
  queryPoint(x: number, y: number, options: TileQueryOptions): (Sprite | TileCell)[];
  queryPoint(x: number, y: number, options?: QueryOptions): Sprite[];
  queryPoint(x: number, y: number, options?: QueryOptions): (Sprite | TileCell)[] {
    return this.#core.call('queryPoint', x, y, options);
  }

  queryRect(x: number, y: number, width: number, height: number, options: TileQueryOptions): (Sprite | TileCell)[];
  queryRect(x: number, y: number, width: number, height: number, options?: QueryOptions): Sprite[];
  queryRect(x: number, y: number, width: number, height: number, options?: QueryOptions): (Sprite | TileCell)[] {
    return this.#core.call('queryRect', x, y, width, height, options);
  }

  /** The first thing on the way from one point to another. */
  raycast(fromX: number, fromY: number, toX: number, toY: number, options?: RayOptions): Hit | null {
    const reply = this.#core.call<HitReply | null>('raycast', fromX, fromY, toX, toY, options);
    return reply && hitOf(reply);
  }

  scene(name: string, scene: Scene = {}): void {
    if (!scene || typeof scene !== 'object') {
      throw new GrazeError('invalid_argument', 'scene must be an object with enter, step or draw');
    }
    for (const [part, callback] of Object.entries(scene)) {
      if (!sceneParts.includes(part)) throw new GrazeError('unknown_name', `unknown option "${part}" in scene`);
      if (callback !== undefined) requireFunction(callback, `scene.${part}`);
    }
    // Its `enter` is what makes a scene known, so it always has one.
    this.#listeners.add(Occasion.Enter, name, '*', () => {
      if ((scene.enter?.() as unknown) instanceof Promise) {
        throw new GrazeError('invalid_argument', 'scene.enter cannot be async: load files while setting up');
      }
    });
    if (scene.step) this.#listeners.add(Occasion.Step, name, '*', scene.step.bind(scene));
    if (scene.draw) this.#listeners.add(Occasion.Draw, name, '*', scene.draw.bind(scene));
  }

  /** Empties the world and enters the scene: at once, at the end of the step that is under way, or after a fade. */
  go(scene: string, options?: GoOptions): void {
    this.#core.call('go', scene, options);
  }

  /** From a `go` with a fade until the picture is clear again. */
  get fading(): boolean {
    return this.#core.call('fading');
  }

  get currentScene(): string {
    return this.#core.call('currentScene');
  }

  /** Nothing is heard without a page, before the first gesture, or while the past is being run again. */
  play(sound: Sound, options?: SoundOptions): void {
    this.#core.call('play', false, soundPath(this.#core, sound), options);
  }

  /** Loops for as long as it is called on every step, as for an engine. */
  sustain(sound: Sound, options?: SoundOptions): void {
    this.#core.call('play', true, soundPath(this.#core, sound), options);
  }

  /** Loops until another is given, or null. Giving the same one again changes only the options. */
  music(sound: Sound | null, options?: SoundOptions): void {
    this.#core.call('music', soundPath(this.#core, sound), options);
  }

  /** Ends every effect that plays this sound, after fading for that many steps. */
  stopSound(sound: Sound, options?: { fade?: number }): void {
    this.#core.call('stopEffects', soundPath(this.#core, sound), options);
  }

  /** Fires an event of this name on the element. */
  emit(event: string, detail?: unknown): void {
    pages.get(this.#core)!.emitFromScript(event, detail);
  }

  /** Values that outlast the page, such as high scores. */
  stored(key: string, fallback?: number): number;
  stored(key: string, fallback: string): string;
  stored(key: string, fallback: number | string = 0): number | string {
    pages.get(this.#core)?.refreshStore();
    return this.#core.call<number | string | undefined>('stored', key) ?? fallback;
  }

  store(key: string, value: number | string): void {
    this.#core.call('store', key, value);
  }

  /** With a default, defines a parameter: a number, a switch, one of some choices, or a colour such as `'#fc0'`. */
  override param(name: string): Param;
  override param(name: string, initial: number, options?: NumberParamOptions): Param<number>;
  override param(name: string, initial: boolean, options?: ParamOptions): Param<boolean>;
  override param(
    name: string,
    initial: string,
    options?: ParamOptions & { choices?: readonly string[] },
  ): Param<string>;
  override param(name: string, initial?: unknown, options?: unknown): Param {
    if (initial === undefined) return super.param(name);
    return new Param(this.#core, this.#core.call('defineParam', name, initial, options));
  }

  override snapshot(): Uint8Array {
    return this.#data.tie(super.snapshot());
  }

  override restore(snapshot: Uint8Array): void {
    this.#data.recall(snapshot);
    super.restore(snapshot);
  }
}
