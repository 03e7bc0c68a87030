// Makes a starter project.
import { cpSync, existsSync, mkdirSync, readFileSync, readdirSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { UserError, grazeRoot, isPackageFile } from './project.ts';
import { nameStores } from './store-name.ts';

const script = join(grazeRoot, 'scripts/graze.mjs');
const harmless = ['node_modules', '.git', '.gitignore', '.DS_Store', 'Thumbs.db', 'desktop.ini'];

const quoted = (path: string) => (/^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", `'\\''`)}'`);

/** npx looks in this folder and those above it. Where it would not find this copy, it must not be suggested. */
function command(folder = process.cwd()): string {
  const installed = join(folder, 'node_modules/graze/scripts/graze.mjs');
  if (existsSync(installed) && realpathSync(installed) === script) return 'npx graze';
  return dirname(folder) === folder ? `node ${quoted(script)}` : command(dirname(folder));
}

/** Without the type "module", a test in Node could not import game.js. Returns what the user should be told. */
function markAsModule(file: string): string | undefined {
  const isNew = !existsSync(file);
  let manifest: { type?: string; private?: boolean };
  try {
    manifest = isNew
      ? { private: true }
      : (JSON.parse(readFileSync(file, 'utf8').replace(/^\uFEFF/, '')) as typeof manifest);
  } catch (error) {
    throw new UserError(`${file}: ${(error as Error).message}`);
  }
  if (manifest.type === 'module') return undefined;
  if (manifest.type)
    return `package.json keeps its type, "${manifest.type}". To import the game in Node, make that "module".`;
  writeFileSync(file, `${JSON.stringify({ ...manifest, type: 'module' }, null, 2)}\n`);
  return isNew ? undefined : 'Gave package.json the type "module", so that Node can import the game.';
}

export function startProject(folder: string, language: 'cpp' | 'javascript'): void {
  const isInTheWay = (name: string) => !isPackageFile(name) && !harmless.includes(name) && !/^graze.*\.tgz$/.test(name);
  const found = existsSync(folder) && readdirSync(folder).find(isInTheWay);
  if (found) throw new UserError(`${folder} is not empty: it holds ${found}`);

  mkdirSync(folder, { recursive: true });
  const note = language === 'javascript' && markAsModule(join(folder, 'package.json'));
  if (note) console.log(note);
  cpSync(join(grazeRoot, 'starters', language), folder, { recursive: true });
  nameStores(folder);
  if (!existsSync(join(folder, '.gitignore')))
    writeFileSync(join(folder, '.gitignore'), 'build/\nnode_modules/\n*.zip\n');
  const place = relative('', folder) && ` ${quoted(folder)}`;
  console.log(
    `Made a game in ${relative('', folder) || 'this folder'}. To play it as you write it:\n  ${command()} dev${place}`,
  );
}
