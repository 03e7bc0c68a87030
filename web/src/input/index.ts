// Forwards a page's input events to one game.
import { InputDevice, firstKey, focusLost } from '../core.generated.ts';
import { pageWide } from '../page-wide';
import type { Core } from '../wasm/core';
import { Devices, hasTouchScreen } from './controls';
import { Gamepads } from './gamepad';
import { listenToKeys } from './keys';
import { isForGame, listeners } from '../listen';
import { type ToView, listenToPointer } from './pointer';
import { borrowSurface } from './surface';

export interface AttachedInput {
  readonly devices: Devices;
  /** Once a frame, before its steps. */
  poll(): void;
  detach(): void;
}

export function attachInput(core: Core, surface: HTMLElement, toView: ToView): AttachedInput {
  const devices = new Devices(core);
  const gamepads = new Gamepads(core, devices);
  const games = pageWide('input', { count: 0 });
  const [listen, removeListeners] = listeners();
  const { ownerDocument } = surface;
  const view = ownerDocument.defaultView;
  const focused = () => surface.matches(':focus-within');
  const giveBack = borrowSurface(surface, listen);
  let inSight = true;

  // Fingers and buttons report their own release.
  const releaseKeys = () => devices.release((control) => control >= firstKey);

  // Only a game that asks is told, so that the runs of others do not depend on where the focus goes.
  function tellOfLoss(): void {
    if (core.destroyed || !core.exports.usesControl(focusLost)) return;
    for (const amount of [1, 0]) devices.push(focusLost, amount);
  }

  // No keyup will come for what is held now.
  function releaseAll(): void {
    devices.release();
    if (focused()) devices.resync();
    tellOfLoss();
  }

  const sight = new IntersectionObserver((entries) => {
    const before = inSight;
    inSight = entries.at(-1)!.isIntersecting;
    if (inSight || !before) return;
    releaseKeys();
    tellOfLoss();
  });

  // A game in a frame cannot know that it is the only one.
  const hasPads = () => focused() || (games.count === 1 && view?.top === view);

  games.count++;
  core.provide({ rumblePads: (pads, strength, steps) => hasPads() && gamepads.rumble(pads, strength, steps) });
  sight.observe(surface);
  if (hasTouchScreen()) devices.use(InputDevice.Touch);
  listenToKeys(core, devices, surface, listen, () => inSight);
  listenToPointer(core, devices, surface, toView, listen);
  listen(surface, 'focusout', ({ relatedTarget }) => {
    releaseKeys();
    // A game goes on while it is tuned.
    const next = relatedTarget as Element | null;
    if (next !== surface && !next?.matches('[data-graze-overlay]')) tellOfLoss();
  });
  // A press gives focus by itself, unless the page prevents that.
  listen(surface, 'click', (event) => focused() || !isForGame(event) || surface.focus({ preventScroll: true }));
  listen(view ?? surface, 'blur', releaseAll);
  listen(ownerDocument, 'visibilitychange', () => ownerDocument.hidden && releaseAll());

  return {
    devices,
    poll: () => gamepads.poll(hasPads()),
    detach() {
      games.count--;
      sight.disconnect();
      removeListeners();
      giveBack();
      devices.release();
    },
  };
}
