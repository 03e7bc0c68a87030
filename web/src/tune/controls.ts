// What the overlay's input listeners share.
import type { OverlayHost } from '../session/overlay-hook.ts';
import type { Pane } from './pane.ts';

/** What the last frame wants of the page. */
export interface Wishes {
  /** Another frame would differ, with no further input. */
  restless: boolean;
  typing: boolean;
  hasPopup: boolean;
  /** The pointer, over the game, chooses sprites. */
  picks: boolean;
  /** An ImGuiMouseCursor. */
  cursor: number;
}

export interface Controls {
  readonly host: OverlayHost;
  readonly pane: Pane;
  /** None while the panels are not shown. */
  readonly wishes: Wishes | undefined;
  pointerOnPanel: boolean;
  /** Listens at the window as an event sets out, which is before the game or the page hears of it. */
  listen<Type extends keyof GlobalEventHandlersEventMap | 'fullscreenchange'>(
    type: Type,
    listener: (event: (GlobalEventHandlersEventMap & DocumentEventMap)[Type]) => void,
  ): void;
  /** Asks for the frames that new input needs. */
  wake(): void;
  toggle(): void;
}

export function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
