// The page's side of the Vite plug-in.
import type { ViteHotContext } from 'vite/types/hot.d.ts';
import type { Descriptor } from '../element/compiled-game.ts';
import { editors } from '../element/editor.ts';
import type { Bytes } from '../loading/fetch.ts';
import { workshop } from '../workshop.ts';
import { LiveGame, type Tools, liveGames } from './live-game.ts';
import { runModules } from './modules.ts';
import { type Problem, SourceError, messageOf } from './problem.ts';
import { type Change, type GameModules, changeEvent, routes } from './protocol.ts';
import type { Run } from './run.ts';
import { stash, takeStash } from './stash.ts';

function pathOf(url: URL, base: string): string {
  try {
    return decodeURIComponent(url.pathname).slice(base.length);
  } catch {
    return url.pathname;
  }
}

/** As the paths in a map may differ from those on a disk. */
const loosely = (path: string) => path.normalize().toLowerCase();

export function connect(hot: ViteHotContext, base: string): void {
  const files = new Map<string, { path: string; bytes: Promise<Bytes> }>();
  const used = new Set<string>();
  let version = Date.now();

  async function ask<Reply>(route: string, init?: RequestInit): Promise<Reply> {
    const response = await fetch(base + route, init);
    if (!response.ok) throw new Error((await response.text()) || `HTTP ${response.status}`);
    return (await response.json()) as Reply;
  }

  workshop.read = (url, usual) => {
    if (url.origin !== location.origin) return usual(url);
    const file = files.get(url.href) ?? { path: loosely(pathOf(url, base)), bytes: usual(url) };
    files.set(url.href, file);
    used.add(file.path);
    file.bytes.catch(() => files.delete(url.href));
    return file.bytes;
  };

  workshop.importGame = async (src) => {
    const url = new URL(src);
    if (url.origin !== location.origin) return import(src);
    const modules = await ask<GameModules>(`${routes.modules}?path=${encodeURIComponent(pathOf(url, base))}`);
    for (const path of modules.paths) used.add(loosely(path));
    if (modules.problem) throw new SourceError(modules.problem);
    if (modules.entry) return runModules(modules.entry, modules);
    url.searchParams.set('version', String(version));
    const { default: game } = (await import(url.href)) as { default?: Descriptor };
    if (!game?.graze) return { default: game };
    const tuneWasm = new URL(game.tuneWasm, game.url);
    used.add(loosely(pathOf(tuneWasm, base)));
    tuneWasm.search = url.search;
    return { default: { ...game, tuneWasm: tuneWasm.href } };
  };

  const send = (method: string, body: string) => ({ method, body, headers: { 'content-type': 'application/json' } });
  workshop.writeTuning = (text) => ask(routes.tuning, send('PUT', text));

  const tools: Tools = {
    async explain(error) {
      if (error instanceof SourceError) return error.problem;
      const stack = [error, (error as Error | undefined)?.cause]
        .map((each) => (each as Error | undefined)?.stack)
        .join('\n');
      return ask<Problem>(routes.problem, send('POST', JSON.stringify({ message: messageOf(error), stack })));
    },
    recall: takeStash(),
  };
  editors.open = (editable) => new LiveGame(editable, tools);

  hot.on(changeEvent, ({ paths }: Change) => {
    const changed = paths?.map(loosely);
    version++;
    for (const [href, { path }] of files) if (changed?.includes(path) ?? true) files.delete(href);
    const isUsed = changed?.some((path) => used.has(path)) ?? true;
    for (const game of liveGames) if (isUsed || game.isBroken) game.reload();
    // A game on a canvas of the page's own cannot be replaced.
    if (isUsed && !liveGames.size) location.reload();
  });

  let isClosing = false;
  addEventListener('beforeunload', () => {
    isClosing = true;
    setTimeout(() => (isClosing = false), 1000);
  });
  async function keepRuns(words?: string): Promise<void> {
    const runs = [...liveGames].map((game) => [game.element, game.leave(words)]).filter(([, run]) => run);
    await stash(runs as [HTMLElement, Run][]).catch(console.warn);
  }
  // Vite waits for these.
  /* eslint-disable @typescript-eslint/no-misused-promises */
  hot.on('vite:beforeFullReload', async ({ path }) => {
    const own = decodeURI(location.pathname)
      .slice(base.length - 1)
      .replace(/\/$/, '/index.html');
    if (!path?.endsWith('.html') || path === '/index.html' || path === own) await keepRuns();
  });
  hot.on(
    'vite:ws:disconnect',
    async () => isClosing || keepRuns('The server has stopped. The game goes on from here when it is back.'),
  );
  /* eslint-enable @typescript-eslint/no-misused-promises */
}
