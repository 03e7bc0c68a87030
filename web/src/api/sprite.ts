// A sprite's family, looks, motion and collision. Each of these is a call into C++.
import type { CallName } from '../core.generated.ts';
import { GrazeError } from '../error';
import type { Core } from '../wasm/core';
import type { PlayOptions, Tween } from './animation';
import type { Image } from './assets';
import { frozen } from './guards';
import type { LevelTiles, TileCell } from './level-tiles';
import { type Emitter, type Light, type NineSlice, type Repeat, writtenThrough } from './looks';
import { type LiveMover, type MoverOptions, moverOf } from './mover';
import type { Spans, TextStyle } from './pen';
import type { Shader } from './shader';
import { type SpriteHome, SpriteValues } from './sprite-values';
import type { Color, Overlap, Rect, Shape, Untyped } from './types';

/** A solid sprite or, if `sprite` is null, a tile. The normal points out of it. */
export interface Touch extends Omit<TileCell, 'level'> {
  readonly sprite: Sprite | null;
  /** Null for a sprite. */
  readonly level: LevelTiles | null;
  readonly normal: { readonly x: number; readonly y: number };
}

/** Made by `game.spawn`. `Data` is the type of its `data`. */
export class Sprite<Data = Untyped> extends SpriteValues<Data> {
  readonly #core: Core;

  /** @internal */
  constructor(table: SpriteHome, slot: number, place: number, ticket: number) {
    super(table, slot, place, ticket);
    this.#core = table.core;
  }

  /** Moves it with no way between: nothing is swept, and no frame shows it in passing. */
  teleport(x: number, y: number): void {
    this.#core.call('teleport', this, x, y);
  }

  get parent(): Sprite | null {
    return this.#core.call('parent', this);
  }
  set parent(parent: Sprite | null) {
    this.#core.call('setParent', this, parent);
  }

  /** Oldest first. */
  get children(): readonly Sprite[] {
    return frozen(this.#core.call('children', this));
  }

  get image(): Image | null {
    return this.#core.call('image', this);
  }
  set image(image: Image | null) {
    this.#core.call('setImage', this, image);
  }

  /** The clip that is playing, or that played last, or `''`. */
  get clip(): string {
    return this.#core.call('clip', this);
  }
  set clip(_: never) {
    throw new GrazeError('invalid_argument', 'cannot set clip: call play() instead');
  }

  get playing(): boolean {
    return this.#core.call('playing', this);
  }

  play(clip: string, options?: PlayOptions): void {
    this.#core.call('playClip', this, clip, options);
  }

  /** Once it starts, it takes over from earlier tweens of the same values. */
  tween(tween: Tween): void {
    this.#core.call('tween', this, tween);
  }

  /** Their values stay as they are, and their events are not raised. */
  stopTweens(): void {
    this.#core.call('stopTweens', this);
  }

  get text(): string {
    return this.#core.call('getText', this);
  }
  set text(text: Spans) {
    this.#core.call('setText', this, text);
  }

  set textStyle(style: TextStyle) {
    this.#core.call('setTextStyle', this, style);
  }

  /** What a screen reader calls it when it has the focus. By default its text. */
  get label(): string {
    return this.#core.call('label', this);
  }
  set label(label: string) {
    this.#core.call('setLabel', this, label);
  }

  get shader(): Shader | null {
    return this.#core.call('spriteShader', this);
  }
  set shader(shader: Shader | null) {
    this.#core.call('setSpriteShader', this, shader);
  }

  /** This and the next three are null without one, though their types do not make you check. Their fields can be set. */
  get light(): Required<Light> {
    return this.#options('light', 'setLight');
  }
  set light(light: Light | null) {
    this.#core.call('setLight', this, light);
  }

  /** Particles that are under way live on when it is changed or taken away. */
  get emitter(): Required<Emitter> {
    return this.#options('emitter', 'setEmitter');
  }
  set emitter(emitter: Emitter | null) {
    this.#core.call('setEmitter', this, emitter);
  }

  /** It takes the place of `repeat`. */
  get nineSlice(): Required<NineSlice> {
    return this.#options('nineSlice', 'setNineSlice');
  }
  set nineSlice(nineSlice: NineSlice | null) {
    this.#core.call('setNineSlice', this, nineSlice);
  }

  /** It takes the place of `nineSlice`. */
  get repeat(): Required<Repeat> {
    return this.#options('repeat', 'setRepeat');
  }
  set repeat(repeat: Repeat | null) {
    this.#core.call('setRepeat', this, repeat);
  }

  /** Null without one, though its type does not make you check. */
  get mover(): LiveMover {
    return moverOf(this.#core, this)!;
  }
  set mover(mover: MoverOptions) {
    this.#core.call('setMover', this, mover);
  }

  /** Changes its velocity by this, divided by its mass. */
  impulse(x: number, y: number): void {
    this.#core.call('impulse', this, x, y);
  }

  get grounded(): boolean {
    return this.#core.call('grounded', this);
  }

  get crouching(): boolean {
    return this.#core.call('crouching', this);
  }

  /** Whether solids left it no room in the last step. */
  get crushed(): boolean {
    return this.#core.call('crushed', this);
  }

  /** Whether a solid would stop a move by that much, from where it is now. */
  blocked(dx: number, dy: number): boolean {
    return this.#core.call('blocked', this, dx, dy);
  }

  /** What stopped it in the last step. */
  get touches(): Touch[] {
    return this.#core.call('touches', this);
  }

  /** Lets it fall through the one-way platform that it stands on. */
  dropThrough(): void {
    this.#core.call('dropThrough', this);
  }

  /** Clears its pixels within a circle of the world, for this sprite alone. Returns the number changed. */
  carve(x: number, y: number, radius: number): number {
    return this.#core.call('carve', this, x, y, radius);
  }

  /** The opposite of `carve`. */
  fill(x: number, y: number, radius: number, color: Color): number {
    return this.#core.call('fill', this, x, y, radius, color);
  }

  /** What is read is frozen: assign a new one. */
  get shape(): Shape {
    return frozen(this.#core.call('shape', this));
  }
  set shape(shape: Shape) {
    this.#core.call('setShape', this, shape);
  }

  /** Tags, or null for all. Two sprites meet only if each accepts the other. */
  get collidesWith(): readonly string[] | null {
    return frozen(this.#core.call('collidesWith', this));
  }
  set collidesWith(collidesWith: readonly string[] | null) {
    this.#core.call('setCollidesWith', this, collidesWith);
  }

  /** The upright rectangle of the world that holds it and its children, hidden ones too. */
  get bounds(): Readonly<Rect> {
    return frozen(this.#core.call('bounds', this));
  }

  /** Whether their bounds overlap. */
  hitTestObject(other: Sprite): boolean {
    return this.#core.call('hitTestObject', this, other);
  }

  /** Against its bounds, or against its shape and its children's when exact. */
  hitTestPoint(x: number, y: number, exact?: boolean): boolean {
    return this.#core.call('hitTestPoint', this, x, y, exact);
  }

  /** For the poses as they are now. */
  overlap(other: Sprite): Overlap | null {
    return this.#core.call('overlap', this, other);
  }

  #options<Options extends object>(getter: CallName, setter: CallName): Options {
    const core = this.#core;
    return writtenThrough(
      () => core.call<Options | null>(getter, this),
      (options) => core.call(setter, this, options),
    )!;
  }
}
