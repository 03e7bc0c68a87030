// What <graze-game> shows: the canvas, and the poster, progress bar, hint or error message over it.
// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- the type bundler follows only references
/// <reference path="./css.d.ts" />
import css from './element.css';

export type Stage = 'empty' | 'poster' | 'loading' | 'playing' | 'failed';

function fill<Made extends Element>(made: Made, attributes: Record<string, string>, children: (Node | string)[]): Made {
  for (const name in attributes) made.setAttribute(name, attributes[name]);
  made.append(...children);
  return made;
}

// Nothing is parsed from a string, which a page that demands Trusted Types would refuse.
function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

function icon(outline: string): Element {
  const create = (tag: string) => document.createElementNS('http://www.w3.org/2000/svg', tag);
  return fill(create('svg'), { viewBox: '0 0 18 18' }, [fill(create('path'), { d: outline }, [])]);
}

export class View {
  readonly root: ShadowRoot;
  readonly surface = make('div', { part: 'surface', tabindex: '0', role: 'application' });
  readonly #picture = make('img', { alt: '' });
  readonly poster = make('button', { part: 'poster' }, this.#picture, icon('M7 5v8l6.5-4z'));
  readonly fullscreen = make(
    'button',
    { part: 'fullscreen', 'aria-label': 'Full screen' },
    icon('M4 4h4v1H5v3H4zm10 0v4h-1V5h-3V4zM4 14v-4h1v3h3v1zm10 0h-4v-1h3v-3h1z'),
  );
  readonly #progress = make('div', { part: 'progress', role: 'progressbar', 'aria-label': 'Loading' });
  readonly #hint = make('div', { part: 'hint' }, make('slot', { name: 'hint' }, 'Click to play'));
  readonly #error = make('div', { part: 'error', role: 'alert' });
  #sheet: CSSStyleSheet | undefined;
  #canvas: HTMLCanvasElement | undefined;

  constructor(host: HTMLElement) {
    this.root = host.attachShadow({ mode: 'open', delegatesFocus: true });
    this.root.append(this.surface, this.#hint, this.fullscreen, this.poster, this.#progress, this.#error);
    this.show('empty');
  }

  show(stage: Stage, message = ''): void {
    this.surface.hidden = stage === 'poster' || stage === 'empty';
    this.poster.hidden = stage !== 'poster';
    this.#progress.hidden = stage !== 'loading';
    this.#hint.hidden = stage !== 'playing';
    this.#error.hidden = stage !== 'failed';
    this.#error.textContent = message;
  }

  /** The sheet is constructed, since a strict content security policy refuses <style>. */
  shape(width: number, height: number): void {
    const { root } = this;
    // Moving to another document drops it.
    if (!root.adoptedStyleSheets.includes(this.#sheet!)) {
      root.adoptedStyleSheets.unshift((this.#sheet = new root.ownerDocument.defaultView!.CSSStyleSheet()));
    }
    this.#sheet!.replaceSync(`${css}:host{aspect-ratio:${width}/${height}}`);
  }

  describe(label: string, poster: string): void {
    this.surface.setAttribute('aria-label', label);
    this.poster.setAttribute('aria-label', `Play ${label}`);
    this.#picture.hidden = !poster;
    if (poster) this.#picture.src = poster;
  }

  readonly progress = (fraction: number): void => {
    const percent = `${Math.round(fraction * 100)}`;
    this.#progress.setAttribute('aria-valuenow', percent);
    this.#progress.style.setProperty('--done', `${percent}%`);
  };

  /** Each game gets its own, since a canvas keeps its first kind of context for good. */
  addCanvas(): HTMLCanvasElement {
    return this.surface.appendChild((this.#canvas = make('canvas')));
  }

  clear(): void {
    this.#canvas?.remove();
    this.#canvas = undefined;
    this.progress(0);
  }
}
