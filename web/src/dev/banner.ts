// Says what a save did, or what went wrong, at the top of the window.
import { make } from '../element/make.ts';
import css from './banner.css';

export type Offers = Record<string, () => void>;

const newsMilliseconds = 6000;

export class Banner {
  readonly #host = make('div', { popover: 'manual', 'data-graze-banner': '' });
  readonly #root = this.#host.attachShadow({ mode: 'open' });
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    this.#root.adoptedStyleSheets = [new CSSStyleSheet()];
    this.#root.adoptedStyleSheets[0].replaceSync(css);
  }

  /** News goes by itself, unless the pointer or the focus is on it. */
  show(kind: 'news' | 'warning' | 'error', words: string, offers: Offers = {}): void {
    const buttons = Object.entries(offers).map(([label, act]) => {
      const button = make('button', {}, label);
      // The game keeps the keyboard.
      button.onmousedown = (event) => event.preventDefault();
      button.onclick = act;
      return button;
    });
    this.hide();
    this.#root.replaceChildren(
      make('section', { class: kind, role: kind === 'error' ? 'alert' : 'status' }, make('p', {}, words), ...buttons),
    );
    document.documentElement.append(this.#host);
    this.#host.showPopover();
    if (kind === 'news')
      this.#timer = setInterval(() => this.#host.matches(':hover, :focus-within') || this.hide(), newsMilliseconds);
  }

  readonly hide = (): void => {
    clearInterval(this.#timer);
    this.#host.remove();
  };
}
