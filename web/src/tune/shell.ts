// What the overlay's C++ asks of the page: the imports of cpp/src/host/tune/overlay.cpp.
import { Request } from '../core.generated.ts';
import type { OverlayHost } from '../session/overlay-hook.ts';
import { workshop } from '../workshop.ts';
import type { Controls } from './controls.ts';
import type { Pane } from './pane.ts';
import type { Shelf } from './storage.ts';

/** No tuning file or replay that the overlay accepts is larger. */
const maxFileBytes = 32_000_000;

function glyphDrawer({ core }: OverlayHost) {
  const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
  const { canvas } = context;
  return (code: number, size: number, width: number, height: number, left: number, baseline: number, out: number) => {
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const character = String.fromCodePoint(code);
    context.clearRect(0, 0, width, height);
    context.font = `${size}px system-ui, sans-serif`;
    context.fillStyle = '#fff';
    context.fillText(character, left, baseline);
    const { data } = context.getImageData(0, 0, width, height);
    const { bytes } = core;
    for (let pixel = 0; pixel < width * height; pixel++) bytes[out + pixel] = data[pixel * 4 + 3];
    return context.measureText(character).width;
  };
}

function download(name: string, bytes: Uint8Array<ArrayBuffer>): void {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function copy(text: string, { window }: Pane): Promise<void> {
  try {
    await window.navigator.clipboard.writeText(text);
  } catch {
    // Pages served over plain HTTP, as to a phone on the same network, have only the older way.
    const fill = (event: ClipboardEvent) => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
    };
    window.addEventListener('copy', fill, true);
    const copied = window.document.execCommand('copy');
    window.removeEventListener('copy', fill, true);
    if (!copied) throw new Error('The browser did not allow copying.');
  }
}

async function importFile(host: OverlayHost, file: File, isReplay: boolean): Promise<void> {
  if (file.size > maxFileBytes) throw new Error(`${file.name}: it is larger than ${maxFileBytes} bytes`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  host.core.call('overlayImport', isReplay, file.name, bytes);
  host.requestDraw();
}

export function provideShell(controls: Controls, shelf: Shelf, report: (error: unknown) => void): void {
  const { host, pane } = controls;
  const { core, game } = host;
  const chooser = Object.assign(document.createElement('input'), { type: 'file' });

  function chooseFile(isReplay: boolean): void {
    chooser.accept = isReplay ? '' : '.json,.jsonc,application/json';
    chooser.value = '';
    chooser.onchange = () => chooser.files?.length && importFile(host, chooser.files[0], isReplay).catch(report);
    chooser.click();
  }

  const requests: Record<Request, () => unknown> = {
    [Request.Start]: () => game.start(),
    [Request.Resync]: () => host.resync(),
    [Request.CheckOff]: () => (game.check = false),
    [Request.CheckOn]: () => (game.check = true),
    [Request.OpenTuning]: () => chooseFile(false),
    [Request.OpenReplay]: () => chooseFile(true),
    [Request.Close]: () => controls.toggle(),
  };

  core.provide({
    overlayNow: () => performance.now(),
    overlayGlyph: glyphDrawer(host),
    overlayStore: (key, keySize, text, size) => shelf.put(core.text(key, keySize), core.text(text, size)),
    overlayDownload: (name, nameSize, at, size) => download(core.text(name, nameSize), core.bytes.slice(at, at + size)),
    overlayWriteTuning: (text, size) => {
      const tell = (news: string) => core.destroyed || (core.call('overlayTell', news), host.requestDraw());
      return !!workshop.writeTuning?.(core.text(text, size)).then(tell, report);
    },
    overlayCopy: (text, size) => copy(core.text(text, size), pane).catch(report),
    // After the frame, so that no exception can unwind through it.
    overlayRequest: (request: Request) => void Promise.resolve().then(requests[request]).catch(report),
  });
}
