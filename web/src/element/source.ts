// Tells the two kinds of game apart: a JavaScript game's set-up function, and the description of a C++ one.
import { GrazeError } from '../error.ts';
import { pageWide } from '../page-wide.ts';
import { workshop } from '../workshop.ts';
import type { Game } from '../api/game.ts';
import { type Descriptor, openCompiled } from './compiled-game.ts';
import type { Open, Opened } from './opened.ts';

/** `import()`, which scripts/lib/bundle.mjs hides from a game's own bundler. */
declare function importUnbundled(url: string): Promise<unknown>;

/** What the module of a JavaScript game exports by default. It may be async. */
export type GameSetup = (game: Game) => unknown;

export interface Source {
  /** A C++ game's size is built in. */
  width?: number;
  height?: number;
  players?: number;
  /** Tells it from other games, for peers. */
  identity: string;
  open: Open;
  setUp(opened: Opened): unknown;
}

/** graze.js leaves its way of opening games here, where the element finds it whichever module defined that. */
export const scripts = pageWide<{ open?: Open; expect?: (tune: boolean) => () => void }>('scripts', {});

async function findScriptOpener(): Promise<Open> {
  if (!scripts.open && document.readyState !== 'complete') {
    await new Promise((loaded) => addEventListener('load', loaded, { once: true }));
  }
  if (!scripts.open) throw new GrazeError('unsupported', 'a JavaScript game needs graze.js, not graze-element.js');
  return scripts.open;
}

/** Browsers differ in what they show of a bound function, and checkouts in their line ends. */
const sourceOf = (setup: GameSetup) =>
  String(setup).includes('[native code]') ? '' : String(setup).replace(/\s/g, '');

export async function scriptSource(setup: GameSetup): Promise<Source> {
  if (typeof setup !== 'function') {
    throw new GrazeError('invalid_argument', 'setup must be a function, async (game) => { ... }');
  }
  return { identity: sourceOf(setup), open: await findScriptOpener(), setUp: ({ game }) => setup(game as Game) };
}

const failedImports = new Map<string, number>();

/** A browser may remember that a module failed, and never ask for it again. Another fragment makes it another module. */
async function importAfresh(url: string): Promise<unknown> {
  const failures = failedImports.get(url) ?? 0;
  try {
    return await importUnbundled(failures ? `${url}#${failures}` : url);
  } catch (error) {
    failedImports.set(url, failures + 1);
    throw error;
  }
}

export async function importSource(url: string, tune: boolean): Promise<Source> {
  // Under graze.js it is most likely a JavaScript game, so the runtime is fetched beside it, and dropped if it is not.
  const dropRuntime = scripts.expect?.(tune);
  let game: Descriptor | GameSetup | undefined;
  try {
    ({ default: game } = (await (workshop.importGame ?? importAfresh)(url)) as { default?: typeof game });
  } finally {
    if (typeof game !== 'function') dropRuntime?.();
  }
  if (typeof game === 'function') return scriptSource(game);
  if (!game?.graze) throw new GrazeError('bad_file', 'its default export must be a function, async (game) => { ... }');
  return {
    width: game.width,
    height: game.height,
    players: game.players,
    identity: game.wasm,
    open: (options, placement) => openCompiled(game, options, placement),
    setUp: ({ session }) => session.core.call('setUp'),
  };
}
