// One sound while it plays. Fades are in seconds.

export type Playing = [path: string, volume: number, pitch: number, pan: number];

/** A sudden stop would click. */
const shortestFadeOut = 0.05;

export class Voice {
  startTime: number;
  playing: Playing;
  readonly #source: AudioBufferSourceNode;
  readonly #gain: AudioParam;
  readonly #panner: StereoPannerNode;
  /** Where the gain is heading. Not every browser tells where it is on the way. */
  #ramp = { from: 0, to: 0, start: 0, end: 0 };

  /** With `loopFrom`, it loops, and starts that many seconds in. */
  constructor(
    bus: AudioNode,
    buffer: AudioBuffer,
    playing: Playing,
    fade: number,
    loopFrom: number | undefined,
    onEnd: () => void,
  ) {
    const { context } = bus;
    const source = (this.#source = context.createBufferSource());
    const gain = context.createGain();
    this.#gain = gain.gain;
    this.#panner = context.createStereoPanner();
    this.startTime = this.now;
    this.adjust((this.playing = playing), fade);
    source.buffer = buffer;
    source.loop = loopFrom !== undefined;
    source.connect(gain).connect(this.#panner).connect(bus);
    source.onended = () => {
      onEnd();
      this.#panner.disconnect();
    };
    source.start(0, (loopFrom ?? 0) % buffer.duration);
  }

  get now(): number {
    return this.#source.context.currentTime;
  }

  /** Without a fade of its own, a new volume is reached when the one that is under way ends. */
  adjust(playing: Playing, fade = 0): void {
    const [, volume, pitch, pan] = (this.playing = playing);
    this.#source.playbackRate.value = pitch;
    this.#panner.pan.value = pan;
    this.#glide(volume, fade || this.#ramp.end - this.now);
  }

  fadeOut(fade: number): void {
    const seconds = Math.max(fade, shortestFadeOut);
    this.#glide(0, seconds);
    this.#source.stop(this.now + seconds);
  }

  stop(): void {
    this.#source.stop();
  }

  #glide(volume: number, seconds: number): void {
    const { now } = this;
    const { from, to, start, end } = this.#ramp;
    const present = now < end ? from + ((to - from) * (now - start)) / (end - start) : to;
    this.#ramp = { from: present, to: volume, start: now, end: now + seconds };
    this.#gain.cancelScheduledValues(0);
    this.#gain.value = seconds > 0 ? present : volume;
    if (seconds > 0) this.#gain.setValueAtTime(present, now).linearRampToValueAtTime(volume, now + seconds);
  }
}
