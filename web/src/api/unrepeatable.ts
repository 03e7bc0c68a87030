// For check mode: catches a callback that uses what differs from one run, or one browser, to the next.
import { GrazeError } from '../error.ts';

type Owner = Record<string, (...values: unknown[]) => unknown>;

const inexact = 'differs between browsers in its last bits';
const suspects: [owner: 'Math' | 'Date' | 'performance', names: string, advice: string][] = [
  ['Math', 'random', 'does not repeat: use game.random()'],
  ['Math', 'sin cos tan', `${inexact}: use game.direction()`],
  ['Math', 'asin acos atan atan2', `${inexact}: use game.angleOf()`],
  ['Math', 'hypot', `${inexact}: use Math.sqrt(x * x + y * y)`],
  [
    'Math',
    'pow exp expm1 cbrt log log1p log2 log10 sinh cosh tanh asinh acosh atanh',
    `${inexact}: multiply, or use a table`,
  ],
  ['Date', 'now', 'does not repeat: use game.steps'],
  ['performance', 'now', 'does not repeat: use game.steps'],
];

let isExcused = false;

/** For drawing within a step, which decides nothing. */
export function unwatched(callback: () => void): void {
  const before = isExcused;
  isExcused = true;
  try {
    callback();
  } finally {
    isExcused = before;
  }
}

/** Runs the callback to its end, and then throws for the first such call. The error's stack leads to that call. */
export function watchCalls(step: number, callback: () => void): void {
  let slip: GrazeError | undefined;
  const undo: (() => void)[] = [];
  for (const [ownerName, names, advice] of suspects) {
    const owner = globalThis[ownerName] as unknown as Owner;
    for (const name of names.split(' ')) {
      const original = owner[name];
      const watched = (...values: unknown[]) => {
        if (!isExcused)
          slip ??= new GrazeError('diverged', `step ${step} called ${ownerName}.${name}, which ${advice}`);
        return original.apply(owner, values);
      };
      if (Reflect.set(owner, name, watched)) undo.push(() => (owner[name] = original));
    }
  }
  try {
    callback();
  } finally {
    for (const putBack of undo) putBack();
  }
  if (slip) throw slip;
}
