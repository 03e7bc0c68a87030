// Makes a session from a .wasm file: the part of starting up that JavaScript and C++ games share.
import { GrazeError } from '../error.ts';
import { attachInput } from '../input/index.ts';
import type { AttachOverlay } from './overlay-hook.ts';
import { connectPage } from '../page/index.ts';
import { openBackend, Renderer } from '../render/index.ts';
import { type GameOptions, type Placement, Session } from './session.ts';
import { Saves } from './saves.ts';
import { Core } from '../wasm/core.ts';
import { loadModule } from '../loading/module.ts';

/** Storage is kept for each origin already. A query is left out, as it often only defeats a cache. */
function placeName({ canvas }: Session, { src, id }: Placement): string | undefined {
  return (
    src?.replace(location.origin, '').replace(/[?#].*/, '') ?? (canvas && `${location.pathname}#${id ?? canvas.id}`)
  );
}

async function attachCanvas(session: Session, options: GameOptions, name: string, attach?: AttachOverlay) {
  const { core, requestDraw } = session;
  const canvas = session.canvas!;
  const surface = session.surface!;
  const backend = await openBackend(core, canvas, options.renderer, requestDraw);
  const renderer = (session.renderer = new Renderer(core, canvas, backend, requestDraw));
  session.onDestroy(() => renderer.destroy());
  // An OffscreenCanvas gets no events, and has no place for the overlay.
  if (!surface.ownerDocument) return;
  const input = (session.input = attachInput(core, surface, (x, y) => renderer.toView(x, y)));
  session.onDestroy(() => input.detach());
  if (!attach) return;
  const resync = () => (session.restored = true);
  session.attachOverlay = () => attach({ core, canvas, surface, renderer, game: session, name, requestDraw, resync });
}

/** The build makes this import one of graze-tune.js, which players never download. */
function importTune() {
  return import('../tune-entry.ts').catch((cause: unknown) => {
    throw new GrazeError('not_found', 'graze-tune.js could not be loaded', { cause });
  });
}

export async function openSession(wasm: URL, options: GameOptions, placement: Placement): Promise<Session> {
  const { canvas, tune, width, height, seed, players } = options;
  if (![undefined, 'webgl2', 'canvas2d'].includes(options.renderer)) {
    throw new GrazeError('unknown_name', `renderer must be one of webgl2|canvas2d, not "${String(options.renderer)}"`);
  }
  const [module, overlay] = await Promise.all([
    loadModule(wasm, placement.progress),
    tune && canvas ? importTune() : undefined,
  ]);
  const core = await Core.create(module).catch((cause: Error) => {
    throw new GrazeError('unsupported', `${wasm.href}: ${cause.message}`, { cause });
  });
  core.call('create', width, height, seed, players);
  const session = new Session(core, options, placement);
  try {
    const place = placeName(session, placement);
    // No place's name starts like this.
    const storeName = options.store ? `store ${options.store}` : place;
    session.saves = new Saves(core, storeName, () => session.noteRestore());
    const page = connectPage(core, {
      storeName,
      formerName: options.store && place,
      emit: placement.emit,
      audible: !!canvas,
    });
    session.page = page;
    session.onDestroy(() => page.destroy());
    if (canvas) await attachCanvas(session, options, place!, overlay?.attachOverlay);
  } catch (error) {
    session.destroy();
    throw error;
  }
  return session;
}
