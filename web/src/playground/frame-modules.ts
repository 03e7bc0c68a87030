// Runs a project's modules without a server. Sucrase keeps each line where it was, so errors need no source map.
import { parser } from '@lezer/javascript';
import { transform } from 'sucrase';
import { type Problem, SourceError, excerptOf, messageOf, placesIn } from '../dev/problem.ts';
import { type Project, isScript } from './project.ts';

type Exports = Record<string, unknown>;
type Body = (exports: Exports, require: (name: string) => unknown, meta: { url: string }) => Promise<void>;

export const origin = 'project://files/';
export const pathOf = (url: URL) => decodeURIComponent(url.pathname.slice(1));
const urlOf = (path: string) => origin + encodeURI(path);

function problemAt({ files }: Project, file: string, message: string, line: number, column?: number): Problem {
  const text = files.get(file);
  return { message, file, line, column, excerpt: typeof text === 'string' ? excerptOf(text, line, column) : undefined };
}

export function explain(project: Project, error: unknown): Problem {
  if (error instanceof SourceError) return error.problem;
  const place = placesIn((error as Error | undefined)?.stack ?? '').find(({ url }) => url.startsWith(origin));
  return place
    ? problemAt(project, pathOf(new URL(place.url)), messageOf(error), place.line)
    : { message: messageOf(error) };
}

/** Sucrase blames an arrow for any mistake in its function, so the editor's parser is asked too. */
function syntaxProblem(project: Project, path: string, text: string, error: Error & { pos?: number }): Problem {
  const cursor = parser
    .configure({ dialect: path.endsWith('.ts') ? 'ts' : '' })
    .parse(text)
    .cursor();
  while (!cursor.type.isError && cursor.next());
  const isLater = cursor.type.isError && cursor.from > (error.pos ?? 0);
  const lines = text.slice(0, isLater ? cursor.from : error.pos).split('\n');
  const message = isLater ? 'Unexpected token' : error.message.replace(/ \(\d+:\d+\)$/, '');
  return problemAt(project, path, message, lines.length, lines.at(-1)!.length + 1);
}

function toScript(project: Project, path: string, text: string): string {
  try {
    return transform(text, {
      transforms: path.endsWith('.ts') ? ['typescript', 'imports'] : ['imports'],
      disableESTransforms: true,
    }).code;
  } catch (error) {
    throw new SourceError(syntaxProblem(project, path, text, error as Error));
  }
}

/** A script element, unlike eval, says on which line it does not parse. */
function compile(project: Project, path: string, code: string): Body {
  const script = document.createElement('script') as HTMLScriptElement & { body?: Body };
  script.text = `document.currentScript.body = async (exports, require, importMeta) => {${code.replaceAll('import.meta', 'importMeta')}\n};\n//# sourceURL=${urlOf(path)}`;
  let problem: Problem = { message: 'it cannot be read', file: path };
  const note = (event: ErrorEvent) => {
    event.preventDefault();
    problem = problemAt(project, path, messageOf(event.error ?? event.message), event.lineno);
  };
  addEventListener('error', note);
  document.head.appendChild(script).remove();
  removeEventListener('error', note);
  if (!script.body) throw new SourceError(problem);
  return script.body;
}

/** `graze` is what that name gives. */
export function runProject(project: Project, entry: string, graze: Exports): Promise<unknown> {
  const modules = new Map<string, unknown>([['graze', graze]]);

  function resolve(name: string, from: string): string {
    if (name === 'graze') return name;
    const path = /^\.{0,2}\//.test(name) ? pathOf(new URL(name, urlOf(from))) : '';
    const found = [path, path.replace(/(\.js)?$/, '.ts'), `${path}.js`].find((each) => path && project.files.has(each));
    if (found) return found;
    const line =
      String(project.files.get(from))
        .split('\n')
        .findIndex((text) => text.includes(name)) + 1;
    throw new SourceError(
      problemAt(project, from, path ? `there is no file ${path}` : `packages such as "${name}" need graze dev`, line),
    );
  }

  async function run(path: string): Promise<unknown> {
    if (modules.has(path)) return modules.get(path);
    const exports: Exports = Object.defineProperty({}, '__esModule', { value: true });
    modules.set(path, exports);
    const text = project.files.get(path);
    if (text === undefined) throw new SourceError({ message: 'there is no such file', file: path });
    if (path.endsWith('.json')) return (exports.default = JSON.parse(String(text)) as unknown);
    if (!isScript(path)) return (exports.default = urlOf(path));
    if (typeof text !== 'string') throw new SourceError({ message: 'it is not UTF-8 text', file: path });
    const code = toScript(project, path, text);
    const body = compile(project, path, code);
    for (const [, , name] of code.matchAll(/\brequire\((['"])(.+?)\1\)/g)) await run(resolve(name, path));
    await body(exports, (name) => modules.get(resolve(name, path)), { url: urlOf(path) });
    return exports;
  }

  return run(entry);
}
