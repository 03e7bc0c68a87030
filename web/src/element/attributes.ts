// The attributes of <graze-game>, and the properties that mirror them.
import { GrazeError } from '../error.ts';

/** A change to one of these loads the game again. */
export const loadAttributes = ['src', 'width', 'height', 'seed', 'tune', 'tuning', 'renderer', 'store', 'players'];
export const attributes = [
  ...loadAttributes,
  'scaling',
  'poster',
  'label',
  'touch',
  'params',
  'fullscreen',
  'standalone',
  'online',
  'relay',
  'iceServers',
];
const switches = ['tune', 'fullscreen', 'standalone', 'relay'];
const numbers = ['width', 'height', 'seed', 'players'];

function parseParams(text: string): unknown {
  try {
    const params: unknown = JSON.parse(text);
    if (params?.constructor === Object) return params;
  } catch {
    // The complaint below says more than the parser's.
  }
  throw new GrazeError('invalid_argument', `params must be JSON such as {"gravity": 0.5}, not ${text}`);
}

function read(name: string, text: string | null): unknown {
  // Frameworks that know nothing of an element write false as "false".
  if (switches.includes(name)) return text !== null && text !== 'false';
  if (name === 'params') return parseParams(text || '{}');
  if (text === null) return undefined;
  if (name === 'iceServers') return JSON.parse(text);
  // A canvas takes "640px" too.
  return numbers.includes(name) ? Number(name === 'seed' ? text : text.replace(/px\s*$/i, '')) : text;
}

/** Their ranges are checked in C++, which would know only that this is not a number. */
export function checkNumbers(element: HTMLElement): void {
  for (const name of numbers) {
    const text = element.getAttribute(name);
    if (!Number.isNaN(read(name, text))) continue;
    const cure =
      name === 'seed' || name === 'players' ? '' : ": it counts the game's pixels, and CSS sizes the element";
    throw new GrazeError('invalid_argument', `${name} must be a number, not "${text}"${cure}`);
  }
}

export function mirrorAttributes(prototype: HTMLElement): void {
  for (const name of attributes) {
    Object.defineProperty(prototype, name, {
      get(this: HTMLElement) {
        return read(name, this.getAttribute(name));
      },
      set(this: HTMLElement, value: string | number | boolean | object | null | undefined) {
        if (value == null || value === false) return this.removeAttribute(name);
        const isData = ['params', 'iceServers'].includes(name) && typeof value === 'object';
        this.setAttribute(name, isData ? JSON.stringify(value) : value === true ? '' : (value as string));
      },
    });
  }
}

/** A property that was set before the element was defined hides the mirror, until it is set again. */
export function adoptEarlyProperties(element: HTMLElement): void {
  for (const [name, value] of Object.entries(element)) {
    if ([...attributes, 'setup'].includes(name) && Reflect.deleteProperty(element, name))
      Reflect.set(element, name, value);
  }
}
