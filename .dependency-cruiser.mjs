// The order of web/src, which scripts/lint checks. A layer imports only those before it, and no files form a circle.

/** The files at the top of web/src come before all of these, except the bundles' entries, which come after. */
const layers = [
  'wasm',
  'loading',
  'page',
  'input',
  'render',
  'session',
  'state',
  'api',
  'element',
  'online',
  'tune',
  'dev',
  'playground',
];
const entries = '^web/src/(index|[a-z]+-entry)[.]ts$';

const inFolders = (names) => `^web/src/(${names.join('|')})/`;
const rule = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    rule('circle', {}, { circular: true }),
    rule('unlisted-folder', {}, { path: '^web/src/[^/]+/', pathNot: inFolders(layers) }),
    rule('top-file-imports-a-layer', { path: '^web/src/[^/]+$', pathNot: entries }, { path: inFolders(layers) }),
    // A dynamic import fetches another bundle.
    rule('entry-imported', { pathNot: entries }, { path: entries, dynamic: false }),
    ...layers
      .slice(0, -1)
      .map((layer, index) =>
        rule(
          `${layer}-imports-a-later-layer`,
          { path: inFolders([layer]) },
          { path: inFolders(layers.slice(index + 1)) },
        ),
      ),
  ],
  // Imports of types count too.
  options: { tsPreCompilationDeps: true, doNotFollow: { path: 'node_modules' } },
};
