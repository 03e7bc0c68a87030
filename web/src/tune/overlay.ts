// The tuning overlay of one game. Its panels are C++ (cpp/src/overlay); this gives them a place, frames and input.
import type { Overlay, OverlayHost, OverlayState } from '../session/overlay-hook.ts';
import type { Controls, Wishes } from './controls.ts';
import { listenToKeys } from './keys.ts';
import type { Box, Places } from './layout.ts';
import { Pane } from './pane.ts';
import { listenToPointer } from './pointer.ts';
import { Screen } from './screen.ts';
import { provideShell } from './shell.ts';
import { Shelf } from './storage.ts';

/** By ImGuiMouseCursor. */
const cursors = ['', 'text', 'move', 'ns-resize', 'ew-resize', 'nesw-resize', 'nwse-resize', 'pointer'];
/** Dear ImGui may take this many frames to show what an event did. */
const framesToSettle = 4;

export class TuningOverlay implements Overlay, Controls {
  readonly pane: Pane;
  wishes: Wishes | undefined;
  pointerOnPanel = false;

  readonly #ending = new AbortController();
  readonly #screen: Screen | undefined;
  readonly #shelf: Shelf;
  readonly #coarsePointer: MediaQueryList;
  #open = true;
  /** Whether the C++ side exists. */
  #started = false;
  #drawing = false;
  #framesOwed = framesToSettle;
  /** Storage is read before any input takes effect, so that a write never goes over another tab's. */
  #shelfUnread = true;
  /** Whether the field has the focus only for as long as something is typed. */
  #lentFocus = false;
  /** The game's own, while the overlay shows another over it. */
  #gameCursor: string | undefined;
  #typed = false;
  #wantsFocus = false;
  #reported = '';

