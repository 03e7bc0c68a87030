import type { Plugin } from 'vite';

export interface GrazeOptions {
  /** The modules of games that no `<graze-game src>` of an HTML page names, by their paths from the root. */
  games?: string[];
}

/** Carries each save into the running game, and builds the games that pages name. */
export default function graze(options?: GrazeOptions): Plugin[];
