// The CodeMirror editor, with a history of its own for each file.
import { indentWithTab } from '@codemirror/commands';
import { javascript, javascriptLanguage } from '@codemirror/lang-javascript';
import { setDiagnostics } from '@codemirror/lint';
import { EditorState } from '@codemirror/state';
import { oneDark } from '@codemirror/theme-one-dark';
import { keymap } from '@codemirror/view';
import { EditorView, basicSetup } from 'codemirror';
import type { Problem } from '../dev/problem.ts';
import { type ApiTable, completeGraze } from './completion.ts';
import { isScript } from './project.ts';

export class CodeEditor {
  readonly #view: EditorView;
  readonly #states = new Map<string, EditorState>();
  #path = '';

  constructor(
    parent: HTMLElement,
    readonly api: ApiTable,
    readonly onChange: (path: string, text: string) => void,
  ) {
    this.#view = new EditorView({ parent });
  }

  get path(): string {
    return this.#path;
  }

  show(path: string, text: string): void {
    this.#states.set(this.#path, this.#view.state);
    this.#path = path;
    const kept = this.#states.get(path);
    this.#view.setState(kept?.doc.toString() === text ? kept : this.#stateOf(path, text));
  }

  /** For another project. */
  forget(): void {
    this.#states.clear();
    this.#path = '';
  }

  mark(problem: Problem | undefined): void {
    const { state } = this.#view;
    const isHere =
      problem?.file === this.#path &&
      Number.isInteger(problem.line) &&
      problem.line! >= 1 &&
      problem.line! <= state.doc.lines;
    const { from, to } = state.doc.line(isHere ? problem.line! : 1);
    this.#view.dispatch(
      setDiagnostics(state, isHere ? [{ from, to, severity: 'error', message: problem.message }] : []),
    );
  }

  #stateOf(path: string, doc: string): EditorState {
    const code = [
      javascript({ typescript: path.endsWith('.ts') }),
      javascriptLanguage.data.of({ autocomplete: completeGraze(this.api) }),
    ];
    return EditorState.create({
      doc,
      extensions: [
        basicSetup,
        oneDark,
        EditorView.lineWrapping,
        keymap.of([indentWithTab]),
        isScript(path) ? code : [],
        EditorView.contentAttributes.of({ 'aria-label': `${path}. Escape, then Tab, leaves the editor.` }),
        // The page takes dropped files into the project.
        EditorView.domEventHandlers({ drop: (event) => !!event.dataTransfer?.files.length }),
        EditorView.updateListener.of((update) => update.docChanged && this.onChange(path, update.state.doc.toString())),
      ],
    });
  }
}
