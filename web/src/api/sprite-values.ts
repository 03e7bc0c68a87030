// The part of a Sprite that is plain values. Those that games touch most are read and written in wasm's memory.
import { HandleKind, Prop, maxNumber } from '../core.generated.ts';
import type { GameData } from '../state';
import type { Core } from '../wasm/core';
import { Handle, toWire } from '../wasm/wire';
import { refuseStrayWrites } from './guards';
import type { Color, Solid, Untyped } from './types';
import type { Blend, Response, SpriteProperties } from './types.generated';

/** @internal What the sprites of one game share. */
export interface SpriteHome {
  readonly core: Core;
  readonly data: GameData;
  /** Of World::edited. */
  readonly editedAddress: number;
  /** Of SpriteRecord::indexed, in its record. */
  readonly indexedByte: number;
  /** Then nothing may be written in place. */
  readonly isDrawing: boolean;
  /** The text of one of the world's names. */
  name(name: number): string;
}

/** The plain values of a `Sprite`. */
export abstract class SpriteValues<Data = Untyped> implements SpriteProperties {
  readonly #table: SpriteHome;
  readonly #slot: number;
  /** Of its record, among the memory's doubles. */
  readonly #place: number;
  readonly #ticket: number;

  /** @internal */
  constructor(table: SpriteHome, slot: number, place: number, ticket: number) {
    this.#table = table;
    this.#slot = slot;
    this.#place = place;
    this.#ticket = ticket;
  }

