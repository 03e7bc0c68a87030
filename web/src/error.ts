import type { ErrorCode } from './core.generated.ts';

export type { ErrorCode };

/** Misuse or bad input. The message names the file, field or argument, and the game is left as it was. */
export class GrazeError extends Error {
  override readonly name = 'GrazeError';

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }

  static {
    // What Node and consoles call the class, however it has been minified.
    Object.defineProperty(this, 'name', { value: 'GrazeError' });
  }

  /** @internal Each bundle has its own copy of this class, and `instanceof` must not tell them apart. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    if (this !== GrazeError) return super[Symbol.hasInstance](value);
    return value instanceof Error && value.name === 'GrazeError';
  }
}
