// Forwards a page's input events to one game.
import { firstKey } from '../core.generated.ts';
import { pageWide } from '../page-wide';
import type { Core } from '../wasm/core';
import { Devices } from './controls';
import { pollGamepads } from './gamepad';
import { listenToKeys } from './keys';
import { isForGame, listeners } from '../listen';
import { type ToView, listenToPointer } from './pointer';

export interface AttachedInput {
  readonly devices: Devices;
  /** Once a frame, before its steps. */
  poll(): void;
  detach(): void;
}

export function attachInput(core: Core, surface: HTMLElement, toView: ToView): AttachedInput {
  const devices = new Devices(core);
  const games = pageWide('input', { count: 0 });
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

  games.count++;
  if (ownsTabIndex) surface.tabIndex = 0;
  takeTouches(focused());
  listenToKeys(core, devices, surface, listen);
  listenToPointer(core, devices, surface, toView, listen);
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

  return {
    devices,
    // A game in a frame cannot know that it is the only one.
    poll: () => pollGamepads(devices, focused() || (games.count === 1 && view?.top === view)),
    detach() {
      games.count--;
      removeListeners();
      devices.release();
      takeTouches(false);
      if (ownsTabIndex) surface.removeAttribute('tabindex');
    },
  };
}