  /** False once it is removed. Any other use of it then is an error. */
  get alive(): boolean {
    const { core } = this.#table;
    core.refresh();
    return core.doubles[this.#place] === this.#ticket;
  }

  /** What contact callbacks and filters know it by. It can still be read in `onContactEnd`. */
  get tag(): string {
    const { core } = this.#table;
    if (!this.alive && core.doubles[this.#place] !== -this.#ticket) core.call('tag', this);
    return this.#table.name(core.exports.sprite_tag(this.#place * 8));
  }
  set tag(tag: string) {
    this.#table.core.call('setTag', this, tag);
  }

  /** The game's own data, saved and rewound with the sprite. */
  get data(): Data {
    return this.#table.data.dataOf(this.#liveSlot()) as Data;
  }
  set data(data: Data) {
    this.#table.data.setData(this.#liveSlot(), data);
  }

  /** Relative to its parent, like its angle and scale. */
  get x(): number {
    return this.#read(Prop.X);
  }
  set x(value: number) {
    this.#write(Prop.X, value);
  }

  get y(): number {
    return this.#read(Prop.Y);
  }
  set y(value: number) {
    this.#write(Prop.Y, value);
  }

  get angle(): number {
    return this.#read(Prop.Angle);
  }
  set angle(value: number) {
    this.#write(Prop.Angle, value);
  }

  /** Added to x in each step. */
  get vx(): number {
    return this.#read(Prop.Vx);
  }
  set vx(value: number) {
    this.#write(Prop.Vx, value);
  }

  get vy(): number {
    return this.#read(Prop.Vy);
  }
  set vy(value: number) {
    this.#write(Prop.Vy, value);
  }

  /** Added to the angle in each step. */
  get spin(): number {
    return this.#read(Prop.Spin);
  }
  set spin(value: number) {
    this.#write(Prop.Spin, value);
  }

  /** A negative scale flips it. */
  get scaleX(): number {
    return this.#read(Prop.ScaleX);
  }
  set scaleX(value: number) {
    this.#write(Prop.ScaleX, value);
  }

  get scaleY(): number {
    return this.#read(Prop.ScaleY);
  }
  set scaleY(value: number) {
    this.#write(Prop.ScaleY, value);
  }

  /** The point of the image that is at (x, y), as a fraction of its size. By default the frame's pivot. */
  get originX(): number {
    return this.#read(Prop.OriginX);
  }
  set originX(value: number) {
    this.#set(Prop.OriginX, value);
  }

  get originY(): number {
    return this.#read(Prop.OriginY);
  }
  set originY(value: number) {
    this.#set(Prop.OriginY, value);
  }

  get alpha(): number {
    return this.#read(Prop.Alpha);
  }
  set alpha(value: number) {
    this.#set(Prop.Alpha, value);
  }

  /** A higher z is in front; at equal z, a newer sprite is. */
  get z(): number {
    return this.#read(Prop.Z);
  }
  set z(value: number) {
    this.#set(Prop.Z, value);
  }

  /** Added to vy in each step. */
  get gravity(): number {
    return this.#get(Prop.Gravity);
  }
  set gravity(value: number) {
    this.#set(Prop.Gravity, value);
  }

  get mass(): number {
    return this.#get(Prop.Mass);
  }
  set mass(value: number) {
    this.#set(Prop.Mass, value);
  }

  /** The part of its speed that a bounce keeps. */
  get restitution(): number {
    return this.#get(Prop.Restitution);
  }
  set restitution(value: number) {
    this.#set(Prop.Restitution, value);
  }

  /** How fast it scrolls with the camera: below 1 for a backdrop. Only its picture moves. */
  get parallax(): number {
    return this.#get(Prop.Parallax);
  }
  set parallax(value: number) {
    this.#set(Prop.Parallax, value);
  }

  /** The least alpha, from 0 to 255, at which a pixel collides. */
  get alphaThreshold(): number {
    return this.#get(Prop.AlphaThreshold);
  }
  set alphaThreshold(value: number) {
    this.#set(Prop.AlphaThreshold, value);
  }

  /** Setting it, by number or by name, stops the clip. */
  get frame(): number {
    return this.#get(Prop.Frame);
  }
  set frame(frame: number | string) {
    if (typeof frame === 'string') this.#table.core.call('setFrame', this, frame);
    else this.#set(Prop.Frame, frame);
  }

  /** A hidden sprite still collides. */
  get visible(): boolean {
    return this.#get(Prop.Visible) > 0;
  }
  set visible(value: boolean) {
    this.#setSwitch(Prop.Visible, value);
  }

  /** Placed in the view, wherever the camera is. */
  get fixed(): boolean {
    return this.#get(Prop.Fixed) > 0;
  }
  set fixed(value: boolean) {
    this.#setSwitch(Prop.Fixed, value);
  }

  /** Also meets what it passes between one step and the next. */
  get swept(): boolean {
    return this.#get(Prop.Swept) > 0;
  }
  set swept(value: boolean) {
    this.#setSwitch(Prop.Swept, value);
  }

  get draggable(): boolean {
    return this.#get(Prop.Draggable) > 0;
  }
  set draggable(value: boolean) {
    this.#setSwitch(Prop.Draggable, value);
  }

  /** Among equal z, a larger y in the world is in front. Its children are sorted with it. */
  get ySort(): boolean {
    return this.#get(Prop.YSort) > 0;
  }
  set ySort(value: boolean) {
    this.#setSwitch(Prop.YSort, value);
  }

  /** Mixes neighbouring texels, for painted art. */
  get smooth(): boolean {
    return this.#get(Prop.Smooth) > 0;
  }
  set smooth(value: boolean) {
    this.#setSwitch(Prop.Smooth, value);
  }

  /** Whether its shape stops lights that have shadows. */
  get castsShadow(): boolean {
    return this.#get(Prop.CastsShadow) > 0;
  }
  set castsShadow(value: boolean) {
    this.#setSwitch(Prop.CastsShadow, value);
  }

  /** Whether keys and pads can move `game.focus` to it. */
  get focusable(): boolean {
    return this.#get(Prop.Focusable) > 0;
  }
  set focusable(value: boolean) {
    this.#setSwitch(Prop.Focusable, value);
  }

  /** Otherwise it and its children ignore the game's pause and time scale. */
  get pausable(): boolean {
    return this.#get(Prop.Pausable) > 0;
  }
  set pausable(value: boolean) {
    this.#setSwitch(Prop.Pausable, value);
  }

  /** It multiplies with its parent's and the game's. */
  get timeScale(): number {
    return this.#get(Prop.TimeScale);
  }
  set timeScale(value: number) {
    this.#set(Prop.TimeScale, value);
  }

  /** How much of its text is shown, or -1 for all. */
  get visibleCharacters(): number {
    return this.#get(Prop.VisibleCharacters);
  }
  set visibleCharacters(value: number) {
    this.#set(Prop.VisibleCharacters, value);
  }

  /** Replaces its colours, as far as this is opaque. */
  get flash(): Color | null {
    return this.#receive(Prop.Flash);
  }
  set flash(value: Color | null) {
    this.#send(Prop.Flash, value);
  }
  get tint(): Color {
    return this.#receive(Prop.Tint);
  }
  set tint(value: Color) {
    this.#send(Prop.Tint, value);
  }
  /** Fills its shape if it has no image, or its text. */
  get color(): Color | null {
    return this.#receive(Prop.Color);
  }
  set color(value: Color | null) {
    this.#send(Prop.Color, value);
  }
  get blend(): Blend {
    return this.#receive(Prop.Blend);
  }
  set blend(value: Blend) {
    this.#send(Prop.Blend, value);
  }
  get solid(): Solid {
    return this.#receive(Prop.Solid);
  }
  set solid(value: Solid) {
    this.#send(Prop.Solid, value);
  }
  /** Bodies that move into it shove it, by their masses. It becomes solid, and slides if it crossed solids. */
  get pushable(): boolean {
    return this.#get(Prop.Pushable) > 0;
  }
  set pushable(value: boolean) {
    this.#setSwitch(Prop.Pushable, value);
  }
  /** What it does when it moves into something solid. */
  get response(): Response {
    return this.#receive(Prop.Response);
  }
  set response(value: Response) {
    this.#send(Prop.Response, value);
  }

  /** @internal */
  [toWire](): Handle {
    return new Handle(this.#table.core, HandleKind.Sprite, this.#slot, this.#ticket);
  }

  #read(prop: Prop): number {
    const { doubles } = this.#table.core;
    return doubles[this.#place] === this.#ticket ? doubles[this.#place + 1 + prop] : this.#get(prop);
  }

  /** Its children go with it. */
  remove(): void {
    const { core } = this.#table;
    if (this.alive) core.reply(core.exports.sprite_remove(this.#slot));
    else core.call('remove', this);
  }

  #write(prop: Prop, value: number): void {
    const { core, editedAddress, indexedByte, isDrawing } = this.#table;
    const { doubles } = core;
    if (
      doubles[this.#place] !== this.#ticket ||
      typeof value !== 'number' ||
      !(Math.abs(value) <= maxNumber) ||
      isDrawing
    ) {
      return this.#set(prop, value);
    }
    doubles[this.#place + 1 + prop] = value;
    const { bytes } = core;
    bytes[editedAddress] = 1;
    if (bytes[this.#place * 8 + indexedByte]) core.exports.sprite_moved(this.#place * 8);
  }

  #get(prop: Prop): number {
    return this.alive ? this.#table.core.exports.sprite_get(this.#place * 8, prop) : this.#receive(prop);
  }

  #set(prop: Prop, value: number | boolean, type = 'number'): void {
    if (!this.alive || typeof value !== type) return this.#send(prop, value);
    const { core } = this.#table;
    core.reply(core.exports.sprite_set(this.#place * 8, prop, +value));
  }

  #setSwitch(prop: Prop, value: boolean): void {
    this.#set(prop, value, 'boolean');
  }

  // Over the wire, which takes any type, and finds the words for whatever the quicker ways above cannot take.
  #receive<Value>(prop: Prop): Value {
    return this.#table.core.call('getProperty', this, prop);
  }

  #send(prop: Prop, value: unknown): void {
    this.#table.core.call('setProperty', this, prop, value);
  }

  #liveSlot(): number {
    if (!this.alive) this.#table.core.call('data', this);
    return this.#slot;
  }
}

refuseStrayWrites(SpriteValues, 'a sprite', ': keep your own in sprite.data');