  constructor(readonly host: OverlayHost) {
    const pane = (this.pane = new Pane(host));
    this.#shelf = new Shelf(host.name);
    this.#coarsePointer = pane.window.matchMedia('(pointer: coarse)');
    this.#screen = Screen.open(host.core, pane.canvas, this.#ending.signal, () => this.wake());
    pane.note.textContent = this.#screen
      ? 'The tuning overlay is waiting for the browser to restore its WebGL2 context.'
      : 'The tuning overlay needs WebGL2, which this browser does not offer.';
    pane.button.onclick = () => this.toggle();
    pane.field.onfocus = () => this.wake();
    pane.field.onblur = () => this.#endTyping();
    for (const type of ['scroll', 'resize', 'storage', 'pageshow'] as const) this.listen(type, () => this.wake());
    this.listen('fullscreenchange', () => {
      pane.raise();
      this.wake();
    });
    listenToKeys(this);
    listenToPointer(this);
    provideShell(this, this.#shelf, (error) => this.report(error));
    Object.assign(pane.root, { [Symbol.for('graze.landmarks')]: () => this.#landmarks() });
    this.#readShelf();
    this.wake();
  }

  get speed(): number {
    return this.#started ? this.host.core.exports.overlay_speed() : 1;
  }

  get isOpen(): boolean {
    return this.#open;
  }

  listen(type: string, listener: (event: never) => void): void {
    const guarded = (event: Event) => this.host.core.destroyed || listener(event as never);
    this.pane.window.addEventListener(type, guarded, { capture: true, passive: false, signal: this.#ending.signal });
  }

  wake(): void {
    this.#framesOwed = framesToSettle;
    this.#shelfUnread = true;
    this.host.requestDraw();
  }

  toggle(): void {
    this.#open = !this.#open;
    if (this.pane.root.matches(':focus-within')) this.host.surface.focus({ preventScroll: true });
    this.wake();
  }

  report(error: unknown): void {
    const { core } = this.host;
    // After a crash there is nothing left to tune.
    if (core.destroyed) return this.destroy();
    if (!this.#started) return;
    core.call('overlayReport', error instanceof Error ? error.message : String(error));
    // If it is the game's drawing that fails, each frame fails again, and this is the only way for the panels to get one.
    if (this.#reported === String(error)) this.draw(1);
    else this.wake();
    this.#reported = String(error);
  }

  handOver(): OverlayState {
    const panels = this.#started ? this.host.core.call<Uint8Array>('overlayHandOver') : undefined;
    return { open: this.#open, focused: this.pane.root.matches(':focus-within'), panels };
  }

  takeOver({ open, focused, panels }: OverlayState, ranAgain: boolean): void {
    this.#open = open;
    this.#wantsFocus = !!focused;
    if (panels && this.#started) this.host.core.call('overlayTakeOver', panels, ranAgain);
  }

  draw(blend: number): void {
    const { core } = this.host;
    if (this.#drawing || core.exports.overlay_must_wait()) return;
    this.#drawing = true;
    try {
      this.#readShelf();
      this.#frame(blend);
    } finally {
      this.#drawing = false;
    }
    if (this.#framesOwed > 0 || this.wishes?.restless) this.host.requestDraw();
    this.#framesOwed = this.wishes?.restless ? framesToSettle : this.#framesOwed - 1;
  }

  destroy(): void {
    this.#ending.abort();
    this.wishes = undefined;
    this.#showCursor();
    this.pane.destroy();
  }

  /** The first time, this makes the C++ side. */
  #readShelf(): void {
    const { core } = this.host;
    if (!this.#shelfUnread || !this.#screen || core.exports.overlay_must_wait()) return;
    this.#started = true;
    this.#shelfUnread = false;
    try {
      core.call('overlayStored', this.#shelf.entries());
    } catch (error) {
      // The game's state could not be saved. That stops the timeline, not the game.
      this.report(error);
    }
  }

  #frame(blend: number): void {
    const { pane } = this;
    const places = pane.follow(this.#coarsePointer.matches);
    const usable = !!this.#screen && !this.#screen.lost;
    const shown = this.#open && usable;
    if (places || !shown) pane.shrinkGame(shown ? places!.right : 0, shown ? places!.bottom : 0);
    for (const part of [pane.canvas, pane.shield, pane.field]) part.toggleAttribute('hidden', !shown);
    pane.button.toggleAttribute('hidden', shown);
    pane.note.toggleAttribute('hidden', usable || !this.#open);
    const label = this.#open ? 'Hide' : this.speed ? 'Tune' : 'Tune (paused)';
    if (pane.button.textContent !== label) pane.button.textContent = label;
    if (this.#wantsFocus) (shown ? pane.field : pane.button).focus({ preventScroll: true });
    this.#wantsFocus = false;
    this.wishes = undefined;
    if (shown && places) this.#showPanels(places, blend);
    else if (this.#started) this.host.core.exports.overlay_rest();
    this.#showCursor();
  }

  #showPanels(places: Places, blend: number): void {
    const { pane } = this;
    const { core, renderer, game } = this.host;
    const view = renderer.viewRect();
    pane.spread(view, places);
    const layout = {
      size: { x: pane.canvas.width, y: pane.canvas.height },
      view: pane.toCanvas(view),
      side: pane.toCanvas(places.side),
      bar: pane.toCanvas(places.bar),
      scale: pane.window.devicePixelRatio,
      forFingers: this.#coarsePointer.matches,
    };
    const navigates = pane.field.matches(':focus') && !this.#lentFocus;
    try {
      core.call('overlayFrame', layout, blend, !renderer.reducedMotion, navigates, game.running);
    } catch (error) {
      // A seek or the ghost ran game code that threw. The frame itself is whole.
      if (core.destroyed) throw error;
      this.report(error);
    }
    this.#screen!.paint();
    const wishes = (this.wishes = core.call<Wishes>('overlayWishes'));
    pane.protect(wishes.hasPopup ? [pane.area] : [places.side, places.bar]);
    this.#followTyping(wishes.typing);
  }

  #followTyping(typing: boolean): void {
    const { field } = this.pane;
    if (typing && !this.#typed && !field.matches(':focus')) {
      this.#lentFocus = true;
      field.focus({ preventScroll: true });
    } else if (!typing && this.#lentFocus) {
      this.#lentFocus = false;
      if (field.matches(':focus')) this.host.surface.focus({ preventScroll: true });
    }
    this.#typed = typing;
  }

  /** Leaving the field keeps what was typed. Leaving the window, as to copy something, does not end it. */
  #endTyping(): void {
    const { core } = this.host;
    if (core.destroyed) return;
    if (this.wishes?.typing && this.pane.window.document.hasFocus()) core.call('overlayKey', 'Enter', false, false);
    this.wake();
  }

  #showCursor(): void {
    const { style } = this.host.canvas;
    const cursor = cursors[this.wishes?.cursor ?? 0] ?? '';
    this.pane.shield.style.cursor = cursor;
    if (cursor) this.#gameCursor ??= style.cursor;
    if (this.#gameCursor !== undefined) style.cursor = cursor || this.#gameCursor;
    if (!cursor) this.#gameCursor = undefined;
  }

  /** For tests: the last frame's controls and texts, where they are in the window. */
  #landmarks(): (Box & { label: string; visible: boolean })[] {
    if (!this.wishes) return [];
    this.host.requestDraw();
    const landmarks = this.host.core.call<{ label: string; rect: Box; visible: boolean }[]>('overlayLandmarks');
    return landmarks.map(({ label, rect, visible }) => ({ label, visible, ...this.pane.toWindow(rect) }));
  }
}
