// The playground's page: web/playground/index.html.
import { make } from '../element/make.ts';
import { CodeEditor } from './code-editor.ts';
import type { ApiTable } from './completion.ts';
import { Desk } from './desk.ts';
import { download } from './download.ts';
import { type Draft, allDrafts, deleteDraft, findDraft, wasLeftRunning } from './drafts.ts';
import { type Example, fetchJson, openExample } from './examples.ts';
import { pack, projectOf, unpack } from './link.ts';
import { type Content, type Project, contentOf, entryOf, mostBytes } from './project.ts';

const part = <Kind extends HTMLElement = HTMLButtonElement>(id: string) => document.getElementById(id) as Kind;
const option = (value: string, words: string) => make('option', { value }, words);

function tell(words: string, isBad = false): void {
  Object.assign(part('status'), { textContent: words, className: isBad ? 'bad' : '' });
}

const guarded =
  <Values extends unknown[]>(work: (...values: Values) => unknown) =>
  (...values: Values) =>
    void (async () => await work(...values))().catch((error: Error) => tell(error.message, true));

class Page {
  readonly #desk = new Desk(part('stage'), {
    changed: () => this.#show(),
    tell,
    problem: (problem) => this.#editor.mark(problem),
  });
  readonly #editor: CodeEditor;
  readonly #projects = part<HTMLSelectElement>('projects');
  readonly #files = part<HTMLSelectElement>('files');
  #path = '';
  #shown: Content | undefined;
  #opening: object | undefined;

  constructor(
    readonly examples: Example[],
    api: ApiTable,
  ) {
    const desk = this.#desk;
    this.#editor = new CodeEditor(part('code'), api, (path, text) => desk.edit(path, (this.#shown = text)));
    const actions: Record<string, () => unknown> = {
      run: () => (tell(''), desk.stage.isRunning ? (desk.stop(), this.#show()) : desk.run()),
      start: () => (tell(''), desk.run()),
      share: () => this.#share(),
      download: () => download(desk.project),
      discard: () => this.#discard(),
      add: () => part('chooser').click(),
      create: () => this.#create(),
      remove: () => this.#remove(),
    };
    for (const [id, act] of Object.entries(actions)) part(id).onclick = guarded(act);
    this.#projects.onchange = () => (location.hash = this.#projects.value);
    this.#files.onchange = () => this.#show(this.#files.value);
    const chooser = part<HTMLInputElement>('chooser');
    chooser.onchange = guarded(() => this.#take([...chooser.files!]).finally(() => (chooser.value = '')));
    addEventListener(
      'hashchange',
      guarded(() => this.open()),
    );
    addEventListener('keydown', (event) => {
      if (!(event.ctrlKey || event.metaKey) || event.key !== 's') return;
      event.preventDefault();
      if (desk.stage.isRunning) guarded(() => desk.run())();
    });
    this.#takeDrops();
  }

  /** Whatever the address names or else, as a link never replaces one, the latest draft. */
  async open(): Promise<void> {
    const opening = (this.#opening = {});
    const fresh = (project: Project, isForeign = false): Draft => ({ project, isForeign, time: 0 });
    const [kind, name = ''] = location.hash.slice(1).split('=');
    let draft: Draft | undefined;
    let trouble = '';
    try {
      if (kind === 'code') {
        const linked = unpack(name);
        draft = fresh(projectOf(linked, await this.#example(linked.example)), true);
      } else if (kind === 'example') {
        draft = fresh((await this.#example(name || 'starter'))!);
      } else if (kind === 'draft') {
        draft = await findDraft(name);
        if (!draft) trouble = 'That draft is not in this browser. To pass a project on, use Share.';
      }
    } catch (error) {
      trouble = (error as Error).message;
    }
    draft ??= (await allDrafts().catch(() => []))[0] ?? fresh((await this.#example('starter'))!);
    if (opening !== this.#opening) return;
    await this.#desk.open(draft);
    this.#editor.forget();
    this.#shown = undefined;
    this.#show(entryOf(draft.project));
    const isStuck = !!draft.id && wasLeftRunning(draft.id);
    tell(
      trouble || (isStuck ? 'This game did not answer when it was last run. Look for a loop that never ends.' : ''),
      true,
    );
    if (!draft.isForeign && !isStuck) await this.#desk.run();
  }

  async #example(id: string | undefined): Promise<Project | undefined> {
    const example = this.examples.find((each) => each.id === id);
    if (id && !example) throw new Error(`There is no example named "${id}".`);
    return example && openExample(example);
  }

  #show(path = this.#path): void {
    const { draft, project, stage } = this.#desk;
    this.#path = project.files.has(path) ? path : ([...project.files.keys()][0] ?? '');
    const content = project.files.get(this.#path) ?? new Uint8Array();
    const isText = (each: string) => +(typeof project.files.get(each) === 'string');
    const paths = [...project.files.keys()].sort((a, b) => isText(b) - isText(a) || a.localeCompare(b));
    this.#files.replaceChildren(...paths.map((each) => option(each, each)));
    this.#files.value = this.#path;
    if (typeof content === 'string' && (content !== this.#shown || this.#editor.path !== this.#path))
      this.#editor.show(this.#path, content);
    this.#shown = content;
    part('code').hidden = typeof content !== 'string';
    part('binary').hidden = typeof content === 'string';
    part('binary').textContent =
      `${this.#path}: ${content.length} bytes. To replace it, drop a file of the same name here.`;
    part('remove').disabled = this.#path === entryOf(project);
    part('discard').hidden = !draft.id;
    part('run').textContent = stage.isRunning ? 'Stop' : 'Run';
    part('waiting').hidden = stage.isRunning;
    part('foreign').hidden = !draft.isForeign;
    if (draft.id) history.replaceState(null, '', `#draft=${draft.id}`);
    guarded(() => this.#listProjects())();
  }

  async #listProjects(): Promise<void> {
    const drafts = await allDrafts().catch(() => []);
    const { draft } = this.#desk;
    const when = (time: number) => new Date(time).toLocaleString(undefined, { dateStyle: 'short', timeStyle: 'short' });
    const group = (label: string, options: HTMLElement[]) =>
      options.length ? [make('optgroup', { label }, ...options)] : [];
    const current = draft.id
      ? `draft=${draft.id}`
      : draft.isForeign
        ? location.hash.slice(1)
        : `example=${draft.project.example}`;
    this.#projects.replaceChildren(
      ...group('From a link', !draft.id && draft.isForeign ? [option(current, draft.project.name)] : []),
      ...group(
        'Your drafts',
        drafts.map(({ id, project, time }) => option(`draft=${id}`, `${project.name}, ${when(time)}`)),
      ),
      ...group(
        'Examples',
        this.examples.map(({ id, name }) => option(`example=${id}`, name)),
      ),
    );
    this.#projects.value = current;
  }

  /** Over the frame too, which would otherwise get them. */
  #takeDrops(): void {
    const cover = part('drop');
    const hasFiles = (event: DragEvent) => !!event.dataTransfer?.types.includes('Files');
    addEventListener('dragover', (event) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      cover.hidden = false;
    });
    cover.ondragleave = () => (cover.hidden = true);
    addEventListener('drop', (event) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      cover.hidden = true;
      guarded(() => this.#take([...event.dataTransfer!.files]))();
    });
  }

  async #take(files: File[]): Promise<void> {
    if (files.reduce((sum, { size }) => sum + size, 0) > mostBytes)
      throw new Error(`A project may have ${mostBytes >> 20} MiB.`);
    const read = (file: File) =>
      file.arrayBuffer().catch(() => {
        throw new Error(`${file.name} cannot be read. If it is a folder, drop the files in it.`);
      });
    const contents = await Promise.all(
      files.map(async (file): Promise<[string, Content]> => [
        file.name,
        contentOf(file.name, new Uint8Array(await read(file))),
      ]),
    );
    const { project } = this.#desk;
    const edited = contents.filter(
      ([path, content]) => /\.[jt]s$/.test(path) && project.files.has(path) && project.files.get(path) !== content,
    );
    if (edited.length && !confirm(`Replace the code in ${edited.map(([path]) => path).join(', ')}?`)) return;
    this.#desk.put(contents);
    tell(`Took ${files.map(({ name }) => name).join(', ')}.`);
  }

  #create(): void {
    const path = prompt('The name of the new file', 'enemies.js');
    if (!path) return;
    if (!this.#desk.project.files.has(path)) this.#desk.put([[path, '']]);
    this.#show(path);
  }

  #remove(): void {
    if (!confirm(`Delete ${this.#path}?`)) return;
    this.#desk.project.files.delete(this.#path);
    this.#desk.note();
    this.#show(entryOf(this.#desk.project));
  }

  async #discard(): Promise<void> {
    const { id, project } = this.#desk.draft;
    if (!confirm(`Delete this draft of ${project.name}?`)) return;
    await deleteDraft(id!);
    location.hash = `example=${project.example ?? 'starter'}`;
  }

  async #share(): Promise<void> {
    const { project } = this.#desk;
    const link = `${location.href.replace(/#.*/, '')}#code=${pack(project, await this.#example(project.example))}`;
    const field = make('input', { readonly: '', value: link, 'aria-label': 'The link' });
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    tell(copied ? 'This link, which holds the code, is on the clipboard: ' : 'This link holds the code: ');
    part('status').append(field);
    field.select();
  }
}

export const openPlayground = guarded(async () => {
  const [examples, api] = await Promise.all([fetchJson<Example[]>('examples.json'), fetchJson<ApiTable>('api.json')]);
  await new Page(examples, api).open();
});
