// Builds a C++ game.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { Problem } from '../web/src/dev/problem.ts';
import { problemAt } from './plugin/problems.ts';
import { type Files, filesUnder, grazeRoot } from './project.ts';

function problemIn(output: string, folder: string): Problem {
  const [, file, line, column, message] = /^(.+?):(\d+):(\d+): (?:fatal )?error: (.*)/m.exec(output) ?? [];
  // The compiler runs in the build folder.
  if (file) return problemAt(folder, resolve(folder, 'build', file), message, +line, +column);
  const [, list, at, words] = /^CMake Error at (.+?):(\d+).*\n\s*(.*)/m.exec(output) ?? [];
  if (list) return problemAt(folder, resolve(folder, list), words, +at);
  return { message: `The game did not build: ${/^.*\berror: .*/m.exec(output)?.[0] ?? 'see the terminal'}` };
}

/** Gives the folder that graze_add_game filled, with the game's page as its index; or else the first error. */
export async function compile(folder: string): Promise<Files | Problem> {
  const compiler = spawn(join(grazeRoot, 'cli/compile'), [folder], { stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  for (const name of ['stdout', 'stderr'] as const) {
    compiler[name].setEncoding('utf8').on('data', (text: string) => {
      process[name].write(text);
      output += text;
    });
  }
  const [status] = (await once(compiler, 'close')) as [number];
  if (status !== 0) return problemIn(stripVTControlCharacters(output), folder);
  const sites = readFileSync(join(folder, 'build/graze-sites.txt'), 'utf8').split('\n').filter(Boolean);
  if (sites.length !== 1) return { message: `CMakeLists.txt must call graze_add_game once, not ${sites.length} times` };
  const [page] = sites;
  return new Map([...[...filesUnder(resolve(page, '..'))].filter(([, file]) => file !== page), ['index.html', page]]);
}
