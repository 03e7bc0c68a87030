// The parts of the Vite plug-in, which the `graze` command uses too.
import type { Plugin } from 'vite';
import { embedBroker } from '../broker.ts';
import { buildGames } from './build.ts';
import type { CompiledSite } from './compiled-site.ts';
import { serveGames } from './live.ts';
import { provideRuntime } from './runtime.ts';

export interface PluginSettings {
  games?: string[];
  /** Whose games are built, beside those of Vite's own inputs. The caller then copies the games' files. */
  pages?: string[];
  /** Whether `import 'graze'` means the copy beside the page, and not a package. */
  providesRuntime?: boolean;
  site?: CompiledSite;
}

export function plugins({ games = [], pages, providesRuntime = false, site }: PluginSettings): Plugin[] {
  return [
    ...(site ? [site.plugin()] : []),
    provideRuntime(providesRuntime),
    serveGames(games, site),
    { name: 'graze:broker', configureServer: ({ httpServer }) => void (httpServer && embedBroker(httpServer)) },
    buildGames(games, pages),
  ];
}
