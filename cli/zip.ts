// Packs a project as a zip with index.html at its top, which is what itch.io and other static hosts take.
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { zipSync } from 'fflate';
import { wordsFor } from '../web/src/dev/problem.ts';
import { bundleSite } from './bundle.ts';
import { compile } from './compiler.ts';
import { type Edit, edited, tagsOf } from './pages.ts';
import { type Project, UserError, isPage } from './project.ts';
import { checkStoresAreNamed, nameStores } from './store-name.ts';

const isOverlay = (path: string) => /^(graze-tune\.js(\.map)?|[^/]*-tune\.wasm)$/.test(path);

/** Keeps ?tune from asking for an overlay that is not there. Latin-1 leaves every other byte as it is. */
function withoutTuning(path: string, page: Buffer): Buffer {
  const html = page.toString('latin1');
  const games = tagsOf(html, 'graze-game');
  if (games.some(({ attributes: { tune } }) => tune !== undefined && tune !== 'false'))
    throw new UserError(`${path} has the attribute tune: remove it, or pack the overlay with --tune`);
  const edits = games.filter(({ attributes }) => 'standalone' in attributes).map((tag): Edit => [tag, 'tune', 'false']);
  return Buffer.from(edited(html, edits), 'latin1');
}

async function compiledSite(folder: string): Promise<Map<string, Buffer>> {
  const built = await compile(folder);
  if (!(built instanceof Map)) throw new UserError(`The game did not build.\n${wordsFor(built)}`);
  return new Map([...built].map(([path, file]) => [path, readFileSync(file)]));
}

export async function writeZip(
  { folder, name, isCompiled }: Project,
  given: string | undefined,
  tune: boolean,
): Promise<void> {
  const output = resolve(given ?? join(folder, `${name}.zip`));
  for (const path of nameStores(folder)) {
    console.log(`Gave the game a store name in ${path}. Keep it, so that players' saves outlast each upload.`);
  }
  const files = await (isCompiled ? compiledSite(folder) : bundleSite(folder));
  for (const [path, bytes] of files) {
    if (join(folder, path) === output || (!tune && isOverlay(path))) files.delete(path);
    else if (!tune && isPage(path)) files.set(path, withoutTuning(path, bytes));
  }
  checkStoresAreNamed(files);
  const zip = zipSync(Object.fromEntries(files), { level: 9 });
  writeFileSync(output, zip);
  console.log(
    `Wrote ${output}: ${files.size} files, ${Math.round(zip.length / 1000)} KB, ${tune ? 'with' : 'without'} the tuning overlay`,
  );
}
