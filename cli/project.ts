// A game's project: a folder with an index.html, or one with a CMakeLists.txt that calls graze_add_game.
import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export class UserError extends Error {}

/** This runs from dist/tools. */
export const grazeRoot = resolve(fileURLToPath(import.meta.url), '../../..');

/** Each by its path in a site, with its place on disk. */
export type Files = Map<string, string>;

export interface Project {
  folder: string;
  name: string;
  isCompiled: boolean;
}

/** A package manager's own, at the top of a project. */
export const isPackageFile = (path: string) =>
  /^(package(-lock)?\.json|yarn\.lock|pnpm-lock\.yaml|bun\.lockb?)$/.test(path);

/** What is neither served nor packed. */
export const isPrivate = (path: string) =>
  isPackageFile(path) ||
  /(^|\/)(\.|node_modules(\/|$))|^(build(\/|$)|[^/]*\.(zip|tgz)$|vite\.config\.\w+$|[jt]sconfig[\w.]*\.json$)/.test(
    path,
  );

export const isPage = (path: string) => /\.html?$/i.test(path);
export const isCompiled = (folder: string) => existsSync(join(folder, 'CMakeLists.txt'));
export const isFile = (file: string) => !file.includes('\0') && existsSync(file) && statSync(file).isFile();

export function filesUnder(folder: string, prefix = ''): Files {
  const found = readdirSync(join(folder, prefix)).flatMap((name): [string, string][] => {
    const path = prefix + name;
    if (isPrivate(path)) return [];
    const file = join(folder, path);
    const kind = statSync(file, { throwIfNoEntry: false });
    return kind?.isDirectory() ? [...filesUnder(folder, `${path}/`)] : kind?.isFile() ? [[path, file]] : [];
  });
  return new Map(found);
}

/** What a page finds beside it without having a copy. */
export function runtimeFiles(): Files {
  const dist = join(grazeRoot, 'dist');
  if (!existsSync(join(dist, 'graze.wasm')))
    throw new UserError(`Graze is not built: run ${grazeRoot}/scripts/build package`);
  const names = readdirSync(dist).filter((name) => /^graze(?!-element)[\w-]*\.(js|js\.map|wasm|txt)$/.test(name));
  return new Map(names.map((name) => [name, join(dist, name)]));
}

export function openProject(given = '.'): Project {
  const folder = resolve(given);
  if (!isCompiled(folder) && !existsSync(join(folder, 'index.html')))
    throw new UserError(`${folder} has neither index.html nor CMakeLists.txt`);
  return { folder: realpathSync(folder), name: basename(folder), isCompiled: isCompiled(folder) };
}
