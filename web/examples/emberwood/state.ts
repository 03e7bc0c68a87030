// All that changes, and so all that a save holds beside the world.
import type { Game, Spans, Sprite } from 'graze';
import type { Assets } from './assets.ts';

export const EMBERS_NEEDED = 3;

export type Hero = Sprite<{ facing: 'down' | 'up' | 'side'; isSwinging: boolean; isSafe: boolean }>;
export type Enemy = Sprite<{ health: number }>;
export type Chest = Sprite<{ id: string; treasure: string }>;
export type Door = Sprite<{ to: string }>;

export interface State {
  health: number;
  maxHealth: number;
  embers: number;
  hasTorch: boolean;
  openedChests: Set<string>;
  /** The name of the map's entry at which the hero arrives. */
  entry: string;
  hero: Hero | null;
  dialogue: { panel: Sprite; line: Sprite; pagesLeft: Spans[] } | null;
  pauseMenu: Sprite | null;
}

/** What every part of the game works with. */
export interface Kit extends Assets {
  game: Game<State>;
}

export const newQuest = (): State => ({
  health: 4,
  maxHealth: 4,
  embers: 0,
  hasTorch: false,
  openedChests: new Set(),
  entry: 'start',
  hero: null,
  dialogue: null,
  pauseMenu: null,
});
