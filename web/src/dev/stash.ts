// Keeps runs while the page loads again, as Vite has it do when its HTML changes or its server comes back.
import { createStore, delMany, entries, getMany, setMany } from 'idb-keyval';
import type { Run } from './run.ts';

interface Stashed {
  time: number;
  run: Run;
}

const ticketKey = 'graze:stash';
const longestWait = 24 * 60 * 60 * 1000;
const shelf = () => createStore('graze dev', 'runs');

const placeOf = (element: HTMLElement) =>
  JSON.stringify([
    location.pathname,
    element.id,
    element.getAttribute('src'),
    element.getAttribute('seed'),
    [...document.querySelectorAll('graze-game')].indexOf(element as never),
  ]);

export async function stash(runs: [HTMLElement, Run][]): Promise<void> {
  // Tabs share the database, but not this.
  const ticket = String(Math.random());
  await setMany(
    runs.map(([element, run]) => [ticket + placeOf(element), { time: Date.now(), run } satisfies Stashed]),
    shelf(),
  );
  sessionStorage.setItem(ticketKey, ticket);
}

/** Call it once as the page loads, so that a reload by hand starts afresh. */
export function takeStash(): (element: HTMLElement) => Promise<Run | undefined> {
  let ticket: string | null = null;
  try {
    ticket = sessionStorage.getItem(ticketKey);
    sessionStorage.removeItem(ticketKey);
  } catch {
    // Then nothing was stashed either.
  }
  return async (element) => {
    if (!ticket) return undefined;
    const key = ticket + placeOf(element);
    const [found] = await getMany<Stashed | undefined>([key], shelf());
    const stale = (await entries<string, Stashed>(shelf())).filter(([, { time }]) => time < Date.now() - longestWait);
    await delMany([key, ...stale.map(([old]) => old)], shelf());
    return found?.run;
  };
}
