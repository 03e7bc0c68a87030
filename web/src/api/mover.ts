// Movers and solids: their types, and the live view of a sprite's mover.
import { GrazeError } from '../error';
import type { Core } from '../wasm/core';
import type { SpriteValues } from './sprite-values';

/** For each input, a code or the name of an action, or a list of them. One that is left out follows its own action. */
export type MoverKeys = {
  readonly [input in 'left' | 'right' | 'up' | 'down' | 'jump' | 'run']?: string | readonly string[];
};

/** Moves while a direction is held. */
export interface AxisMover {
  type: 'axis';
  speed: number;
  /** Makes a diagonal as fast as a straight line. */
  normalize: boolean;
  /** How fast the speed from an impulse or a bounce fades. */
  drag: number;
  keys: MoverKeys;
}

/** Left and right turn, up sets off and down stops. */
export interface HeadingMover {
  type: 'heading';
  speed: number;
  /** Degrees a step. */
  turn: number;
  /** At 0, starting and stopping are instant. */
  acceleration: number;
  /** Slows it while neither up nor down is held. */
  friction: number;
  drag: number;
  keys: MoverKeys;
}

/** Speeds up while a direction is held, and glides on. */
export interface InertiaMover {
  type: 'inertia';
  acceleration: number;
  friction: number;
  maxSpeed: number;
  keys: MoverKeys;
}

/** Walks, runs, crouches and jumps on solids. */
export interface PlatformerMover {
  type: 'platformer';
  speed: number;
  runSpeed: number;
  crouchSpeed: number;
  acceleration: number;
  friction: number;
  airAcceleration: number;
  airFriction: number;
  /** Unless the sprite has a gravity of its own. */
  gravity: number;
  jumpSpeed: number;
  /** The part of its upward speed that it keeps when jump is let go. */
  jumpCut: number;
  maxFall: number;
  /** For how many steps after leaving the ground it can still jump. */
  coyoteTime: number;
  /** For how many steps before landing a press of jump counts. */
  jumpBuffer: number;
  keys: MoverKeys;
}

/** A sprite's mover. Setting a parameter takes effect at the next step. */
export type Mover = AxisMover | HeadingMover | InertiaMover | PlatformerMover;

type WithDefaults<Type> = Type extends Mover ? Pick<Type, 'type'> & Partial<Type> : never;

/** A type with any of its parameters, the bare name of a type, or null for no mover. */
export type MoverOptions = WithDefaults<Mover> | Mover['type'] | null;

/** Whether a sprite stops others. A one-way sprite stops only what comes down on it. */
export type Solid = boolean | 'oneWay';

/** What a sprite does when it moves into something solid. */
export type Response = 'cross' | 'slide' | 'bounce' | 'stop';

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
export function moverOf(core: Core, sprite: SpriteValues): Mover | null {
  const read = () => core.call<Settings | null>('mover', sprite);
  const first = read();
  if (!first) return null;

  // The target is what a console shows. Once the sprite has another type of mover, it keeps the last values, so a
  // mover that was put aside can be assigned again.
  const refresh = () => {
    const now = sprite.alive ? read() : null;
    const live = now?.type === first.type;
    if (live) Object.assign(first, now, { keys: new Proxy(now!.keys as object, keysGuard) });
    return live;
  };
  return new Proxy(first, {
    get(target, name) {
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
  }) as unknown as Mover;
}
