// How a game's sprites, assets and sounds are saved when its state or a sprite's data holds them.
import { HandleKind } from '../core.generated.ts';
import type { Handles } from '../state/nodes.ts';
import type { Core } from '../wasm/core.ts';
import { type Handle, toWire } from '../wasm/wire.ts';
import { Sound, soundsOf } from './page.ts';
import { Param } from './param.ts';

export function handlesOf(core: Core): Handles {
  return {
    save(value) {
      if (value instanceof Sound) return soundsOf(core).get(value.path) === value ? ['Sound', value.path] : undefined;
      const handle = (value as { [toWire]?: () => Handle })[toWire]?.();
      if (handle?.owner !== core) return undefined;
      return ['Handle', handle.kind, core.exports.keyOfHandle(handle.kind, handle.id, handle.ticket)];
    },
    load([name, kind, key]) {
      if (name === 'Sound') return soundsOf(core).get(kind as string);
      if (name !== 'Handle' || typeof kind !== 'number') return undefined;
      const id = core.exports.handleOfKey(kind, key as number);
      const canBeGone = kind === (HandleKind.Sprite as number) || kind === (HandleKind.Level as number);
      return id >= 0 || canBeGone ? core.revivers[kind]?.(id) : undefined;
    },
    describe: (value) => (value instanceof Param ? 'a parameter' : undefined),
  };
}
