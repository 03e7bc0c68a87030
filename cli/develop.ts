// Serves a project, and carries each save into its running game.
import { type Plugin, createServer } from 'vite';
import { CompiledSite } from './plugin/compiled-site.ts';
import { pathOfRequest, reply } from './plugin/http.ts';
import { type Project, isPrivate } from './project.ts';
import { settingsFor } from './settings.ts';

/** Packages, and what Vite makes of them, have to be served. */
const keepPrivateFiles: Plugin = {
  name: 'graze:private',
  configureServer({ middlewares, config }) {
    middlewares.use((request, response, next) => {
      const path = pathOfRequest(request, config.base).replace(`@fs${config.root}/`, '');
      if (isPrivate(path) && !/^@|(^|\/)node_modules\//.test(path)) reply(response, 404, 'Not found');
      else next();
    });
  },
};

export async function develop({ folder, isCompiled }: Project, port: number): Promise<void> {
  const site = isCompiled ? new CompiledSite(folder) : undefined;
  const server = await createServer(
    await settingsFor(
      folder,
      'serve',
      { site },
      {
        plugins: [keepPrivateFiles],
        // An error is told once, when its game asks for the module.
        server: {
          host: '127.0.0.1',
          port,
          preTransformRequests: false,
          watch: { ignored: [(path: string) => path === `${folder}/build`] },
        },
        ...(isCompiled && { optimizeDeps: { noDiscovery: true } }),
      },
    ),
  );
  await site?.ready();
  await server.listen();
  console.log(
    `Play at ${server.resolvedUrls!.local[0]}  (the backquote key opens the overlay; Ctrl+C stops the server)`,
  );
}
