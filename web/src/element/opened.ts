// A game that has been opened for an element, in either language, and has yet to be set up.
import type { Runtime } from '../api/runtime.ts';
import type { GameOptions, Placement, Session } from '../session/session.ts';

export interface Opened {
  session: Session;
  /** What the page sees of it. */
  game: Runtime;
}

export type Open = (options: GameOptions, placement: Placement) => Promise<Opened>;
