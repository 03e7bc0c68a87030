// Writes the site into dist/: a front page, the manual, the playground, and for each game or example a page to play it,
// one to tune it and a zip to embed it.
import { execFileSync } from 'node:child_process';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join, posix } from 'node:path';
import { zipSync } from 'fflate';
import { writeManual } from './lib/manual.mjs';
import { examplePage, frontPage } from './lib/pages.mjs';
import { writePlayground } from './lib/playground.mjs';

/** The main file first, and last those that the example imports from outside its folder. */
function readSources(folder, main) {
  const read = (file) => ({ file, text: readFileSync(join(folder, file), 'utf8') });
  const own = readdirSync(folder)
    .filter((file) => /\.(js|ts|cpp|h)$/.test(file))
    .sort((a, b) => (b === main) - (a === main))
    .map(read);
  const shared = new Set(own.flatMap(({ text }) => text.match(/(?<= from ')\.\.\/[^']+/g) ?? []));
  return [...own, ...[...shared].map(read)];
}

function languageOf(folder, name) {
  const mainFiles = { 'C++': `${name.replaceAll('-', '_')}.cpp`, TypeScript: 'game.ts', JavaScript: 'game.js' };
  const found = Object.entries(mainFiles).find(([, main]) => existsSync(join(folder, main)));
  if (!found) throw new Error(`${folder} has none of ${Object.values(mainFiles).join(', ')}`);
  return found;
}

function readExamples(parent) {
  return readdirSync(parent)
    .filter((name) => existsSync(join(parent, name, 'example.json')))
    .map((name) => {
      const folder = join(parent, name);
      const [language, main] = languageOf(folder, name);
      const sources = readSources(folder, main);
      const about = JSON.parse(readFileSync(join(folder, 'example.json'), 'utf8'));
      return { ...about, name, folder, language, sources, hasPoster: existsSync(join(folder, 'poster.png')) };
    });
}

/** What another site needs of dist/ to play an example, as far as that has been built. */
function filesToCopy({ name, language, sources, players }) {
  const folder = `examples/${name}`;
  const runtime = language === 'C++' ? ['graze-element.js'] : ['graze.js', 'graze.wasm', 'graze-importer.wasm'];
  const own = readdirSync(join('dist', folder), { recursive: true }).filter(
    (file) => !/^(graze-|example\.json|poster\.png)|\.(html|zip)$|-tune\.wasm$/.test(file),
  );
  const shared = sources.map(({ file }) => file).filter((file) => file.startsWith('../'));
  return [
    ...runtime,
    ...(players ? ['graze-online.js'] : []),
    'graze-notices.txt',
    ...[...own.sort(), ...shared].map((file) => posix.join(folder, file)),
  ].filter((file) => statSync(join('dist', file), { throwIfNoEntry: false })?.isFile());
}

const examples = ['cpp/examples', 'web/examples'].flatMap(readExamples);
examples.sort((a, b) => a.order - b.order);

for (const file of readdirSync('web/site')) copyFileSync(join('web/site', file), join('dist', file));
writeFileSync('dist/index.html', frontPage(examples));
for (const example of examples) {
  const output = join('dist/examples', example.name);
  mkdirSync(output, { recursive: true });
  if (example.hasPoster) copyFileSync(join(example.folder, 'poster.png'), join(output, 'poster.png'));
  const files = filesToCopy(example);
  const contents = Object.fromEntries(files.map((file) => [file, readFileSync(join('dist', file))]));
  writeFileSync(join(output, `${example.name}.zip`), zipSync(contents));
  writeFileSync(join(output, 'index.html'), examplePage({ ...example, files }, { tune: false }));
  writeFileSync(join(output, 'tune.html'), examplePage({ ...example, files }, { tune: true }));
}
writePlayground(examples);
await writeManual();

// Graze is in no registry, so the site offers the package itself.
const [{ filename }] = JSON.parse(
  execFileSync('npm', ['pack', '--ignore-scripts', '--json', '--pack-destination', 'build']),
);
renameSync(join('build', filename), 'dist/package.tgz');
