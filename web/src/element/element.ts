// <graze-game>: loads a game, plays it while it is in sight, and frees it when it leaves the page.
import { GrazeError } from '../error.ts';
import { showTouchControls } from '../input/touch.ts';
import { listeners } from '../listen.ts';
import { loadTuning } from '../loading/index.ts';
import { noteGesture } from '../page/speakers.ts';
import type { Match } from '../api/match.ts';
import type { RoomOptions } from '../session/room-hook.ts';
import type { Runtime } from '../api/runtime.ts';
import type { GameOptions, Session } from '../session/session.ts';
import { adoptEarlyProperties, attributes, checkNumbers, loadAttributes, mirrorAttributes } from './attributes.ts';
import { type Editor, editors } from './editor.ts';
import { Lobby } from './lobby.ts';
import type { Opened } from './opened.ts';
import { PageParams, type ParamValue } from './params.ts';
import { type GameSetup, importSource, scriptSource, type Source } from './source.ts';
import { checkTouchWords, touchWords } from './touch.ts';
import { View } from './view.ts';
import { Visit } from './visit.ts';

// The module must load where there is no DOM.
const Base = globalThis.HTMLElement ?? Object;

/** Not in jsdom, where the element only keeps its attributes. */
const canPlay = () => 'adoptedStyleSheets' in document && 'IntersectionObserver' in window && 'matchMedia' in window;

/** Fires `ready`, `error` and `join` (whose `detail` is the error or the match), and whatever the game emits. None of them bubbles. */
export class GrazeGameElement extends Base {
  /** @internal */
  static observedAttributes = attributes;

  declare src: string | undefined;
  declare width: number | undefined;
  declare height: number | undefined;
  declare seed: number | undefined;
  declare tune: boolean;
  /** The path of a tuning file. */
  declare tuning: string | undefined;
  /** The name that the game's stored values and saves are kept under, wherever it is served from. */
  declare store: string | undefined;
  declare renderer: 'webgl2' | 'canvas2d' | undefined;
  declare scaling: 'fit' | 'pixels' | undefined;
  /** A picture to show, with a play button, before anything is downloaded. */
  declare poster: string | undefined;
  /** The game's name, for screen readers. */
  declare label: string | undefined;
  /** On-screen controls for touch screens, such as "stick A=Jump". */
  declare touch: string | undefined;
  declare params: Record<string, ParamValue>;
  /** Whether it shows a full-screen button. */
  declare fullscreen: boolean;
  /** For a page that is only the game. */
  declare standalone: boolean;
  declare players: number | undefined;
  /** An MQTT broker's WebSocket address. With one, the element has a lobby. */
  declare online: string | undefined;
  /** Whether everything goes through the broker, so that peers never learn this machine's address. */
  declare relay: boolean;
  declare iceServers: RoomOptions['iceServers'];

  readonly #view = new View(this);
  readonly #visit = new Visit(this, this.#view);
  readonly #params = new PageParams();
  #stillness: MediaQueryList | undefined;
  /** Ends all that it listens to and observes while it is in a document. */
  #unwatch: (() => void) | undefined;
  #setup: GameSetup | undefined;
  /** Stands for the load attributes. It is replaced when the game is dropped, which calls off a load under way. */
  #attempt: { key: string; setup: GameSetup | undefined } | undefined;
  #session: Session | undefined;
  /** One that is being set up. */
  #coming: Session | undefined;
  #editor: Editor | undefined;
  #lobby: Lobby | undefined;
  #game: Runtime | null = null;
  #removeTouch: (() => void) | undefined;
  #inSight = true;
  /** Whether the visitor has asked for the game, by pressing play or by focusing it. */
  #wanted = false;

  /** @internal */
  constructor() {
    super();
    const { surface, poster, retry } = this.#view;
    surface.onfocus = () => {
      this.#wanted = true;
      this.#pace();
    };
    poster.onclick = retry.onclick = () => {
      noteGesture();
      void this.#load();
      this.#visit.focus();
    };
  }

  /** In place of `src`, for a game that is bundled with the page. Another function loads the game afresh. */
  get setup(): GameSetup | undefined {
    return this.#setup;
  }

