// Makes a session from a .wasm file: the part of starting up that JavaScript and C++ games share.
import { GrazeError } from './error.ts';
import { connectPage } from './page/index.ts';
import { type GameOptions, type Placement, Session } from './session.ts';
import { Core } from './wasm/core.ts';
import { loadModule } from './wasm/module.ts';

/** Storage is kept for each origin already. A query is left out, as it often only defeats a cache. */
function storageName({ base, canvas }: Session): string | undefined {
  if (base) return base.replace(location.origin, '').replace(/[?#].*/, '');
  return canvas && `${location.pathname}#${canvas.id}`;
}

export async function openSession(wasm: URL, options: GameOptions, placement: Placement): Promise<Session> {
  const { canvas, width, height, seed } = options;
  if (![undefined, 'webgl2', 'canvas2d'].includes(options.renderer)) {
    throw new GrazeError('unknown_name', `renderer must be one of webgl2|canvas2d, not "${String(options.renderer)}"`);
  }
  const module = await loadModule(wasm, placement.progress);
  const core = await Core.create(module).catch((cause: Error) => {
    throw new GrazeError('unsupported', `${wasm.href}: ${cause.message}`, { cause });
  });
  core.call('create', width, height, seed);
  const session = new Session(core, options, placement);
  try {
    const page = connectPage(core, { storeName: storageName(session), emit: placement.emit, audible: !!canvas });
    session.page = page;
    session.onDestroy(() => page.destroy());
  } catch (error) {
    session.destroy();
    throw error;
  }
  return session;
}
