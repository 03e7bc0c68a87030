// Opens the runtime that JavaScript games run on.
import { GrazeError } from '../error.ts';
import { baseUrl } from '../loading/fetch.ts';
import { wasmUrl } from '../loading/locate.ts';
import { openSession } from './open.ts';
import type { GameOptions, Placement, Session } from './session.ts';

const optionNames = ['canvas', 'width', 'height', 'seed', 'tune', 'renderer', 'base', 'store', 'players'];

function demand(condition: unknown, field: string, wanted: string): void {
  if (!condition) throw new GrazeError('invalid_argument', `${field} must be ${wanted}`);
}

function isPlace(place: unknown): unknown {
  try {
    return (typeof place === 'string' || place instanceof URL) && baseUrl(place);
  } catch {
    return false;
  }
}

/** The size, the seed and the players are checked in C++. */
function checkOptions(options: GameOptions): void {
  demand(options && typeof options === 'object' && !('getContext' in options), 'options', 'an object of options');
  const unknown = Object.keys(options).find((name) => !optionNames.includes(name));
  if (unknown !== undefined) throw new GrazeError('unknown_name', `unknown option "${unknown}" in options`);
  demand(options.canvas === undefined || 'getContext' in Object(options.canvas), 'canvas', 'a <canvas> element');
  demand(options.base === undefined || isPlace(options.base), 'base', 'a URL or a path');
  demand(options.store === undefined || (typeof options.store === 'string' && options.store), 'store', 'a name');
  demand([undefined, true, false].includes(options.tune), 'tune', 'true or false');
}

export function scriptWasm(tune: boolean | undefined): URL {
  // Bundlers find the files by this exact form.
  return tune
    ? wasmUrl('graze-tune.wasm', () => new URL('./graze-tune.wasm', import.meta.url))
    : wasmUrl('graze.wasm', () => new URL('./graze.wasm', import.meta.url));
}

export async function openScript(options: GameOptions = {}, placement: Placement = {}): Promise<Session> {
  checkOptions(options);
  return openSession(scriptWasm(options.tune), options, placement);
}
