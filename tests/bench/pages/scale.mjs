import { contacts, details, gameOf } from './graze.mjs';
import { garbageOf, race, watchWasmMemory } from './measure.mjs';
import { swarm } from './scenes.mjs';

export async function times() {
  return race({ small: await contacts(swarm(10000)), large: await contacts(swarm(100000)) });
}

export async function memory(count) {
  const wasmBytes = watchWasmMemory();
  await gameOf(swarm(0));
  const empty = wasmBytes();
  const scene = swarm(count);
  globalThis.gc();
  const heap = performance.memory.usedJSHeapSize;
  const { game, sprites } = await gameOf(scene);
  game.step(20);
  globalThis.gc();
  const script = (performance.memory.usedJSHeapSize - heap) / sprites.length;
  const settled = wasmBytes();
  game.step(100);
  return { wasm: (settled - 2 * empty) / scene.sprites.length, script, growth: wasmBytes() - settled };
}

export async function garbage(count) {
  const contenders = { step: await contacts(swarm(count)), areas: await details(swarm(count), ({ area }) => area) };
  await race(contenders, { turns: 3 });
  return { step: garbageOf(contenders.step.step), areas: garbageOf(contenders.areas.step) };
}
