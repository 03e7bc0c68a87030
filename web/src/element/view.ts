// What <graze-game> shows: the canvas, the bar and the controls round it, or a poster, a progress bar or an error.
import { Frame } from './frame.ts';
import { icon, make } from './make.ts';

/** A game that has `failed` could not start, and may be tried again. One that has `stopped` threw as it ran. */
export type Stage = 'empty' | 'poster' | 'loading' | 'playing' | 'failed' | 'stopped';

export class View {
  readonly root: ShadowRoot;
  readonly frame: Frame;
  readonly surface = make('div', { part: 'surface', tabindex: '0', role: 'application' });
  readonly touch = make('div', { part: 'touch', 'aria-hidden': 'true' });
  readonly #picture = make('img', { alt: '' });
  readonly poster = make('button', { part: 'poster' }, this.#picture, icon('M7 5v8l6.5-4z'));
  readonly fullscreen = make(
    'button',
    { part: 'fullscreen', 'aria-label': 'Full screen' },
    icon('M4 4h4v1H5v3H4zm10 0v4h-1V5h-3V4zM4 14v-4h1v3h3v1zm10 0h-4v-1h3v-3h1z'),
  );
  // Tab already leaves the game.
  readonly leave = make('button', { part: 'leave', tabindex: '-1' }, make('slot', { name: 'leave' }, 'Leave'));
  readonly retry = make('button', { part: 'retry' }, make('slot', { name: 'retry' }, 'Try again'));
  readonly bar = make('div', { class: 'bar' });
  readonly hintWords = make('slot', { name: 'hint' });
  readonly #progress = make('div', { part: 'progress', role: 'progressbar', 'aria-label': 'Loading' });
  readonly #error = make('div', { part: 'error', role: 'alert' });
  stage: Stage = 'empty';
  #posterPath = '';

  constructor(host: HTMLElement) {
    this.root = host.attachShadow({ mode: 'open', delegatesFocus: true });
    this.frame = new Frame(this.root);
    this.bar.append(make('div', { part: 'hint' }, this.hintWords), this.leave, this.fullscreen);
    this.frame.box.append(this.surface, this.touch, this.poster, this.#progress, this.#error, this.bar);
    // The play button alone is better than a broken image.
    this.#picture.onerror = () => (this.#picture.hidden = true);
    this.#picture.hidden = true;
    this.show('empty');
  }

  show(stage: Stage, message = ''): void {
    this.frame.box.dataset.stage = this.stage = stage;
    this.surface.hidden = stage === 'poster' || stage === 'empty';
    this.poster.hidden = stage !== 'poster';
    this.#progress.hidden = stage !== 'loading';
    this.#error.hidden = !message;
    this.#error.replaceChildren(message, stage === 'failed' ? this.retry : '');
  }

  describe(label: string, poster: string): void {
    this.surface.setAttribute('aria-label', label);
    this.poster.setAttribute('aria-label', `Play ${label}`);
    if (poster === this.#posterPath) return;
    this.#posterPath = poster;
    this.loadPoster();
  }

  loadPoster(): void {
    this.#picture.hidden = !this.#posterPath;
    if (this.#posterPath) this.#picture.src = this.#posterPath;
  }

  readonly progress = (fraction: number): void => {
    const percent = `${Math.round(fraction * 100)}`;
    this.#progress.setAttribute('aria-valuenow', percent);
    this.#progress.style.setProperty('--done', `${percent}%`);
  };

  /** Each game gets its own, since a canvas keeps its first kind of context for good. */
  addCanvas(): HTMLCanvasElement {
    this.frame.layOut();
    return this.surface.insertBefore(make('canvas'), this.surface.firstChild);
  }

  keepOnly(kept: HTMLCanvasElement | undefined): void {
    for (const canvas of this.surface.querySelectorAll('canvas')) if (canvas !== kept) canvas.remove();
  }
}
