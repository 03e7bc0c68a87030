import { createGame } from 'graze';

/** The least time of five loads of each, and the memory that the importer's instance came to. */
export async function load(paths) {
  const { instantiate } = WebAssembly;
  let latest;
  WebAssembly.instantiate = async (...values) => (latest = await instantiate(...values));
  const runs = paths.map(() => ({ ms: Infinity }));
  for (let turn = 0; turn < 5; turn++) {
    for (const [i, path] of paths.entries()) {
      const game = await createGame();
      const start = performance.now();
      const loaded = await game.load(path);
      if (loaded.levels) await loaded.load(loaded.levels[0]);
      runs[i] = { ms: Math.min(runs[i].ms, performance.now() - start), bytes: latest.exports.memory.buffer.byteLength };
      game.destroy();
    }
  }
  return runs;
}
