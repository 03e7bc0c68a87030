// Movers and solids: their types, and the live view of a sprite's mover.
import { GrazeError } from '../error';
import type { Core } from '../wasm/core';
import { frozen } from './guards';
import type { SpriteValues } from './sprite-values';
import type { Mover } from './types.generated';

type WithDefaults<Type> = Type extends Mover ? Pick<Type, 'type'> & Partial<Type> : never;

/** A type with any of its parameters, the bare name of a type, or null for no mover. */
export type MoverOptions = WithDefaults<Mover> | Mover['type'] | null;

type Merged<Union> = (Union extends unknown ? (each: Omit<Union, 'type'>) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;

/** What reading `sprite.mover` gives. Setting a parameter that its `type` lacks is an error. */
export type LiveMover = Mover &
  Merged<Mover> & {
    /** Has a platformer jump in its next move, whatever it stands on. */
    jump(): void;
  };

type Settings = Record<string | symbol, unknown>;

const keysGuard: ProxyHandler<object> = {
  set(_, name) {
    throw new GrazeError(
      'invalid_argument',
      `cannot set mover.keys.${String(name)}: assign new keys to the mover instead`,
    );
  },
};

/** @internal */
export function moverOf(core: Core, sprite: SpriteValues): LiveMover | null {
  const read = () => core.call<Settings | null>('mover', sprite);
  const first = read();
  if (!first) return null;

  // The target is what a console shows. Once the sprite has another type of mover, it keeps the last values, so a
  // mover that was put aside can be assigned again.
  const refresh = () => {
    const now = sprite.alive ? read() : null;
    const live = now?.type === first.type;
    if (live) Object.assign(first, now, now!.keys && { keys: new Proxy(frozen(now!.keys), keysGuard) });
    return live;
  };
  const jump = () => core.call<void>('jump', sprite);
  return new Proxy(first, {
    get(target, name) {
      if (name === 'jump') return jump;
      if (Object.hasOwn(target, name)) refresh();
      return target[name];
    },
    set(target, name, value) {
      if (name === 'type' || !refresh()) {
        throw new GrazeError('bad_state', `cannot set mover.${String(name)}: assign a new mover to the sprite instead`);
      }
      core.call('setMover', sprite, { ...target, [name]: value as unknown });
      return refresh();
    },
  }) as unknown as LiveMover;
}
