// What <graze-game> and the tools that change its game as it plays, in ../dev, know of each other.
import { pageWide } from '../page-wide.ts';
import type { Session } from '../session/session.ts';

export interface Editable {
  readonly element: HTMLElement;
  /** The game that is being played, if one has started. */
  session(): Session | undefined;
  /** Whether the page itself asks for the overlay. */
  tunes(): boolean;
  /** Sets the game up again beside that one, which it then replaces. */
  load(): Promise<void>;
}

/** It follows each load of one element. */
export interface Editor {
  /** For when the element has been given another set-up function. */
  reload(): void;
  beforeSetUp(session: Session): Promise<void>;
  /** Carries the run over, and returns whether the game is to be started. It may throw. */
  afterSetUp(session: Session): boolean;
  started(session: Session): void;
  fail(error: unknown): void;
  drop(): void;
}

export const editors = pageWide<{ open?: (editable: Editable) => Editor }>('editors', {});
