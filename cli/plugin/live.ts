// Serves games to the client in web/src/dev, and tells it of each save.
import { existsSync, readFileSync, statSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join, posix, relative } from 'node:path';
import { type Plugin, type ViteDevServer, normalizePath } from 'vite';
import { type Change, type GameModules, changeEvent, routes } from '../../web/src/dev/protocol.ts';
import { gamesOf, pathFrom } from '../pages.ts';
import { grazeRoot, isFile, isPage } from '../project.ts';
import type { CompiledSite } from './compiled-site.ts';
import { GameModuleServer } from './game-modules.ts';
import { bodyOf, isFromOwnPage, pathOfRequest, reply, replyFile, replyJson, urlOf } from './http.ts';
import { forTerminal } from './problems.ts';
import { findModule, isCompiledGame, isTileSet } from './scripts.ts';
import { takeTuning } from './tuning.ts';

const starter = '/@graze/start.js';
const client = '/@graze/client.js';
const settleMilliseconds = 100;

/** The watcher drops a change that comes right after another, such as the second half of a large save. */
function catchLateWrites({ watcher }: ViteDevServer): void {
  const stampOf = (file: string) => {
    const found = statSync(file, { throwIfNoEntry: false, bigint: true });
    return found && `${found.mtimeNs} ${found.size}`;
  };
  watcher.on('change', (file) => {
    const stamp = stampOf(file);
    setTimeout(() => (stampOf(file) ?? stamp) === stamp || watcher.emit('change', file), settleMilliseconds).unref();
  });
}

export function serveGames(games: string[], site: CompiledSite | undefined): Plugin {
  let server: ViteDevServer;
  let modules: GameModuleServer;

  async function modulesOf(request: IncomingMessage): Promise<GameModules> {
    const { root, publicDir, logger } = server.config;
    const asked = posix.normalize(`/${urlOf(request).searchParams.get('path')}`).slice(1);
    const plain = { code: {}, links: {}, paths: [asked] };
    if (site) return { ...plain, problem: await site.ready() };
    const path = findModule(root, asked);
    if (path ? isCompiledGame(join(root, path)) : publicDir && isFile(join(publicDir, asked))) return plain;
    const origin = `${server.config.server.https ? 'https' : 'http'}://${request.headers.host}`;
    const found: GameModules = path
      ? await modules.collect(path, origin)
      : { ...plain, problem: { message: 'there is no such file', file: asked } };
    if (found.problem) logger.error(forTerminal(found.problem));
    return found;
  }

  async function takeProblem(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.method !== 'POST' || !isFromOwnPage(request))
      return reply(response, 403, 'Only for a page of this server');
    const { message, stack } = JSON.parse((await bodyOf(request, 1 << 16)) ?? '{}') as Record<string, unknown>;
    const problem = await modules.locate(String(message), String(stack));
    server.config.logger.error(forTerminal(problem));
    replyJson(response, problem);
  }

  /** Returns false for what is Vite's to serve. */
  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void | false> {
    const { root, base } = server.config;
    const path = pathOfRequest(request, base);
    if (request.headers['sec-fetch-dest'] === 'script') modules.ofPage.add(path);
    if (path === client.slice(1)) return replyFile(response, join(grazeRoot, 'dist/tools/client.js'));
    if (path === routes.modules) return replyJson(response, await modulesOf(request));
    if (path === routes.map)
      return replyJson(response, modules.mapOf(urlOf(request).searchParams.get('module') ?? '') ?? null);
    if (path === routes.problem) return takeProblem(request, response);
    if (path === routes.tuning) {
      const advice = site
        ? 'Put it among the assets, for load_tuning.'
        : 'Players get it with <graze-game tuning="tuning.json">.';
      return takeTuning(request, response, root, advice);
    }
    return isTileSet(join(root, path)) && replyFile(response, join(root, path));
  }

  return {
    name: 'graze:live',
    apply: 'serve',
    config({ root = '.', optimizeDeps }) {
      // Packages that are found only when a game asks for them would cost a reload.
      const index = join(root, 'index.html');
      const named = existsSync(index)
        ? gamesOf(readFileSync(index, 'utf8')).map((tag) => pathFrom('', tag.attributes.src!))
        : [];
      const entries = [...games, ...named].flatMap((path) => (path && findModule(root, path)) ?? []);
      return {
        optimizeDeps: {
          exclude: ['graze'],
          entries: optimizeDeps?.entries ? entries : ['**/*.html', '!dist/**', ...entries],
        },
      };
    },
    configureServer(given) {
      server = given;
      modules = new GameModuleServer(server.environments.client);
      catchLateWrites(server);
      server.middlewares.use((request, response, next) => {
        respond(request, response).then(
          (done) => done === false && next(),
          (error: Error) => reply(response, 500, error.message),
        );
      });
    },
    resolveId: (id) => (id === starter || id === client ? id : null),
    load(id) {
      if (id === client) return 'export const connect = () => {};';
      return id === starter
        ? `import { connect } from '${client}';\nconnect(import.meta.hot, import.meta.env.BASE_URL);`
        : null;
    },
    transformIndexHtml: () => [
      {
        tag: 'script',
        attrs: { type: 'module', src: server.config.base + starter.slice(1) },
        injectTo: 'head-prepend',
      },
    ],
    hotUpdate({ file, modules: changed }) {
      if (this.environment.name !== 'client') return undefined;
      if (site) return [];
      const { root, publicDir } = server.config;
      const path = normalizePath(relative(publicDir && file.startsWith(`${publicDir}/`) ? publicDir : root, file));
      if (isPage(path) || modules.ofPage.has(path)) return changed;
      this.environment.hot.send(changeEvent, { paths: [path] } satisfies Change);
      return modules.files.has(file) ? [] : changed;
    },
  };
}
