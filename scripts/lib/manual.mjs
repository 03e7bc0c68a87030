// Writes dist/manual with TypeDoc: the pages of docs/, and a reference from the type declarations.
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync, cpSync } from 'node:fs';
import { posix } from 'node:path';
import { Application } from 'typedoc';
import { fragmentFor } from './playground.mjs';
import { gameOf } from './samples.mjs';

const staged = 'build/manual';
// TypeDoc leaves a link to another site alone, which these become once the pages' depths are known.
const siteRoot = 'https://site.invalid/';

/** TypeDoc takes titles from front matter, and would copy an example's source as a bare file. */
function stage(path) {
  const text = readFileSync(path, 'utf8')
    .replace(/\]\((?:\.\.\/)?(?:web|cpp)\/examples\/([\w-]+)\/[^)]*\)/g, `](${siteRoot}examples/$1/)`)
    .replace(/^```js\n([^]*?)^```$/gm, (block, sample) => {
      const game = gameOf(sample);
      return game
        ? `${block}\n\n[Open in the playground](${siteRoot}playground/${fragmentFor(game.code, game.example)})`
        : block;
    });
  const title = /^# (.*)/m.exec(text)[1];
  writeFileSync(
    `${staged}/${path}`,
    path === 'README.md' ? text : `---\ntitle: ${JSON.stringify(title)}\n---\n\n${text}`,
  );
  return `${staged}/${path}`;
}

/** In the order of the README's table. */
function pagesInOrder() {
  const listed = readFileSync('README.md', 'utf8')
    .split('## The manual')[1]
    .match(/(?<=\()[\w/-]+\.md(?=\))/g);
  return [
    ...new Set([
      ...listed,
      ...readdirSync('docs')
        .filter((name) => name.endsWith('.md'))
        .map((name) => `docs/${name}`),
    ]),
  ];
}

export async function writeManual() {
  rmSync(staged, { recursive: true, force: true });
  mkdirSync(`${staged}/docs`, { recursive: true });
  cpSync('docs/images', `${staged}/docs/images`, { recursive: true });
  writeFileSync(
    `${staged}/graze.d.ts`,
    readFileSync('dist/graze.d.ts', 'utf8').replace(/^declare module ['"]react[^]*/m, ''),
  );
  writeFileSync(
    `${staged}/tsconfig.json`,
    JSON.stringify({
      compilerOptions: { strict: true, target: 'es2022', types: [], skipLibCheck: true },
      files: ['graze.d.ts'],
    }),
  );
  const app = await Application.bootstrap({
    name: 'Graze manual',
    entryPoints: [`${staged}/graze.d.ts`],
    tsconfig: `${staged}/tsconfig.json`,
    readme: stage('README.md'),
    projectDocuments: pagesInOrder().map(stage),
    out: 'dist/manual',
    sort: ['documents-first', 'source-order'],
    searchInDocuments: true,
    searchInComments: true,
    excludeExternals: true,
    externalPattern: ['**/node_modules/**'],
    disableSources: true,
    hideGenerator: true,
    headings: { readme: false, document: false },
    highlightLanguages: ['js', 'ts', 'tsx', 'cpp', 'cmake', 'html', 'css', 'json', 'sh', 'vue', 'glsl'],
    navigationLinks: { Games: siteRoot, Playground: `${siteRoot}playground/` },
    favicon: 'web/site/icon.svg',
    customCss: 'web/manual.css',
    markdownLinkExternal: false,
    validation: { notExported: false },
    logLevel: 'Warn',
  });
  app.renderer.on('endPage', (page) => {
    page.contents = page.contents.replaceAll(siteRoot, `${posix.relative(posix.dirname(`manual/${page.url}`), '.')}/`);
  });
  await app.generateDocs(await app.convert(), 'dist/manual');
  if (app.logger.hasErrors() || app.logger.hasWarnings()) throw new Error('The manual did not build cleanly');
}
