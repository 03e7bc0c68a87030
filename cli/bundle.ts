// Builds a JavaScript or TypeScript project into a site: its modules bundled, and its other files as they are.
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { type Rolldown, build, normalizePath } from 'vite';
import { wordsFor } from '../web/src/dev/problem.ts';
import { isRuntimeScript, modulesOf } from './pages.ts';
import { withBuiltGames } from './plugin/build.ts';
import { problemOf } from './plugin/problems.ts';
import { isScript, needsCompiling } from './plugin/scripts.ts';
import { UserError, filesUnder, isPage, runtimeFiles } from './project.ts';
import { settingsFor } from './settings.ts';

const nothing = '\0graze:nothing';

export async function bundleSite(folder: string): Promise<Map<string, Buffer>> {
  const files = filesUnder(folder);
  const pages = [...files].filter(([path]) => isPage(path));
  // A page with no modules of its own stays as it was written.
  const withModules = pages.filter(([, file]) => !modulesOf(readFileSync(file, 'utf8')).every(isRuntimeScript));
  const settings = await settingsFor(
    folder,
    'build',
    { pages: pages.map(([path]) => path) },
    {
      base: './',
      logLevel: 'silent',
      plugins: [
        {
          name: 'graze:nothing',
          resolveId: (id) => (id === nothing ? id : null),
          load: (id) => (id === nothing ? '' : null),
        },
      ],
      build: {
        write: false,
        // Names stay as they were in development, and a player's stack trace can be read.
        minify: false,
        target: 'es2022',
        assetsDir: '',
        modulePreload: false,
        rolldownOptions: { input: [nothing, ...withModules.map(([, file]) => file)] },
      },
    },
  );
  const { output } = (await build(settings).catch((error: unknown) => {
    throw new UserError(`The game did not build.\n${wordsFor(problemOf(error, folder))}`);
  })) as Rolldown.RolldownOutput;

  const chunks = output.filter((each) => each.type === 'chunk');
  const bundled = new Set(
    chunks.flatMap(({ moduleIds }) => moduleIds.map((id) => normalizePath(relative(folder, id)))),
  );
  const publicPrefix = settings.publicDir
    ? `${normalizePath(relative(folder, `${folder}/${settings.publicDir}`))}/`
    : undefined;
  const site = new Map<string, Buffer>();
  for (const [path, file] of [...runtimeFiles(), ...files]) {
    if (publicPrefix && path.startsWith(publicPrefix)) site.set(path.slice(publicPrefix.length), readFileSync(file));
    else if (isPage(path))
      site.set(path, Buffer.from(withBuiltGames(readFileSync(file, 'latin1'), path, folder), 'latin1'));
    else if (!isScript(file) || !(bundled.has(path) || needsCompiling(file))) site.set(path, readFileSync(file));
  }
  for (const each of output) {
    if (each.type === 'asset') site.set(each.fileName, Buffer.from(each.source));
    else if (each.facadeModuleId !== nothing) site.set(each.fileName, Buffer.from(each.code));
  }
  return site;
}
