// From the errors of Vite, a compiler or a page to places in a project's source.
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { type Problem, excerptOf, wordsFor } from '../../web/src/dev/problem.ts';
import { isFile } from '../project.ts';

interface ViteError {
  message?: string;
  id?: string;
  loc?: { file?: string; line: number; column: number };
  errors?: ViteError[];
}

export function problemAt(root: string, file: string, message: string, line?: number, column?: number): Problem {
  const excerpt = line && isFile(file) ? excerptOf(readFileSync(file, 'utf8'), line, column) : undefined;
  return { message, file: relative(root, file), line, column, excerpt };
}

/** `file` is the one that was being read, for an error that does not say. */
export function problemOf(error: unknown, root: string, file?: string): Problem {
  const first = (error as ViteError).errors?.[0] ?? (error as ViteError);
  const { loc, id } = first;
  const text = stripVTControlCharacters(first.message ?? String(error));
  // Its first words, without the codes and pictures that come with them.
  const message = text
    .replace(/^((Parse failure|Transform failed|Parse failed)\b.*\n|Parse failure: |\[[\w:-]+\]:? |Error: |\s)*/, '')
    .split('\n')[0]
    .replace(/^Failed to parse source for import analysis.*/, 'This is not valid JavaScript');
  const place = [loc?.file, id, (error as ViteError).id, file]
    .map((each) => each?.replace(/\?.*/, ''))
    .find((each) => each && isFile(each));
  return place ? problemAt(root, place, message, loc?.line, loc && loc.column + 1) : { message };
}

/** A page's words must not be able to steer the terminal. */
export const forTerminal = (problem: Problem) => `\n${wordsFor(problem).replace(/[^\P{Cc}\n\t]/gu, '')}\n`;
