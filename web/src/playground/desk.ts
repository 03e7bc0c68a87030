// The project that is open: its draft, its game, and what keeps the one safe from the other.
import type { Problem } from '../dev/problem.ts';
import { type Draft, markRunning, saveDraft } from './drafts.ts';
import { type Content, type Project, bytesOf, isGoodPath, mostBytes, mostFiles } from './project.ts';
import { Stage } from './stage.ts';

export interface DeskListener {
  /** The game has started or stopped, or the draft or its list of files has changed. */
  changed(): void;
  tell(words: string, isBad?: boolean): void;
  problem(problem: Problem | undefined): void;
}

/** Long enough to finish a word. */
const pauseMilliseconds = 600;

export class Desk {
  draft!: Draft;
  readonly stage: Stage;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #saving = Promise.resolve();
  #unsaved: Draft | undefined;
  #stops = 0;

  constructor(
    parent: HTMLElement,
    readonly listener: DeskListener,
  ) {
    this.stage = new Stage(parent, {
      problem: (problem) => listener.problem(problem),
      tuning: (text) => this.put([['tuning.json', text]]),
      stuck: () => {
        listener.tell(
          'The game was stopped, as it no longer answered. Look for a loop that never ends. Your code is kept.',
          true,
        );
        listener.changed();
      },
    });
    addEventListener(
      'pagehide',
      () => this.stage.isRunning && this.stage.isAnswering && markRunning(this.draft.id, false),
    );
    addEventListener('beforeunload', (event) => this.#unsaved && event.preventDefault());
  }

  get project(): Project {
    return this.draft.project;
  }

  async open(draft: Draft): Promise<void> {
    await this.#saving;
    if (this.draft) this.stop();
    this.draft = draft;
  }

  /** The code is in storage before it can run, so a loop that freezes the page costs none of it. */
  async run(): Promise<void> {
    clearTimeout(this.#timer);
    const stops = this.#stops;
    await this.#saving;
    // By now the project may be another, and a stranger's.
    if (stops !== this.#stops) return;
    markRunning(this.draft.id, true);
    const playing = this.stage.play(this.project);
    this.listener.changed();
    await playing.finally(() => this.listener.changed());
  }

  stop(): void {
    this.#stops++;
    clearTimeout(this.#timer);
    if (this.stage.isRunning && this.stage.isAnswering) markRunning(this.draft.id, false);
    this.stage.stop();
  }

  edit(path: string, text: string): void {
    this.project.files.set(path, text);
    this.note(pauseMilliseconds);
  }

  /** Adds or replaces files, all of them or none. */
  put(files: [string, Content][]): void {
    const all = new Map([...this.project.files, ...files]);
    const [bad] = files.find(([path]) => !isGoodPath(path)) ?? [];
    if (bad !== undefined) throw new Error(`"${bad}" cannot be the name of a file.`);
    if (
      all.size > mostFiles ||
      [...all.values()].reduce((sum, content) => sum + bytesOf(content).length, 0) > mostBytes
    )
      throw new Error(`A project may have ${mostFiles} files, of ${mostBytes >> 20} MiB in all.`);
    this.project.files = all;
    this.note();
    this.listener.changed();
  }

  /** Saves what has been changed, and takes it into the game after so many milliseconds. */
  note(wait = 0): void {
    this.#unsaved = this.draft;
    this.#saving = this.#saving.then(() => this.#save());
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.stage.isRunning && void this.run(), wait);
  }

  async #save(): Promise<void> {
    const draft = this.#unsaved;
    if (!draft) return;
    this.#unsaved = undefined;
    const { id } = draft;
    try {
      await saveDraft(draft);
      if (draft.id !== id) this.listener.changed();
    } catch {
      this.#unsaved = draft;
      this.listener.tell(
        "The browser's storage is blocked or full, so this draft is not being kept. Download it.",
        true,
      );
    }
  }
}
