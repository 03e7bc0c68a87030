// Projects that have been edited, in the browser's storage.
import { createStore, del, get, update, values } from 'idb-keyval';
import type { Project } from './project.ts';

export interface Draft {
  /** Undefined until it is first saved. */
  id?: string;
  /** When it was last saved. */
  time: number;
  /** It came from a link, and so never starts by itself. */
  isForeign: boolean;
  project: Project;
}

const store = () => createStore('graze playground', 'drafts');
const newId = () => Math.random().toString(36).slice(2);

export const findDraft = (id: string) => get<Draft>(id, store());
export const deleteDraft = (id: string) => del(id, store());
export const allDrafts = async () => (await values<Draft>(store())).sort((a, b) => b.time - a.time);

/** If another tab has saved the same draft since, this becomes a new one, and both are kept. */
export async function saveDraft(draft: Draft): Promise<void> {
  const saved = { ...draft, id: draft.id ?? newId(), time: Math.max(Date.now(), draft.time + 1) };
  let isTaken = false;
  const keepNewer = (stored: Draft | undefined) => {
    isTaken = !!stored && stored.time !== draft.time;
    return stored && isTaken ? stored : saved;
  };
  await update<Draft>(saved.id, keepNewer, store());
  Object.assign(draft, isTaken ? { id: undefined } : { id: saved.id, time: saved.time });
  if (isTaken) await saveDraft(draft);
}

const runningKey = (id: string) => `graze playground: running ${id}`;

/** A mark that is still there at the next visit tells of a game that never answered again. */
export function markRunning(id: string | undefined, isRunning: boolean): void {
  try {
    if (id && isRunning) localStorage.setItem(runningKey(id), '1');
    else if (id) localStorage.removeItem(runningKey(id));
  } catch {
    // Then there are no drafts either.
  }
}

export const wasLeftRunning = (id: string) => localStorage.getItem(runningKey(id)) !== null;
