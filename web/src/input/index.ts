// Forwards a page's input events to one game.
import type { Core } from '../wasm/core';
import { Devices, firstKey } from './controls';
import { pollGamepads } from './gamepad';
import { listenToKeys } from './keys';
import { isForGame, listeners } from './listen';
import { type ToView, listenToPointer } from './pointer';

export { attachTouchControls } from './touch';

export interface AttachedInput {
  /** Once a frame, before its steps. */
  poll(): void;
  /** After a restore in a running game: makes what the next step latches match the devices. */
  resync(): void;
  detach(): void;
}

let gameCount = 0;

export function attachInput(core: Core, surface: HTMLElement, toView: ToView): AttachedInput {
  const devices = Devices.of(core);
  const [listen, removeListeners] = listeners();
  const { ownerDocument, style } = surface;
  const view = ownerDocument.defaultView;
  const focused = () => surface.matches(':focus-within');
  const ownsTabIndex = !surface.hasAttribute('tabindex');
  const ownsTouchAction = !style.touchAction;

  // A finger that passes over the game scrolls the page. After a tap, which gives it focus, fingers play.
  function takeTouches(taken: boolean): void {
    if (ownsTouchAction) style.touchAction = taken ? 'none' : '';
  }

  // No keyup will come for what is held now.
  function releaseAll(): void {
    devices.release();
    if (focused()) devices.resync();
  }

  gameCount++;
  if (ownsTabIndex) surface.tabIndex = 0;
  takeTouches(focused());
  listenToKeys(core, surface, listen);
  listenToPointer(core, surface, toView, listen);
  listen(surface, 'focusin', () => takeTouches(true));
  listen(surface, 'focusout', () => {
    takeTouches(false);
    // Fingers and buttons report their own release.
    devices.release((control) => control >= firstKey);
  });
  // A press gives focus by itself, unless the page prevents that.
  listen(surface, 'click', (event) => focused() || !isForGame(event) || surface.focus({ preventScroll: true }));
  listen(view ?? surface, 'blur', releaseAll);
  listen(ownerDocument, 'visibilitychange', () => ownerDocument.hidden && releaseAll());

  let attached = true;
  return {
    // A game in a frame cannot know that it is the only one.
    poll: () => pollGamepads(devices, focused() || (gameCount === 1 && view?.top === view)),
    resync: () => devices.resync(),
    detach() {
      if (!attached) return;
      attached = false;
      gameCount--;
      removeListeners();
      devices.release();
      takeTouches(false);
      if (ownsTabIndex) surface.removeAttribute('tabindex');
    },
  };
}
