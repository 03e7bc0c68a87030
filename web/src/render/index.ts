// Draws a game on a canvas, with WebGL2 or with Canvas 2D. The other side is cpp/src/host/runtime/drawing.cpp.
import { GrazeError } from '../error.ts';
import type { Core } from '../wasm/core.ts';
import type { Backend, Canvas } from './backend.ts';
import { openCanvas2d } from './canvas2d.ts';
import { announceFocus } from './focus-name.ts';
import { FontWatcher } from './fonts.ts';
import { CanvasSizer, contentRect } from './sizing.ts';
import { withStandIn } from './stand-in.ts';
import { textImports } from './text.ts';
import { openWebgl, webglIsScarce } from './webgl.ts';

export async function openBackend(
  core: Core,
  canvas: Canvas,
  preferred: 'webgl2' | 'canvas2d' | undefined,
  onChange: () => void,
): Promise<Backend> {
  const webgl = () => {
    const backend = openWebgl(core, canvas, onChange);
    return backend && 'style' in canvas ? withStandIn(core, canvas, backend) : backend;
  };
  const flat = () => openCanvas2d(core, canvas);
  const flatFirst = preferred ? preferred === 'canvas2d' : webglIsScarce();
  // A canvas that already has a context gives no other kind.
  const backend = flatFirst ? (flat() ?? webgl()) : (webgl() ?? flat());
  if (!backend) throw new GrazeError('unsupported', 'canvas gives neither a WebGL2 context nor a 2D one');
  await backend.ready;
  return backend;
}

export class Renderer {
  scaling: 'fit' | 'pixels' = 'fit';
  reducedMotion = false;

  readonly #core: Core;
  readonly #canvas: Canvas;
  readonly #backend: Backend;
  readonly #sizer: CanvasSizer;
  readonly #stale: () => void;
  readonly #width: number;
  readonly #height: number;
  readonly #fonts: FontWatcher;
  readonly #stopAnnouncing: () => void;
  #canDraw = false;
  #laidOutText = false;

  /** `onStale` is called when a resize or a web font calls for a new draw(). */
  constructor(core: Core, canvas: Canvas, backend: Backend, onStale: () => void) {
    this.#stale = onStale;
    this.#core = core;
    this.#canvas = canvas;
    this.#backend = backend;
    this.#width = core.exports.view_size(0);
    this.#height = core.exports.view_size(1);
    this.#sizer = new CanvasSizer(canvas, this.#width, this.#height, backend.maxSide, this.#stale);
    this.#fonts = new FontWatcher(onStale);
    this.#stopAnnouncing = announceFocus(core, canvas);
    core.provide(textImports(core, backend, () => (this.#laidOutText = true)));
  }

  /** Call it before the draw callbacks, since a change of back end drops what they have drawn. */
  prepare(): void {
    this.#sizer.update();
    this.#canDraw = this.#backend.prepare();
  }

  /** Paints what the draw callbacks left, and the moment `blend` of the way through the last step. */
  draw(blend: number): void {
    const core = this.#core;
    const canvas = this.#canvas;
    if (!this.#canDraw) return;
    if (this.#fonts.changed()) core.exports.screen_forget_text();
    const wholePixels = +(this.scaling === 'pixels');
    if (!core.exports.screen_draw(canvas.width, canvas.height, wholePixels, blend, +!this.reducedMotion)) this.#stale();
    if (this.#laidOutText) this.#fonts.awaitLoading();
    this.#laidOutText = false;
  }

  /** The part of the window that the view covers, in CSS pixels. */
  viewRect(): { x: number; y: number; width: number; height: number } {
    const canvas = this.#canvas;
    if (this.#sizer.update()) this.#stale();
    const box = contentRect(canvas);
    const { width: across, height: down } = canvas;
    const scale = this.#core.exports.screen_scale(across, down, +(this.scaling === 'pixels'));
    const width = (box.width * this.#width * scale) / across;
    const height = (box.height * this.#height * scale) / down;
    return { x: box.x + (box.width - width) / 2, y: box.y + (box.height - height) / 2, width, height };
  }

  toView(clientX: number, clientY: number): { x: number; y: number } {
    const { x, y, width, height } = this.viewRect();
    return { x: ((clientX - x) * this.#width) / (width || 1), y: ((clientY - y) * this.#height) / (height || 1) };
  }

  destroy(): void {
    this.#stopAnnouncing();
    this.#fonts.destroy();
    this.#sizer.destroy();
    this.#backend.destroy();
  }
}
