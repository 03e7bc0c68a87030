// Opens a C++ game from the description that graze_add_game() writes.
import { GrazeError } from '../error.ts';
import { groupAlternatives, likeliestFirst } from '../loading/alternatives.ts';
import { fetchFile, fetchSound } from '../loading/index.ts';
import { findAmong, type Served, serveFiles } from '../loading/serve.ts';
import { openSession } from '../session/open.ts';
import { Runtime } from '../api/runtime.ts';
import type { GameOptions, Placement } from '../session/session.ts';
import type { Opened } from './opened.ts';

export interface Descriptor {
  graze: number;
  url: string;
  wasm: string;
  tuneWasm: string;
  width: number;
  height: number;
  players?: number;
  assets: string;
  files: string[];
}

/** C++ loads files without waiting, so all of them are fetched first. The game has yet to be set up. */
export async function openCompiled(game: Descriptor, options: GameOptions, placement: Placement): Promise<Opened> {
  if (game.graze !== 1) throw new GrazeError('unsupported', 'it was built for another version of Graze');
  // No game loads a page, and fetchFile would take one for a server's error.
  const files = groupAlternatives(game.files.filter((path) => !/\.html?$/i.test(path)));
  const folder = new URL(game.assets, game.url);
  let wasmShare = 0;
  let fetched = 0;
  const tell = () => placement.progress?.((wasmShare + (fetched + 1) / (files.length + 1)) / 2);
  const progress = (fraction: number) => {
    wasmShare = fraction;
    tell();
  };

  const wasm = new URL(options.tune ? game.tuneWasm : game.wasm, game.url);
  const opening = openSession(wasm, options, { ...placement, progress });
  const fetching = files.map(async (paths) => {
    const [chosen, ...others] = likeliestFirst(paths);
    const file = await fetchFile(chosen, folder);
    fetched++;
    tell();
    const spares = others.map((path) => () => fetchSound(path, folder));
    if (spares.length) (await opening).page?.offerSpares(paths[0], spares);
    return paths.map((path): [string, Served] => [path, file]);
  });
  try {
    const [session, ...contents] = await Promise.all([opening, ...fetching]);
    session.core.provide(serveFiles(() => session.core.bytes.buffer, findAmong(contents.flat())));
    return { session, game: new Runtime(session) };
  } catch (error) {
    opening.then((session) => session.destroy()).catch(() => {});
    throw error;
  }
}
