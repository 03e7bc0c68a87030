// One game's effects and music.
import { GrazeError } from '../error';
import { graceMilliseconds, speakers } from './speakers';
import { type Playing, Voice } from './voice';

/** Fetches another file of the same sound. */
export type Spare = () => Promise<Uint8Array>;

export type MusicPlace = [path: string, seconds: number];

interface Buses {
  music: GainNode;
  effects: GainNode;
}

const maxVoices = 32;

async function decode(file: Uint8Array, [spare, ...rest]: Spare[] = []): Promise<AudioBuffer> {
  try {
    // An offline context needs no gesture, so the first effect is ready when it is wanted.
    return await new OfflineAudioContext(1, 1, 48000).decodeAudioData(new Uint8Array(file).buffer);
  } catch (error) {
    if (!spare) throw error;
    return decode(await spare(), rest);
  }
}

/** Fades are in seconds. */
export class GameAudio {
  readonly spares = new Map<string, Spare[]>();
  readonly #decoding = new Map<string, Promise<void>>();
  readonly #buffers = new Map<string, AudioBuffer>();
  readonly #effects = new Set<Voice>();
  /** By their paths, each with the last step that asked for it. */
  readonly #sustained = new Map<string, [Voice, step: number]>();
  #buses: Buses | undefined;
  #volumes = { music: 1, effects: 1 };
  #running = false;
  #destroyed = false;
  #music: Playing = ['', 1, 1, 0];
  #musicVoice: Voice | undefined;
  /** In seconds, at the voice's startTime. */
  #musicPosition = 0;
  /** For when its voice can start. */
  #musicFade = 0;

  add(path: string, file: Uint8Array): void {
    if (this.#decoding.has(path)) return;
    const decoded = decode(file, this.spares.get(path)).then(
      (buffer) => {
        this.#buffers.set(path, buffer);
        this.refresh();
      },
      (cause: unknown) => {
        const message = `${path}: this browser cannot decode the sound`;
        if (!this.#destroyed) console.error(new GrazeError('unsupported', message, { cause }));
      },
    );
    this.#decoding.set(path, decoded);
  }

  play(effect: Playing, fade: number): void {
    const bus = this.#output()?.effects;
    if (!bus) return;
    const [path] = effect;
    if (!this.#buffers.has(path)) {
      const deadline = performance.now() + graceMilliseconds;
      void this.#decoding.get(path)?.then(() => {
        if (this.#buffers.has(path) && performance.now() < deadline) this.play(effect, fade);
      });
      return;
    }
    const [oldest] = this.#effects;
    if (oldest && this.#effects.size >= maxVoices) {
      // A flood within one step would only make nodes that are never heard.
      if (oldest.startTime === bus.context.currentTime) return;
      oldest.stop();
      this.#effects.delete(oldest);
    }
    this.#effects.add(this.#start(bus, effect, fade));
  }

  sustain(effect: Playing, step: number, fade: number): void {
    const [path] = effect;
    const bus = this.#output()?.effects;
    if (!bus || !this.#running || !this.#buffers.has(path)) return;
    const [known, asked] = this.#sustained.get(path) ?? [];
    const voice = known ?? this.#start(bus, effect, fade, 0);
    // Of two torches that crackle, the nearer is heard.
    if (asked !== step || effect[1] >= voice.playing[1]) voice.adjust(effect);
    this.#sustained.set(path, [voice, step]);
  }

  /** Ends those that this step did not ask for. */
  endSustained(step: number): void {
    for (const [path, [voice, asked]] of this.#sustained) {
      if (asked === step) continue;
      voice.fadeOut(0);
      this.#sustained.delete(path);
    }
  }

  stop(path: string, fade: number): void {
    for (const voice of this.#effects) if (voice.playing[0] === path) voice.fadeOut(fade);
    this.#sustained.get(path)?.[0].fadeOut(fade);
    this.#sustained.delete(path);
  }

  setMix(music: Playing, fade: number, ofMusic: number, ofEffects: number): void {
    this.#countMusicTime();
    if (music[0] !== this.#music[0]) {
      this.#stopMusic(fade);
      this.#musicPosition = 0;
      this.#musicFade = fade;
    } else if (music.some((part, i) => part !== this.#music[i])) {
      this.#musicVoice?.adjust(music, fade);
    }
    this.#music = music;
    this.#volumes = { music: ofMusic, effects: ofEffects };
    this.refresh();
  }

  /** Which music it is, and how many seconds into it. Setting another's has no effect. */
  get musicPlace(): MusicPlace {
    this.#countMusicTime();
    return [this.#music[0], this.#musicPosition];
  }

  set musicPlace([path, seconds]: MusicPlace) {
    if (path === this.#music[0] && !this.#musicVoice) this.#musicPosition = seconds;
  }

  setRunning(running: boolean): void {
    if (running === this.#running) return;
    this.#running = running;
    this.refresh();
  }

  destroy(): void {
    this.#destroyed = true;
    this.#stopMusic(0);
    this.endSustained(NaN);
    for (const voice of this.#effects) voice.stop();
    this.#buses?.music.disconnect();
    this.#buses?.effects.disconnect();
    this.#buffers.clear();
  }

  /** A game without sounds makes no context. */
  #output(): Buses | undefined {
    const context = this.#decoding.size && !this.#destroyed ? speakers() : undefined;
    if (!context) return undefined;
    if (!this.#buses) {
      this.#buses = { music: context.createGain(), effects: context.createGain() };
      for (const bus of [this.#buses.music, this.#buses.effects]) bus.connect(context.destination);
    }
    this.#buses.music.gain.value = this.#volumes.music;
    this.#buses.effects.gain.value = this.#volumes.effects;
    return this.#buses;
  }

  #start(bus: GainNode, playing: Playing, fade: number, loopFrom?: number): Voice {
    const voice: Voice = new Voice(bus, this.#buffers.get(playing[0])!, playing, fade, loopFrom, () =>
      this.#effects.delete(voice),
    );
    return voice;
  }

  #countMusicTime(): void {
    const voice = this.#musicVoice;
    if (!voice) return;
    const { now } = voice;
    this.#musicPosition += (now - voice.startTime) * this.#music[2];
    voice.startTime = now;
  }

  #stopMusic(fade: number): void {
    this.#countMusicTime();
    if (fade) this.#musicVoice?.fadeOut(fade);
    else this.#musicVoice?.stop();
    this.#musicVoice = undefined;
  }

  /** Call it when the speakers may have become available. */
  refresh(): void {
    const bus = this.#output()?.music;
    if (!this.#running) this.#stopMusic(0);
    else if (bus && !this.#musicVoice && this.#buffers.has(this.#music[0])) {
      this.#musicVoice = this.#start(bus, this.#music, this.#musicFade, this.#musicPosition);
      this.#musicFade = 0;
    }
  }
}
