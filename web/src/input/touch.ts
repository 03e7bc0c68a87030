// The on-screen stick and buttons. Each follows its own finger.
import { firstKey, firstTouchControl } from '../core.generated.ts';
import type { Core } from '../wasm/core';
import { type Devices, controlOf } from './controls';
import { type Listen, listeners } from '../listen';

// Styles go through the CSSOM, which a strict Content-Security-Policy allows.
const layerStyle =
  'display:flex;position:absolute;inset:auto 0 0;padding:2.5%;gap:8px;align-items:end;pointer-events:none;color:#fff;' +
  'font:600 12px system-ui;text-shadow:0 1px 2px #000;-webkit-user-select:none;user-select:none;' +
  '-webkit-tap-highlight-color:transparent';
const buttonsStyle = 'display:flex;flex:1;flex-flow:row-reverse wrap-reverse;gap:8px';
const discStyle =
  'display:grid;place-content:center;flex:none;box-sizing:border-box;aspect-ratio:1;overflow:hidden;opacity:.6;' +
  'border:2px solid #fffa;border-radius:50%;background:#0006;pointer-events:auto;touch-action:none;width:';

function add(parent: ParentNode, style: string, part?: string): HTMLElement {
  const element = parent.appendChild(document.createElement('div'));
  // The element's own rules for its parts do not apply to these.
  element.style.cssText = `all:revert;${style}`;
  if (part) element.part.add(part);
  return element;
}

/** Calls `follow` with each event of the finger that is on the element, and with none when it lifts. */
function track(element: HTMLElement, listen: Listen, follow: (event?: PointerEvent) => void): void {
  let finger: number | undefined;
  function handle(event: PointerEvent): void {
    // The game's pointer leaves it alone, and no mouse event follows.
    event.preventDefault();
    if (event.type === 'pointerdown' && finger === undefined) {
      finger = event.pointerId;
      if (event.isTrusted) element.setPointerCapture(finger);
    }
    if (event.pointerId !== finger) return;
    const held = /down|move/.test(event.type);
    if (!held) finger = undefined;
    element.style.opacity = held ? '1' : '.6';
    follow(held ? event : undefined);
  }
  for (const type of ['down', 'move', 'up', 'cancel'] as const) listen(element, `pointer${type}`, handle);
  listen(element, 'lostpointercapture', handle);
  listen(element, 'contextmenu', (event) => event.preventDefault());
}

function addStick(layer: HTMLElement, devices: Devices, listen: Listen): void {
  const base = add(layer, discStyle + 'clamp(84px,20%,132px);order:-1;overflow:visible', 'stick');
  const knob = add(base, 'width:36px;height:36px;border-radius:50%;background:#fffb');
  track(base, listen, (event) => {
    const { left, top, width } = base.getBoundingClientRect();
    // Full tilt comes before the rim.
    const reach = width * 0.35;
    const x = event ? (event.clientX - left - width / 2) / reach : 0;
    const y = event ? (event.clientY - top - width / 2) / reach : 0;
    devices.tilt(firstTouchControl, x, y);
    const scale = reach / Math.max(1, Math.hypot(x, y));
    knob.style.transform = `translate(${x * scale}px,${y * scale}px)`;
  });
}

/** Each word is such as "stick" or "A=Jump". Returns a function that removes the controls. */
export function showTouchControls(core: Core, devices: Devices, root: ParentNode, words: string[]): () => void {
  const [listen, removeListeners] = listeners();
  const layer = add(root, layerStyle, 'touch');
  const buttons = add(layer, buttonsStyle);
  layer.setAttribute('aria-hidden', 'true');
  for (const word of words) {
    if (word === 'stick') {
      addStick(layer, devices, listen);
      continue;
    }
    const [name, ...label] = word.split('=');
    const control = controlOf(core, `Touch${name}`);
    const button = add(buttons, discStyle + 'clamp(48px,16%,72px)', 'button');
    button.textContent = label.join('=') || name;
    track(button, listen, (event) => devices.push(control, event ? 1 : 0));
  }

  // Whoever uses them is playing, so the game takes focus as it does at a tap.
  const quietly = { preventScroll: true, focusVisible: false };
  listen(layer, 'pointerdown', () => root.querySelector<HTMLElement>('[part=surface]')?.focus(quietly));

  return () => {
    removeListeners();
    layer.remove();
    devices.release((control) => control >= firstTouchControl && control < firstKey);
  };
}
