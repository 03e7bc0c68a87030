// Makes a session from a .wasm file: the part of starting up that JavaScript and C++ games share.
import { GrazeError } from './error.ts';
import { attachInput } from './input/index.ts';
import type { AttachOverlay } from './overlay-hook.ts';
import { connectPage } from './page/index.ts';
import { createRenderer } from './render/index.ts';
import { type GameOptions, type Placement, Session } from './session.ts';
import { Core } from './wasm/core.ts';
import { loadModule } from './wasm/module.ts';

async function importOverlay(): Promise<AttachOverlay> {
  try {
    // @ts-expect-error It is a bundle of its own, built from tune-entry.ts.
    return ((await import('./graze-tune.js')) as { attachOverlay: AttachOverlay }).attachOverlay;
  } catch (cause) {
    throw new GrazeError('not_found', 'graze-tune.js could not be loaded', { cause });
  }
}

/** Storage is kept for each origin already. A query is left out, as it often only defeats a cache. */
function storageName({ base, canvas }: Session): string | undefined {
  if (base && canvas) return base.replace(location.origin, '').replace(/[?#].*/, '');
  return canvas && `${location.pathname}#${canvas.id}`;
}

function attachCanvas(session: Session, canvas: HTMLCanvasElement, options: GameOptions, attach?: AttachOverlay): void {
  const { core, requestDraw } = session;
  const surface = session.surface!;
  const renderer = (session.renderer = createRenderer(core, canvas, options.renderer));
  renderer.onStale = requestDraw;
  session.onDestroy(() => renderer.destroy());
  // An OffscreenCanvas gets no events, and has no place for the overlay.
  if (!surface.ownerDocument) return;
  const input = (session.input = attachInput(core, surface, (x, y) => renderer.toView(x, y)));
  session.onDestroy(() => input.detach());
  if (!attach) return;
  const name = storageName(session)!;
  const resync = () => (session.restored = true);
  session.attachOverlay = () =>
    attach({ core, canvas, surface, renderer, runtime: session.runtime, name, requestDraw, resync });
}

export async function openSession(wasm: URL, options: GameOptions, placement: Placement): Promise<Session> {
  const { canvas, tune, width, height, seed } = options;
  if (![undefined, 'webgl2', 'canvas2d'].includes(options.renderer)) {
    throw new GrazeError('unknown_name', `renderer must be one of webgl2|canvas2d, not "${String(options.renderer)}"`);
  }
  const [module, attach] = await Promise.all([
    loadModule(wasm, placement.progress),
    tune && canvas ? importOverlay() : undefined,
  ]);
  const core = await Core.create(module).catch((cause: Error) => {
    throw new GrazeError('unsupported', `${wasm.href}: ${cause.message}`, { cause });
  });
  core.call('create', width, height, seed);
  const session = new Session(core, options, placement);
  try {
    const page = connectPage(core, { storeName: storageName(session), emit: placement.emit, audible: !!canvas });
    session.page = page;
    session.onDestroy(() => page.destroy());
    if (session.canvas) attachCanvas(session, session.canvas, options, attach);
    await session.renderer?.ready;
  } catch (error) {
    session.destroy();
    throw error;
  }
  return session;
}
