// Keeps one element's run going while its code and its files change.
import type { Editable, Editor } from '../element/editor.ts';
import type { Session } from '../session/session.ts';
import { Banner } from './banner.ts';
import { type Problem, SourceError, messageOf, wordsFor } from './problem.ts';
import { type Run, type Takeover, handOver, takeOver } from './run.ts';

/** What the tool that serves the game does for it. */
export interface Tools {
  /** Finds an error's place in the source, and tells whoever else should know. */
  explain(error: unknown): Promise<Problem>;
  /** The run that this page had before it was loaded again, if any. */
  recall?(element: HTMLElement): Promise<Run | undefined>;
  started?(): void;
}

type Way = 'go on' | 'run again' | 'restart';

export const liveGames = new Set<LiveGame>();

export class LiveGame implements Editor {
  readonly #editable: Editable;
  readonly #tools: Tools;
  readonly #banner = new Banner();
  #wanted: Way | undefined;
  #way: Way = 'go on';
  #isLoading = true;
  /** Kept until a version has taken it over, so that it outlasts a crash and a page that fails to start. */
  #run: Run | undefined;
  #firstStore: Uint8Array = new Uint8Array();
  #nextFirstStore = this.#firstStore;
  #news: Takeover | string | undefined;
  #hasThrown = false;
  #hasRecalled = false;
  /** The last error, until the game has got past it. */
  #trouble: object | undefined;

  constructor(editable: Editable, tools: Tools) {
    this.#editable = editable;
    this.#tools = tools;
    liveGames.add(this);
  }

  get element(): HTMLElement {
    return this.#editable.element;
  }

  /** Any change may mend one that is. */
  get isBroken(): boolean {
    return !!this.#trouble || this.#isLoading;
  }

  /** Saves that come during a load are all served by one more. */
  reload(way: Way = 'go on'): void {
    if (way !== 'go on' || !this.#wanted) this.#wanted = way;
    if (this.#isLoading) return;
    [this.#way, this.#wanted, this.#isLoading] = [this.#wanted, undefined, true];
    this.#hold(true);
    void this.#editable.load();
  }

  /** For a page that is about to go. The game waits from here on. */
  leave(words?: string): Run | undefined {
    this.#hold(true);
    if (words) this.#banner.show('warning', words);
    return this.#takeRun();
  }

  async beforeSetUp(session: Session): Promise<void> {
    if (!this.#hasRecalled) this.#run = await this.#tools.recall?.(this.element);
    this.#hasRecalled = true;
    this.#news = undefined;
    const run = this.#takeRun();
    if (this.#way === 'restart') this.#news = 'Restarted.';
    this.#nextFirstStore = session.core.call('beginVersion', this.#way === 'restart' ? undefined : run?.firstStore);
  }

  afterSetUp(session: Session): boolean {
    session.begin();
    session.core.exports.timeline_bytes();
    const open = this.#editable.session()?.overlay?.isOpen ?? this.#run?.overlay?.open ?? this.#editable.tunes();
    session.overlay?.takeOver({ open }, false);
    const run = this.#way === 'restart' ? undefined : this.#run;
    if (run) this.#news = takeOver(session, run, this.#way === 'run again');
    return run?.running ?? true;
  }

  started(session: Session): void {
    this.#firstStore = this.#nextFirstStore;
    this.#run = this.#trouble = undefined;
    this.#hasThrown = false;
    this.#tell(session.core.exports.steps());
    this.#tools.started?.();
    // The first frame is still to be drawn, and may throw.
    queueMicrotask(() => this.#endLoad());
  }

  fail(error: unknown): void {
    const trouble = (this.#trouble = {});
    const session = this.#editable.session();
    const isSave = this.#isLoading;
    this.#hasThrown ||= !this.#isLoading;
    const show = (problem: Problem) => {
      if (this.#trouble !== trouble) return;
      const dismiss = () => {
        this.#banner.hide();
        this.#hold(false);
      };
      const label = isSave && session ? 'Play the last version' : 'Dismiss';
      this.#banner.show('error', wordsFor(problem), { Restart: () => this.reload('restart'), [label]: dismiss });
    };
    show(error instanceof SourceError ? error.problem : { message: messageOf(error) });
    this.#tools.explain(error).then(show, () => {});
    // A game that has thrown is stopped, and must be free to be started from its timeline.
    if (!this.#isLoading) this.#hold(false);
    queueMicrotask(() => this.#endLoad());
  }

  drop(): void {
    liveGames.delete(this);
    this.#trouble = this.#wanted = undefined;
    this.#banner.hide();
  }

  #hold(held: boolean): void {
    this.#editable.session()?.hold(held, 'reload');
  }

  #endLoad(): void {
    this.#isLoading = false;
    if (this.#wanted) this.reload(this.#wanted);
  }

  #takeRun(): Run | undefined {
    const session = this.#editable.session();
    if (!session) return this.#run;
    try {
      this.#run = handOver(session, this.#firstStore);
      this.#run.running ||= this.#hasThrown;
    } catch (error) {
      this.#news = `Restarted, as the run could not be saved: ${messageOf(error)}`;
    }
    return this.#run;
  }

  #tell(step: number): void {
    const news = this.#news;
    if (!news) return this.#banner.hide();
    const Dismiss = this.#banner.hide;
    if (typeof news === 'string') return this.#banner.show(news.includes(':') ? 'warning' : 'news', news, { Dismiss });
    const { ranAgain, remarks } = news;
    const did = ranAgain ? `Ran the input again, up to step ${step}` : `Kept the world, at step ${step}`;
    this.#banner.show(remarks.length ? 'warning' : 'news', `${[did, ...remarks].join('; ')}.`, {
      ...(!ranAgain && { 'Run the input again': () => this.reload('run again') }),
      Restart: () => this.reload('restart'),
      ...(remarks.length > 0 && { Dismiss }),
    });
  }
}
