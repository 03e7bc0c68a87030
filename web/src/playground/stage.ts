// Runs a project in a frame that has no origin, and so none of the site's storage, and no network.
import type { Problem } from '../dev/problem.ts';
import { make } from '../element/make.ts';
import { fetchBytes } from './examples.ts';
import type { FromFrame, Start, ToFrame } from './messages.ts';

export interface StageListener {
  problem(problem: Problem | undefined): void;
  tuning(text: string): void;
  stuck(): void;
}

/** Running a long recording again keeps the frame quiet for a while too. */
const patientChecks = 16;
const checkMilliseconds = 500;

function frameDocument(): string {
  const script = new URL('frame.js', location.href).href;
  const policy = `default-src 'none'; script-src ${script} 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; connect-src blob: data:; img-src blob: data:; form-action 'none'`;
  const head = [
    make('meta', { 'http-equiv': 'Content-Security-Policy', content: policy }),
    make('script', { src: script, defer: '' }),
  ];
  return `<!doctype html><meta charset="utf-8">${head.map((each) => each.outerHTML).join('')}`;
}

export class Stage {
  #wasm: Promise<Start['wasm']> | undefined;
  #frame: HTMLIFrameElement | undefined;
  #port: MessagePort | undefined;
  #missed = 0;

  constructor(
    readonly parent: HTMLElement,
    readonly listener: StageListener,
  ) {
    setInterval(() => {
      if (!this.#frame || document.hidden || ++this.#missed < patientChecks) return;
      this.stop();
      listener.stuck();
    }, checkMilliseconds);
  }

  get isRunning(): boolean {
    return !!this.#frame;
  }

  get isAnswering(): boolean {
    return this.#missed < 3;
  }

  /** Starts it, or carries its changes into the game that runs. */
  async play(project: ToFrame): Promise<void> {
    if (this.#port) return this.#port.postMessage(project);
    const { port1, port2 } = new MessageChannel();
    const frame = make('iframe', {
      title: 'The game',
      sandbox: 'allow-scripts allow-downloads',
      allow: 'gamepad *; fullscreen *; autoplay *',
    });
    frame.srcdoc = frameDocument();
    const loaded = new Promise((resolve) => (frame.onload = resolve));
    this.parent.append(frame);
    this.#frame = frame;
    this.#port = port1;
    // A slow network is not an endless loop.
    this.#missed = -Infinity;
    port1.onmessage = ({ data }) => this.#hear(data as FromFrame);
    port1.postMessage(project);
    try {
      const [wasm] = await Promise.all([(this.#wasm ??= this.#fetchWasm()), loaded]);
      frame.contentWindow?.postMessage({ wasm } satisfies Start, '*', [port2]);
      this.#missed = 0;
    } catch (error) {
      this.#wasm = undefined;
      this.stop();
      throw error;
    }
  }

  stop(): void {
    this.#frame?.remove();
    this.#port?.close();
    this.#frame = this.#port = undefined;
  }

  async #fetchWasm(): Promise<Start['wasm']> {
    const [tune, importer] = await Promise.all(['../graze-tune.wasm', '../graze-importer.wasm'].map(fetchBytes));
    return { 'graze.wasm': tune, 'graze-tune.wasm': tune, 'graze-importer.wasm': importer };
  }

  #hear(message: FromFrame): void {
    this.#missed = 0;
    if (message.is === 'started') this.listener.problem(undefined);
    if (message.is === 'tuning' && typeof message.text === 'string' && message.text.length <= 1 << 20)
      this.listener.tuning(message.text);
    if (message.is !== 'problem') return;
    const { message: words, file, line } = message.problem;
    this.listener.problem({ message: String(words).slice(0, 1000), file: String(file), line: Number(line) });
  }
}
