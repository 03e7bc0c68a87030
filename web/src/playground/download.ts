// A project as a zip, which `graze dev` serves and any static host plays.
import { zipSync } from 'fflate';
import { make } from '../element/make.ts';
import { fetchBytes } from './examples.ts';
import { type Project, bytesOf, entryOf } from './project.ts';

function pageOf(project: Project, folder: string): string {
  const { name, width, height, touch } = project;
  const store = `${folder}-${Math.random().toString(16).slice(2, 10)}`;
  const attributes = {
    src: entryOf(project),
    width: `${width}`,
    height: `${height}`,
    label: name,
    touch,
    store,
    standalone: '',
    fullscreen: '',
  };
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    ${make('title', {}, name).outerHTML}
    <script type="module" src="graze.js"></script>
  </head>
  <body>
    ${make('graze-game', attributes).outerHTML}
  </body>
</html>
`;
}

export async function download(project: Project): Promise<void> {
  const folder =
    project.name
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join('-') ?? 'game';
  const runtime = ['graze.js', 'graze.wasm', 'graze-importer.wasm', 'graze-notices.txt'].map(
    async (path) => [path, await fetchBytes(`../${path}`)] as const,
  );
  const files = new Map([
    ['package.json', '{\n  "private": true,\n  "type": "module"\n}\n'],
    ['index.html', pageOf(project, folder)],
    ...(await Promise.all(runtime)),
    ...project.files,
  ]);
  const zip = zipSync(Object.fromEntries([...files].map(([path, content]) => [path, bytesOf(content)])));
  const href = URL.createObjectURL(new Blob([zip]));
  make('a', { href, download: `${folder}.zip` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