  set setup(setup: GameSetup | undefined) {
    this.#setup = setup ?? undefined;
    queueMicrotask(this.#settle);
  }

  /** The running game, or null before `ready`. For a JavaScript game it is the Game that `src` was given. */
  get game(): Runtime | null {
    return this.#game;
  }

  /** The one that its lobby has joined, or null. */
  get match(): Match | null {
    return this.#lobby?.match ?? null;
  }

  /** Changes one of the game's parameters: at once, or as soon as the game has been set up. It outlasts a new seed. */
  setParam(name: string, value: ParamValue): void {
    this.#params.set(this.#game, name, value);
  }

  /** @internal */
  connectedCallback(): void {
    adoptEarlyProperties(this);
    if (!canPlay()) return this.#view.show('stopped', 'This browser is too old for the game.');
    this.#watch();
    if (!this.#attempt) this.#shape();
    queueMicrotask(this.#settle);
  }

  /** @internal A move is a removal and an insertion, so this waits to see which it is. */
  disconnectedCallback(): void {
    queueMicrotask(this.#settle);
  }

  /** @internal The game's listeners are on the old document. */
  adoptedCallback(): void {
    this.#drop();
  }

  /** @internal */
  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after) return;
    const attempt = this.#attempt;
    const game = this.#game;
    queueMicrotask(() => {
      this.#settle();
      try {
        if (game && attempt === this.#attempt) this.#apply(name);
        if (game && name === 'params') this.#params.forget(Object.keys(this.params));
      } catch (error) {
        this.#announce(error);
      }
    });
  }

  #watch(): void {
    this.#unwatch?.();
    const view = this.#view;
    const [listen, removeListeners] = listeners();
    const sight = new IntersectionObserver((entries) => {
      this.#inSight = entries.at(-1)!.isIntersecting;
      view.frame.box.classList.toggle('unseen', !this.#inSight);
      this.#pace();
    });
    sight.observe(this);
    this.#stillness ??= matchMedia('(prefers-reduced-motion: reduce)');
    listen(this.#stillness, 'change', () => this.#pace());
    listen(this.ownerDocument.defaultView!, 'online', () => {
      if (view.stage === 'poster') view.loadPoster();
      if (view.stage === 'failed') void this.#load();
    });
    view.frame.connect();
    this.#visit.listen(listen, () => this.#game && this.#apply('touch'));
    this.#unwatch = () => {
      removeListeners();
      sight.disconnect();
      view.frame.disconnect();
    };
  }

  /** Brings the game into line with the attributes, once a script has finished changing them. */
  readonly #settle = (): void => {
    const view = this.#view;
    if (!this.#unwatch) return;
    if (!this.isConnected) {
      this.#unwatch();
      this.#unwatch = undefined;
      return this.#drop();
    }
    view.describe(this.label ?? 'Game', this.poster ?? '');
    view.frame.change({ controls: touchWords(this.touch) });
    this.#visit.update();
    const setup = this.#setup;
    const key = JSON.stringify(loadAttributes.map((name) => this.getAttribute(name)));
    const waits = this.poster !== undefined && !this.#wanted;
    if (key === this.#attempt?.key && setup === this.#attempt.setup) {
      if (!waits && !view.poster.hidden) void this.#load();
      return;
    }
    if (this.#editor && key === this.#attempt?.key && setup && this.#attempt.setup) {
      this.#attempt.setup = setup;
      return this.#editor.reload();
    }
    this.#drop();
    this.#attempt = { key, setup };
    this.#shape();
    if (!this.src && !setup) return;
    if (waits) view.show('poster');
    else void this.#load();
    this.#visit.claimFocus();
  };

  /** If there is a game already, it goes only once the new one is ready. */
  async #load(): Promise<void> {
    const attempt = this.#attempt;
    const current = () => attempt === this.#attempt;
    const view = this.#view;
    const editor = (this.#editor ??= editors.open?.({
      element: this,
      session: () => this.#session,
      tunes: () => this.#tunes(),
      load: () => this.#load(),
    }));
    const tune = !!editor || this.#tunes();
    if (!this.#game) view.show('loading');
    try {
      checkNumbers(this);
      const setup = this.#setup;
      const src = setup ? undefined : new URL(this.src!, this.baseURI).href;
      const tuning = this.tuning ? loadTuning(new URL(this.tuning, this.baseURI).href) : undefined;
      // If it fails, that is told where it is waited for.
      tuning?.catch(() => {});
      const source = await (setup ? scriptSource(setup) : importSource(src!, tune));
      if (!current()) return;
      const opened = await source.open(this.#options(source, tune), {
        src,
        id: this.id,
        surface: view.surface,
        progress: (fraction) => current() && view.progress(fraction * 0.9),
        emit: (name, detail) => this.dispatchEvent(new CustomEvent(name, { detail })),
        report: (error) => this.#fail(error),
      });
      if (!current()) return opened.session.destroy();
      this.#coming = opened.session;
      opened.session.identity = source.identity;
      // A server need not say how long a file is, and then no progress has been told.
      view.progress(0.9);
      if (editor) await editor.beforeSetUp(opened.session);
      await source.setUp(opened);
      if (tuning) opened.session.core.call('applyTuning', ...(await tuning));
      if (current()) this.#start(opened);
    } catch (error) {
      if (!current()) return;
      this.#coming?.destroy();
      if (this.#session && this.#session !== this.#coming) view.keepOnly(this.#session.canvas);
      else this.#dropGame();
      this.#coming = undefined;
      this.#fail(error);
    }
  }

  /** A C++ game's size comes before the attributes. */
  #shape({ width = this.width ?? 320, height = this.height ?? 180 } = {}) {
    if (width > 0 && height > 0) this.#view.frame.change({ width, height });
    return { width, height };
  }

