// The mouse, a pen or the first finger on the game's surface.
import { InputDevice } from '../core.generated.ts';
import type { Core } from '../wasm/core';
import type { Devices } from './controls';
import { type Listen, isForGame } from '../listen';

export type ToView = (clientX: number, clientY: number) => { x: number; y: number };

// Of PointerEvent.buttons, for the main, middle and secondary buttons.
const buttonBits = [1, 4, 2];
// What a notch of a wheel scrolls by, for each WheelEvent.deltaMode: pixels, lines and pages.
const notchLengths = [100, 3, 1];

export function listenToPointer(
  core: Core,
  devices: Devices,
  surface: HTMLElement,
  toView: ToView,
  listen: Listen,
): void {
  // The pointer that went down on the game. Others are ignored until it is lifted.
  let active: number | undefined;

  function place(event: MouseEvent): void {
    const { x, y } = toView(event.clientX, event.clientY);
    devices.point(x, y);
  }

  function hold(pointerId: number, buttons: number): void {
    active = buttons ? pointerId : undefined;
    buttonBits.forEach((bit, button) => devices.push(button, buttons & bit));
  }

  listen(surface, 'pointerdown', (event) => {
    devices.use(event.pointerType === 'touch' ? InputDevice.Touch : InputDevice.Keyboard);
    // A primary pointer takes over, in case the end of the last one was never reported.
    if ((active !== undefined && !event.isPrimary) || !isForGame(event)) return;
    place(event);
    hold(event.pointerId, event.buttons || 1);
    if (event.isTrusted) surface.setPointerCapture(event.pointerId);
  });

  listen(surface, 'pointermove', (event) => {
    if (event.pointerId === active) {
      place(event);
      // A second button's press or release comes as a move.
      hold(active, event.buttons);
    } else if (active === undefined && event.pointerType !== 'touch' && isForGame(event)) {
      place(event);
    }
  });

  function lift(event: PointerEvent): void {
    if (event.pointerId !== active) return;
    if (event.type === 'pointerup') place(event);
    hold(active, 0);
  }

  for (const target of [surface, surface.ownerDocument.defaultView ?? surface]) {
    listen(target, 'pointerup', lift, true);
    listen(target, 'pointercancel', lift, true);
  }

  // A wheel that only passes over the game scrolls the page, and one with Ctrl zooms it.
  listen(surface, 'wheel', (event) => {
    if (event.ctrlKey || !isForGame(event) || !surface.matches(':focus-within') || !core.exports.usesWheel()) return;
    event.preventDefault();
    place(event);
    const notch = notchLengths[event.deltaMode];
    core.exports.turnWheel(event.deltaX / notch, event.deltaY / notch);
  });

  const claim = (event: MouseEvent, button: number) => {
    if (isForGame(event) && core.exports.usesControl(button)) event.preventDefault();
  };
  listen(surface, 'contextmenu', (event) => claim(event, 2));
  // The middle button would start scrolling.
  listen(surface, 'mousedown', (event) => event.button === 1 && claim(event, 1));
}
