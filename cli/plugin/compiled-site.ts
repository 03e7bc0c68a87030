// Serves the site of a C++ game, and builds it again after each save.
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { type Plugin, normalizePath } from 'vite';
import { type Problem, wordsFor } from '../../web/src/dev/problem.ts';
import { type Change, changeEvent } from '../../web/src/dev/protocol.ts';
import { compile } from '../compiler.ts';
import { type Files, isPage, isPrivate } from '../project.ts';
import { pathOfRequest, reply, replyFile } from './http.ts';

/** An editor saves in several writes. */
const settleMilliseconds = 60;

const asText = (text: string) => text.replace(/[&<]/g, (letter) => `&#${letter.charCodeAt(0)};`);

export class CompiledSite {
  readonly #folder: string;
  /** A build that fails leaves the last site in place. */
  #files: Files | undefined;
  #building: Promise<Problem | undefined>;

  constructor(folder: string) {
    this.#folder = folder;
    this.#building = this.#build();
  }

  /** Gives the latest build's error, once it has ended. */
  ready(): Promise<Problem | undefined> {
    return this.#building;
  }

  plugin(): Plugin {
    return {
      name: 'graze:compiled',
      apply: 'serve',
      configureServer: (server) => {
        const { hot } = server.environments.client;
        let timer: NodeJS.Timeout | undefined;
        let isWaiting = false;
        const rebuild = async () => {
          isWaiting = false;
          const page = this.#page();
          const problem = await this.#build();
          if (page === undefined || page !== this.#page()) hot.send({ type: 'full-reload' });
          else hot.send(changeEvent, {} satisfies Change);
          return problem;
        };
        server.watcher.on('all', (_, file) => {
          if (isPrivate(normalizePath(relative(this.#folder, file))) || isWaiting) return;
          clearTimeout(timer);
          timer = setTimeout(() => {
            isWaiting = true;
            this.#building = this.#building.then(rebuild);
          }, settleMilliseconds);
        });

        server.middlewares.use((request, response, next) => {
          const path = pathOfRequest(request, server.config.base).replace(/(?<=^|\/)$/, 'index.html');
          if (/^(@|node_modules\/)/.test(path)) return next();
          const respond = async (problem: Problem | undefined) => {
            const file = this.#files?.get(path);
            if (file && !isPage(path)) return replyFile(response, file);
            if (!file && (this.#files || !isPage(path))) return reply(response, path === 'favicon.ico' ? 204 : 404, '');
            const html = file
              ? readFileSync(file, 'utf8')
              : `<!doctype html><meta charset="utf-8"><p>The game did not build. This page reloads once it does.</p><pre>${asText(wordsFor(problem!))}</pre>`;
            reply(response, file ? 200 : 503, await server.transformIndexHtml(`/${path}`, html), 'text/html');
          };
          this.#building.then(respond).catch(next);
        });
      },
    };
  }

  #page(): string | undefined {
    return this.#files && readFileSync(this.#files.get('index.html')!, 'utf8');
  }

  async #build(): Promise<Problem | undefined> {
    const built = await compile(this.#folder);
    if (!(built instanceof Map)) return built;
    this.#files = built;
    return undefined;
  }
}
