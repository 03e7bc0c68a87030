// Tells a game's code from its other files.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isFile } from '../project.ts';

/** Tiled's tile sets end in .tsx too. */
export const isTileSet = (file: string) =>
  /\.tsx$/i.test(file) &&
  isFile(file) &&
  /^[^\w<]*<(\?xml|tileset|!--)/.test(readFileSync(file, 'latin1').replaceAll('\0', ''));

export const isScript = (file: string) => /\.(m?[jt]s|[jt]sx)$/i.test(file) && !isTileSet(file);
export const needsCompiling = (file: string) => !/\.m?js$/i.test(file);
export const builtName = (path: string) => path.replace(/\.(m?ts|[jt]sx)(?=$|[?#])/i, '.js');

/** The path of a game's module. As in TypeScript's imports, game.js may stand for game.ts. */
export function findModule(root: string, path: string): string | undefined {
  return [path, path.replace(/\.js$/, '.ts')].find((each) => isFile(join(root, each)));
}

/** What graze_add_game() writes. Its files lie beside it, so it is neither bundled nor moved. */
export const isCompiledGame = (file: string) => /\btuneWasm\b/.test(readFileSync(file, 'utf8'));