  #tunes(): boolean {
    if (this.hasAttribute('tune')) return this.tune;
    return this.standalone && new URLSearchParams(location.search).has('tune');
  }

  #options(source: Source, tune: boolean): GameOptions {
    return {
      ...this.#shape(source),
      canvas: this.#view.addCanvas(),
      seed: this.seed,
      players: this.players ?? source.players,
      tune,
      renderer: this.renderer,
      store: this.store || undefined,
    };
  }

  #start({ session, game }: Opened): void {
    this.#giveParams(game);
    this.#params.handTo(game, this.#setup ?? this.src);
    const starts = this.#editor?.afterSetUp(session) ?? true;
    this.#session?.destroy();
    this.#view.keepOnly(session.canvas);
    this.#session = session;
    this.#game = game;
    session.onDestroy(() => this.#removeTouch?.());
    session.onDestroy(() => this.#lobby?.remove());
    this.#removeTouch = undefined;
    for (const name of ['scaling', 'touch', 'online']) this.#apply(name);
    this.#pace();
    this.#editor?.started(session);
    game.draw();
    // This also clears the message when a game is started again after an error.
    session.onStart = () => this.#view.show('playing');
    if (starts) game.start();
    else session.onStart();
    this.#coming = undefined;
    this.dispatchEvent(new CustomEvent('ready', { detail: game }));
  }

  #giveParams(game: Runtime): void {
    for (const [key, value] of Object.entries(this.params)) game.param(key).value = value;
  }

  /** For the attributes that a running game can follow. */
  #apply(name: string): void {
    const session = this.#session!;
    if (session.destroyed) return;
    if (name === 'params') this.#giveParams(this.#game!);
    if (name === 'scaling') {
      const scaling = this.scaling ?? 'fit';
      if (!['fit', 'pixels'].includes(scaling)) {
        throw new GrazeError('unknown_name', `scaling must be one of fit|pixels, not "${scaling}"`);
      }
      session.renderer!.scaling = scaling;
      session.requestDraw();
    }
    if (name === 'online') this.#openLobby();
    if (name === 'touch') {
      this.#removeTouch?.();
      const words = touchWords(this.touch);
      checkTouchWords(words);
      const { core, input } = session;
      if (this.#visit.fingers) this.#removeTouch = showTouchControls(core, input!.devices, this.#view.touch, words);
    }
  }

  #openLobby(): void {
    this.#lobby?.remove();
    this.#lobby = undefined;
    if (!this.online) return;
    this.#lobby = new Lobby({
      game: this.#game!,
      bar: this.#view.bar,
      box: this.#view.frame.box,
      options: () => ({ server: this.online!, relay: this.relay, iceServers: this.iceServers }),
      focus: () => this.#visit.focus(),
      emit: (name, detail) => this.dispatchEvent(new CustomEvent(name, { detail })),
    });
  }

  /** For a visitor who wants less motion, the game stays on its first picture until it is asked for. */
  #pace(): void {
    const still = this.#stillness!.matches;
    const renderer = this.#session?.renderer;
    if (renderer) renderer.reducedMotion = still;
    this.#session?.hold(!this.#inSight || (still && !this.#wanted));
  }

  #fail(error: unknown): void {
    const reason = (error as Error | undefined)?.message ?? String(error);
    const name = this.#setup ? (this.label ?? 'The game') : this.src;
    // An editor shows more, and elsewhere, so that the game and its timeline can still be seen.
    this.#editor?.fail(error);
    if (!this.#game) this.#view.show('failed', `${name} could not start\n${reason}`);
    else if (!this.#editor) this.#view.show('stopped', `${name} has stopped\n${reason}`);
    this.#announce(error);
  }

  readonly #announce = (error: unknown): void => {
    if (this.dispatchEvent(new CustomEvent('error', { detail: error, cancelable: true }))) console.error(error);
  };

  #dropGame(): void {
    this.#coming?.destroy();
    this.#session?.destroy();
    this.#game = null;
    this.#session = this.#removeTouch = undefined;
    this.#view.keepOnly(undefined);
    this.#view.progress(0);
    this.#view.show('empty');
  }

  #drop(): void {
    this.#dropGame();
    this.#editor?.drop();
    this.#attempt = this.#coming = this.#editor = undefined;
  }
}

export function defineElement(): void {
  if (typeof customElements === 'undefined' || customElements.get('graze-game')) return;
  mirrorAttributes(GrazeGameElement.prototype);
  customElements.define('graze-game', GrazeGameElement);
}

declare global {
  interface HTMLElementTagNameMap {
    'graze-game': GrazeGameElement;
  }
}
