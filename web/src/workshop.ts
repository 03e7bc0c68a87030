// What the tools for editing a game while it plays change about a page. They fill it in before any game loads.
import { pageWide } from './page-wide.ts';

type Read = (url: URL) => Promise<Uint8Array<ArrayBuffer>>;

export interface Workshop {
  /** In place of fetching a game's file. */
  read?: (url: URL, usual: Read) => ReturnType<Read>;
  /** In place of `import()`. */
  importGame?: (url: string) => Promise<unknown>;
  /** In a sandbox, where saves can last only as long as the game. */
  hasNoDatabase?: boolean;
  /** Writes the overlay's export into the project, and gives words for where it is. */
  writeTuning?: (text: string) => Promise<string>;
}

export const workshop = pageWide<Workshop>('workshop', {});
