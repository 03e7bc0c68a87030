// What the Vite plug-in, in cli/plugin, and its page say to each other.
import type { Problem } from './problem.ts';

/** After the server's base. */
export const routes = {
  modules: '@graze/modules',
  map: '@graze/map',
  problem: '@graze/problem',
  tuning: '@graze/tuning',
};

export const changeEvent = 'graze:change';

/** The paths, after the base, of the files that were saved. Without any, all may have changed. */
export interface Change {
  paths?: string[];
}

export interface GameModules {
  /** Absent if the browser is to import the game itself, as for C++. */
  entry?: string;
  /** By their addresses, for Vite's module runner. */
  code: Record<string, string>;
  /** The address that each import stands for. Any other is the page's, and the browser's to import. */
  links: Record<string, string>;
  /** Their files, as in a Change. */
  paths: string[];
  problem?: Problem;
}

/** The lines that the module runner puts before a module's code. */
export const linesBeforeModule = 3;
