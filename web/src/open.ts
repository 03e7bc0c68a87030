// Makes a session from a .wasm file: the part of starting up that JavaScript and C++ games share.
import { GrazeError } from './error.ts';
import { type GameOptions, type Placement, Session } from './session.ts';
import { Core } from './wasm/core.ts';
import { loadModule } from './wasm/module.ts';

export async function openSession(wasm: URL, options: GameOptions, placement: Placement): Promise<Session> {
  const { width, height, seed } = options;
  if (![undefined, 'webgl2', 'canvas2d'].includes(options.renderer)) {
    throw new GrazeError('unknown_name', `renderer must be one of webgl2|canvas2d, not "${String(options.renderer)}"`);
  }
  const module = await loadModule(wasm, placement.progress);
  const core = await Core.create(module).catch((cause: Error) => {
    throw new GrazeError('unsupported', `${wasm.href}: ${cause.message}`, { cause });
  });
  core.call('create', width, height, seed);
  return new Session(core, options, placement);
}
