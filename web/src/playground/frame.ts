// The inside of the playground's sandbox: a game, its overlay, and the same reloading as `graze dev` has.
import { LiveGame, liveGames } from '../dev/live-game.ts';
import { editors } from '../element/editor.ts';
import { make } from '../element/make.ts';
import { locateWasm } from '../loading/locate.ts';
import { workshop } from '../workshop.ts';
import { explain, origin, pathOf, runProject } from './frame-modules.ts';
import type { FromFrame, Start, ToFrame } from './messages.ts';
import { type Project, bytesOf, entryOf } from './project.ts';

/** In a lower frame the overlay starts closed. */
const roomForOverlay = 480;

/** A frame without an origin has no storage, so stored values and the overlay's changes last as long as it does. */
function standInForStorage(): void {
  const items: Record<string, string> = Object.create({
    getItem: (key: string) => (Object.hasOwn(items, key) ? items[key] : null),
    setItem: (key: string, value: unknown) => void (items[key] = String(value)),
    removeItem: (key: string) => void delete items[key],
  }) as Record<string, string>;
  Object.defineProperty(window, 'localStorage', { value: items });
}

function play(port: MessagePort, graze: Record<string, unknown>): void {
  let project: Project;
  const say = (message: FromFrame) => port.postMessage(message);
  setInterval(() => say({ is: 'alive' }), 500);

  workshop.hasNoDatabase = true;
  workshop.importGame = () => runProject(project, entryOf(project), graze);
  workshop.read = async (url, usual) => {
    if (!url.href.startsWith(origin)) return usual(url);
    const content = project.files.get(pathOf(url));
    if (content === undefined) throw new Error('there is no such file: drop it on the playground');
    return bytesOf(content);
  };
  workshop.writeTuning = (text) => {
    say({ is: 'tuning', text });
    return Promise.resolve('Wrote tuning.json into the project.');
  };
  editors.open = (editable) =>
    new LiveGame(editable, {
      explain(error) {
        const problem = explain(project, error);
        say({ is: 'problem', problem });
        return Promise.resolve(problem);
      },
      started: () => say({ is: 'started' }),
    });

  const element = make('graze-game', {
    src: `${origin}game.js`,
    standalone: '',
    tune: String(innerHeight >= roomForOverlay),
  });
  port.onmessage = ({ data }: MessageEvent<ToFrame>) => {
    project = data;
    const { name: label, width, height, touch } = project;
    Object.assign(element, {
      label,
      width,
      height,
      touch,
      tuning: project.files.has('tuning.json') ? `${origin}tuning.json` : undefined,
    });
    if (!element.isConnected) document.body.append(element);
    for (const game of liveGames) game.reload();
  };
}

export function awaitProject(graze: Record<string, unknown>): void {
  standInForStorage();
  const start = ({ source, data, ports }: MessageEvent<Start>) => {
    if (source !== parent) return;
    removeEventListener('message', start);
    const blobs = Object.entries(data.wasm).map(([name, bytes]) => [
      name,
      URL.createObjectURL(new Blob([bytes], { type: 'application/wasm' })),
    ]);
    locateWasm(Object.fromEntries(blobs) as Record<string, string>);
    play(ports[0], graze);
  };
  addEventListener('message', start);
}
