// What every game offers its page, whether it is written in JavaScript or in C++.
import { type CallName } from '../core.generated.ts';
import { type Actions, Keyboard, Pointer } from './input.ts';
import { type JoinOptions, join } from './join.ts';
import type { Match } from './match.ts';
import { Player } from './player.ts';
import { Param, type ParamReply } from './param.ts';
import { GrazeError } from '../error.ts';
import { loadTuning } from '../loading/index.ts';
import type { Session } from '../session/session.ts';

export class Runtime {
  readonly keyboard: Keyboard;
  readonly pointer: Pointer;
  /** The first player's. */
  readonly actions: Actions;
  readonly #players: Player[];
  readonly #session: Session;
  readonly #dropped = new FinalizationRegistry<number>((images) => {
    const { core } = this.#session;
    if (!core.destroyed) core.exports.releaseImages(images);
  });

  /** @internal */
  constructor(session: Session) {
    this.keyboard = new Keyboard(session.core);
    this.pointer = new Pointer(session.core);
    this.#players = Array.from({ length: session.core.exports.playerCount() }, (_, i) => new Player(session.core, i));
    this.actions = this.#players[0].actions;
    this.#session = session;
  }

  /** The size of the view, in the game's pixels. */
  get width(): number {
    return this.#session.width;
  }

  get height(): number {
    return this.#session.height;
  }

  /** How many there can be. */
  get players(): number {
    return this.#players.length;
  }

  /** They count from 0. */
  player(index: number): Player {
    if (typeof index !== 'number' || !this.#players[index]) this.#call('checkPlayer', index);
    return this.#players[index];
  }

  /** Turning it on frees every seat, and each device then takes one with its next press. Turning it off keeps them. */
  pressToJoin(on = true): void {
    this.#call('pressToJoin', on);
  }

  /** From here on this machine's input is one player's, and a step rolls back, or waits, as needed. */
  join(options: JoinOptions): Promise<Match> {
    return join(this.#session, options);
  }

  /** True from start() until stop(), an error or destroy(). It stays true while the game waits out of sight. */
  get running(): boolean {
    return this.#session.running;
  }

  /** The number of steps taken. */
  get steps(): number {
    return this.#living().core.exports.steps();
  }

  /** Of all the game's sound, from 0 to 1. */
  get volume(): number {
    return this.#call('volume');
  }

  set volume(volume: number) {
    this.#call('setVolume', volume);
  }

  /** These two are multiplied by `volume`. */
  get musicVolume(): number {
    return this.#call('musicVolume');
  }

  set musicVolume(volume: number) {
    this.#call('setMusicVolume', volume);
  }

  get effectsVolume(): number {
    return this.#call('effectsVolume');
  }

  set effectsVolume(volume: number) {
    this.#call('setEffectsVolume', volume);
  }

  get muted(): boolean {
    return this.#call('muted');
  }

  set muted(muted: boolean) {
    this.#call('setMuted', muted);
  }

  /** While on, each step runs twice, and throws if the two runs differ. */
  get check(): boolean {
    return this.#session.check;
  }

  set check(on: boolean) {
    this.#session.check = on;
  }

  /** A parameter that the game has defined. */
  param(name: string): Param {
    return new Param(this.#living().core, this.#call<ParamReply>('findParam', name));
  }

  /** Applies a tuning file, given by its path or as its text. */
  async loadTuning(pathOrText: string): Promise<void> {
    this.#call('applyTuning', ...(await loadTuning(pathOrText, this.#living().base)));
  }

  /** Runs sixty steps a second, and draws on every frame of the display. */
  start(): void {
    this.#living().start();
  }

  stop(): void {
    this.#living().run(false);
  }

  /** Takes steps at once, without drawing. */
  step(count = 1): void {
    const session = this.#begin();
    if (!Number.isSafeInteger(count) || count < 0) {
      throw new GrazeError('invalid_argument', `count must be a whole number, 0 or more, not ${String(count)}`);
    }
    for (let done = 0; done < count && !session.destroyed; done++) session.step();
  }

  /** Draws the world as the last step left it. */
  draw(): void {
    this.#begin().draw(1);
  }

  /** Frees everything that the game holds. It is safe to call again, and from inside a callback. */
  destroy(): void {
    this.#session.destroy();
  }

  /** Everything that decides the game's future, as bytes for restore(). */
  snapshot(): Uint8Array {
    return this.#fileOf('snapshot');
  }

  restore(snapshot: Uint8Array): void {
    this.#call('restore', snapshot);
    this.#session.restored = true;
  }

  /** Keeps a snapshot under a name, for later visits. From a callback, it is that of the end of the step. */
  save(slot: string): Promise<void> {
    return this.#session.saves.save(slot);
  }

  /** Gives what the game's files no longer have, in words. That is left out, and the rest is restored. */
  loadSave(slot: string): Promise<string[]> {
    return this.#session.saves.load(slot);
  }

  /** The names of the slots, sorted. */
  saves(): Promise<string[]> {
    return this.#session.saves.list();
  }

  deleteSave(slot: string): Promise<void> {
    return this.#session.saves.delete(slot);
  }

  /** A digest of the state. Two runs that agree on it will go on alike. */
  hash(): string {
    return this.#call('hash');
  }

  /** Starts recording input and changes of parameters, from now. */
  record(): void {
    this.#call('record');
  }

  /** The recording so far, as bytes for replay(). */
  recording(): Uint8Array {
    return this.#fileOf('recording');
  }

  /** Runs a recording to its end, and throws at the first hash that differs. */
  replay(recording: Uint8Array): void {
    this.#session.restored = true;
    this.#call('replay', recording);
  }

  /** The images that it needs are kept for as long as its buffer is. */
  #fileOf(name: 'snapshot' | 'recording'): Uint8Array {
    const [images, file] = this.#call<[number, Uint8Array]>(name);
    if (images) this.#dropped.register(file.buffer, images);
    return file;
  }

  /** Throws once the game has been destroyed. */
  #living(): Session {
    // A core that is gone throws the reason from any of its exports.
    void this.#session.core.exports.steps;
    return this.#session;
  }

  #begin(): Session {
    const session = this.#living();
    session.begin();
    return session;
  }

  #call<Reply = void>(name: CallName, ...values: unknown[]): Reply {
    return this.#living().core.call<Reply>(name, ...values);
  }
}
