// Gives a game a name to keep its players' values and saves under. Without one they go by its address, which a host such
// as itch.io changes with every upload.
import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type Edit, type Tag, edited, gamesOf } from './pages.ts';
import { UserError, filesUnder, isCompiled, isPage } from './project.ts';

const cmakeCall = /^\s*graze_add_game\s*\((?:"(?:\\.|[^"\\])*"|#.*\n|[^)"#])*/im;

// Games of many makers share one origin there.
function uniqueName(folder: string): string {
  const words = basename(folder)
    .toLowerCase()
    .match(/[a-z0-9]+/g) ?? ['game'];
  return [...words, randomBytes(4).toString('hex')].join('-');
}

/** Latin-1 leaves every other byte as it is. Returns whether the file was changed. */
function change(file: string, edit: (text: string) => string): boolean {
  const before = readFileSync(file, 'latin1');
  const after = edit(before);
  if (after !== before) writeFileSync(file, after, 'latin1');
  return after !== before;
}

/** Writes a name into the project's own files wherever one is missing, and returns those files. */
export function nameStores(folder: string): string[] {
  if (isCompiled(folder)) {
    const isNamed = (call: string) => /\sSTORE\s/.test(call.replace(/"(?:\\.|[^"\\])*"|#.*/g, '""'));
    const name = (call: string) => (isNamed(call) ? call : `${call} STORE ${uniqueName(folder)}`);
    return change(join(folder, 'CMakeLists.txt'), (text) => text.replace(cmakeCall, name)) ? ['CMakeLists.txt'] : [];
  }
  const pages = [...filesUnder(folder)].filter(([path]) => isPage(path));
  // Pages that show one game share its name.
  const names = new Map<string, string>();
  const gameOf = (path: string, tag: Tag) => join(path, '..', tag.attributes.src!);
  for (const [path, file] of pages) {
    for (const tag of gamesOf(readFileSync(file, 'latin1')))
      if (tag.attributes.store) names.set(gameOf(path, tag), tag.attributes.store);
  }
  const name = (path: string, tag: Tag): Edit => {
    const game = gameOf(path, tag);
    if (!names.has(game)) names.set(game, uniqueName(folder));
    return [tag, 'store', names.get(game)!];
  };
  const nameless = (html: string) => gamesOf(html).filter(({ attributes }) => attributes.store === undefined);
  return pages
    .filter(([path, file]) =>
      change(file, (html) =>
        edited(
          html,
          nameless(html).map((tag) => name(path, tag)),
        ),
      ),
    )
    .map(([path]) => path);
}

/** For the cases that nameStores() cannot mend. It takes the site's files. */
export function checkStoresAreNamed(files: Map<string, Buffer>): void {
  const texts = [...files]
    .filter(([path]) => /\.(html?|m?js)$/i.test(path) && !/^graze[\w-]*\.js$/.test(path))
    .map(([path, bytes]) => [path, String(bytes)]);
  for (const [path, text] of texts.filter(([path]) => isPage(path))) {
    if (gamesOf(text).some(({ attributes }) => !attributes.store))
      throw new UserError(
        `${path}: <graze-game> has an empty store. Give it a name: in C++, with STORE in graze_add_game`,
      );
  }
  const has = (pattern: RegExp) => texts.some(([, text]) => pattern.test(text));
  if (has(/\bcreateGame\s*\(/) && has(/\.(store|save)\s*\(\s*[^\s)]/) && !has(/\bstore\s*[:,}=]/))
    throw new UserError(
      "Players would lose what they keep at each upload. Give createGame a store: 'a-name-of-its-own'",
    );
}
