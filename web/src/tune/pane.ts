// The overlay's part of the page. It lies in the browser's top layer, so nothing round the game can clip or cover it.
import type { OverlayHost } from '../session/overlay-hook.ts';
import { type Box, type Places, around, placePanels, roomFor, shared } from './layout.ts';
import css from './tune.css';

const panes = new Set<Pane>();

/** Only such changes are made, since each would have the browser lay the page out again. */
function restyle({ style }: HTMLElement, name: string, value: string): void {
  if (style.getPropertyValue(name) !== value) style.setProperty(name, value);
}

function put(element: HTMLElement, { x, y, width, height }: { x: number; y: number } & Partial<Box>): void {
  for (const [name, length] of Object.entries({ left: x, top: y, width, height })) {
    if (length !== undefined) restyle(element, name, `${+length.toFixed(3)}px`);
  }
}

export class Pane {
  readonly root: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  /** Lies over the panels, so that the page beneath gets no pointer events there. */
  readonly shield: HTMLElement;
  readonly field: HTMLTextAreaElement;
  readonly button: HTMLButtonElement;
  readonly note: HTMLElement;
  readonly window: Window & typeof globalThis;
  /** In the window: the canvas, and what the shield covers. */
  area: Box = { x: 0, y: 0, width: 0, height: 0 };
  shielded: Box[] = [];

  readonly #host: OverlayHost;
  /** <graze-game>'s, if the game is in one. */
  readonly #elementRoot: ShadowRoot | undefined;
  readonly #shrinking: CSSStyleSheet;
  #shrunkBy = '';

  constructor(host: OverlayHost) {
    const { ownerDocument } = host.canvas;
    this.#host = host;
    this.window = ownerDocument.defaultView!;
    this.root = ownerDocument.createElement('div');
    this.root.dataset.grazeOverlay = '';
    this.root.popover = 'manual';
    const shadow = this.root.attachShadow({ mode: 'open' });
    const add = <Tag extends keyof HTMLElementTagNameMap>(tag: Tag) =>
      shadow.appendChild(ownerDocument.createElement(tag));
    this.canvas = add('canvas');
    this.shield = add('div');
    this.note = add('p');
    this.button = add('button');
    this.field = add('textarea');
    this.field.setAttribute('aria-label', 'Tuning panels. Arrow keys move, Space chooses, Escape returns to the game.');
    this.field.autocapitalize = 'none';
    this.field.spellcheck = false;
    this.button.title = 'The backquote key shows and hides the overlay too';

    // A strict content security policy refuses <style>.
    shadow.adoptedStyleSheets = [new this.window.CSSStyleSheet()];
    shadow.adoptedStyleSheets[0].replaceSync(css);
    this.#shrinking = new this.window.CSSStyleSheet();
    this.#elementRoot = host.surface === host.canvas ? undefined : (host.surface.getRootNode() as ShadowRoot);
    const element = this.#elementRoot;
    if (element) element.adoptedStyleSheets = [...element.adoptedStyleSheets, this.#shrinking];
    panes.add(this);
  }

  /** Above the rest of the top layer, such as a game that has just gone full screen, but for the news of a save. */
  raise(): void {
    const { root } = this;
    if (!root.isConnected || !root.showPopover) return;
    for (const layer of [root, ...root.ownerDocument.querySelectorAll<HTMLElement>('[data-graze-banner]')]) {
      if (layer.matches(':popover-open')) layer.hidePopover();
      layer.showPopover();
    }
  }

  /** Follows the game. Returns where the panels would go, or nothing while the game is out of sight. */
  follow(forFingers: boolean): Places | undefined {
    const { canvas } = this.#host;
    // As the canvas's sibling it is inside whatever dialog or full-screen element holds the game.
    if (this.root.parentNode !== canvas.parentNode) {
      canvas.after(this.root);
      this.raise();
    }
    const game = this.#gameInSight();
    if (this.root.hidden !== !game) this.root.hidden = !game;
    if (!game) return undefined;
    const corner = shared(this.#host.surface.getBoundingClientRect(), this.#windowBox());
    put(this.button, { x: corner.x + 6, y: corner.y + 6 });
    put(this.note, { x: corner.x + 6, y: corner.y + 46 });
    const others = [...panes].flatMap((other) => (other === this ? [] : (other.#gameInSight() ?? [])));
    return placePanels(game, roomFor(game, this.#windowBox(), others), forFingers);
  }

  /** Makes the element's content smaller, and leaves the page's layout as it is. */
  shrinkGame(right: number, bottom: number): void {
    const insets = `0 ${Math.round(right)}px ${Math.round(bottom)}px 0`;
    if (insets === this.#shrunkBy) return;
    this.#shrunkBy = insets;
    this.#shrinking.replaceSync(`.frame{inset:${insets}}`);
  }

  /** Fits the canvas round the game's view and the panels, on the device's pixels. */
  spread(view: Box, { side, bar }: Places): void {
    const scale = this.window.devicePixelRatio;
    const wanted = shared(around(view, side, bar), this.#windowBox());
    const [x, y, width, height] = [wanted.x, wanted.y, wanted.width, wanted.height].map((length) =>
      Math.round(length * scale),
    );
    this.area = { x: x / scale, y: y / scale, width: width / scale, height: height / scale };
    if (this.canvas.width !== width) this.canvas.width = width;
    if (this.canvas.height !== height) this.canvas.height = height;
    put(this.canvas, this.area);
    put(this.shield, this.area);
    put(this.field, { x: side.x, y: side.y });
  }

  protect(boxes: Box[]): void {
    this.shielded = boxes;
    const { x: left, y: top } = this.area;
    const outlines = boxes.map(({ x, y, width, height }) => `M${x - left} ${y - top}h${width}v${height}h${-width}z`);
    restyle(this.shield, 'clip-path', `path("${outlines.join('') || 'M0 0'}")`);
  }

  /** From the window to the canvas's pixels. */
  toCanvas({ x, y, width, height }: Box): Box {
    const scale = this.window.devicePixelRatio;
    const whole = (length: number) => Math.round(length * scale);
    const [left, top] = [whole(x - this.area.x), whole(y - this.area.y)];
    const [right, bottom] = [whole(x + width - this.area.x), whole(y + height - this.area.y)];
    return { x: left, y: top, width: right - left, height: bottom - top };
  }

  toWindow({ x, y, width, height }: Box): Box {
    const scale = this.window.devicePixelRatio;
    return { x: this.area.x + x / scale, y: this.area.y + y / scale, width: width / scale, height: height / scale };
  }

  destroy(): void {
    panes.delete(this);
    this.root.remove();
    const element = this.#elementRoot;
    if (element) element.adoptedStyleSheets = element.adoptedStyleSheets.filter((sheet) => sheet !== this.#shrinking);
  }

  #windowBox(): Box {
    const { clientWidth, clientHeight } = this.window.document.scrollingElement ?? this.window.document.documentElement;
    return { x: 0, y: 0, width: clientWidth, height: clientHeight };
  }

  #gameInSight(): Box | undefined {
    const element = this.#elementRoot?.host ?? this.#host.canvas;
    const { fullscreenElement } = this.window.document;
    const game = element.getBoundingClientRect();
    const { width, height } = shared(game, this.#windowBox());
    const covered = fullscreenElement && element.getRootNode() === fullscreenElement.ownerDocument;
    return width && height && !(covered && !fullscreenElement.contains(element)) ? game : undefined;
  }
}
