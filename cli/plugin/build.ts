// Builds each game that a page names, as a module at the same place, with its files beside it.
import { readFileSync } from 'node:fs';
import { dirname, join, posix, relative, resolve } from 'node:path';
import { type Plugin, type ResolvedConfig, normalizePath } from 'vite';
import { type Edit, edited, gamesOf, pathFrom } from '../pages.ts';
import { filesUnder, isFile, isPage } from '../project.ts';
import { builtName, findModule, isCompiledGame, isTileSet } from './scripts.ts';

const gameFile =
  /\.(png|jpe?g|webp|avif|gif|wav|ogg|opus|mp3|m4a|aac|flac|webm|ase|aseprite|tm[xj]|tsj|t[xj]|world|tiled-project|ldtkl?|fnt)$/i;
const gameData = /"(frames|textures|tilewidth|layerInstances|params|movers|boxes)"\s*:|<(map|tileset|font)\b/;

/** In somebody's own project the game's folder may hold anything, so only what a game could load is published. */
const isLoadable = (file: string) =>
  gameFile.test(file) || isTileSet(file) || (/\.(json|xml)$/i.test(file) && gameData.test(readFileSync(file, 'utf8')));

/** A game in TypeScript is built as JavaScript. */
export function withBuiltGames(html: string, page: string, root: string): string {
  const renamed = gamesOf(html).filter(
    ({ attributes: { src } }) => builtName(src!) !== src && findModule(root, pathFrom(page, src!) ?? ''),
  );
  return edited(
    html,
    renamed.map((tag): Edit => [tag, 'src', builtName(tag.attributes.src!)]),
  );
}

export function buildGames(games: string[], otherPages: string[] | undefined): Plugin {
  let config: ResolvedConfig;
  const folders = new Set<string>();

  return {
    name: 'graze:build',
    apply: 'build',
    applyToEnvironment: ({ config }) => config.consumer === 'client',
    configResolved: (given) => void (config = given),
    buildStart({ input }) {
      const { root, publicDir } = config;
      const inputs = Object.values(input).map((file) => normalizePath(relative(root, resolve(root, file))));
      const named = [...new Set([...inputs.filter(isPage), ...(otherPages ?? [])])].flatMap((page) =>
        gamesOf(readFileSync(join(root, page), 'utf8')).map(({ attributes }) => pathFrom(page, attributes.src!)),
      );
      for (const asked of new Set([...games, ...named.filter((path) => path !== undefined)])) {
        const path = findModule(root, asked);
        if (!path && !(publicDir && isFile(join(publicDir, asked)))) this.error(`${asked}: there is no such file`);
        if (!path || isCompiledGame(join(root, path))) continue;
        this.emitFile({ type: 'chunk', id: join(root, path), fileName: builtName(path), preserveSignature: 'strict' });
        folders.add(posix.dirname(path));
      }
    },
    transformIndexHtml: (html, { path }) => withBuiltGames(html, path.slice(1), config.root),
    generateBundle(_, bundle) {
      if (otherPages) return;
      const { root, publicDir, build } = config;
      const elsewhere = [publicDir, resolve(root, build.outDir)]
        .filter(Boolean)
        .map((folder) => `${normalizePath(folder)}/`);
      const files = new Set([...folders].flatMap((folder) => [...filesUnder(join(root, folder)).values()]));
      if (folders.size && isFile(join(root, 'tuning.json'))) files.add(join(root, 'tuning.json'));
      for (const file of files) {
        const fileName = normalizePath(relative(root, file));
        if (
          fileName in bundle ||
          elsewhere.some((folder) => `${normalizePath(dirname(file))}/`.startsWith(folder)) ||
          !isLoadable(file)
        )
          continue;
        this.emitFile({ type: 'asset', fileName, source: readFileSync(file) });
      }
    },
  };
}
