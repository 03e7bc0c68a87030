// Keeps a canvas's backing store at the size that it is shown at.
import type { Canvas } from './backend.ts';

/** Inside the border and padding, before any transform. Its size is 0 if it is not laid out. */
function contentBox(element: HTMLCanvasElement) {
  const style = getComputedStyle(element);
  const length = (name: string) => (element.clientWidth && parseFloat(style.getPropertyValue(name))) || 0;
  const inset = (side: string) => length(`padding-${side}`) + length(`border-${side}-width`);
  const across = inset('left') + inset('right');
  const down = inset('top') + inset('bottom');
  const outer = +(style.boxSizing === 'border-box');
  const width = length('width') - across * outer;
  const height = length('height') - down * outer;
  return { x: inset('left'), y: inset('top'), width, height, outerWidth: width + across, outerHeight: height + down };
}

/** Where the backing store is shown in the window. */
export function contentRect(canvas: Canvas): { x: number; y: number; width: number; height: number } {
  if (!('style' in canvas)) return { x: 0, y: 0, width: canvas.width, height: canvas.height };
  const shown = canvas.getBoundingClientRect();
  const box = contentBox(canvas);
  const scaleX = shown.width / box.outerWidth || 0;
  const scaleY = shown.height / box.outerHeight || 0;
  return {
    x: shown.x + box.x * scaleX,
    y: shown.y + box.y * scaleY,
    width: box.width * scaleX,
    height: box.height * scaleY,
  };
}

export class CanvasSizer {
  readonly #element: HTMLCanvasElement | undefined;
  readonly #observer: ResizeObserver | undefined;
  readonly #resize: (element: HTMLCanvasElement) => void;
  // As they were after the last resize.
  #width = -1;
  #height = -1;
  #ratio = 0;

  /** An OffscreenCanvas is left at the size that it has. */
  constructor(canvas: Canvas, viewWidth: number, viewHeight: number, maxSide: number, onStale: () => void) {
    this.#resize = (element) => {
      const sized = (width: number, height: number) => {
        const fit = Math.min(1, maxSide / Math.max(width, height));
        element.width = Math.max(1, Math.round(width * fit));
        element.height = Math.max(1, Math.round(height * fit));
        return contentBox(element);
      };
      // Always starting from the view's size, the outcome cannot feed on the last one.
      const { width, height } = sized(viewWidth, viewHeight);
      const after = sized(width * devicePixelRatio, height * devicePixelRatio);
      // If it moved, the page has given it no size of its own.
      const moved = Math.abs(after.width - width) + Math.abs(after.height - height) > 2;
      if (moved || !width || !height) sized(viewWidth, viewHeight);
    };
    if (!('style' in canvas)) return;
    this.#element = canvas;
    canvas.style.imageRendering ||= 'pixelated';
    this.update();
    this.#observer = new ResizeObserver(() => this.#changed(canvas) && onStale());
    this.#observer.observe(canvas);
  }

  /** Returns whether it resized the canvas, which clears it. */
  update(): boolean {
    const element = this.#element;
    if (!element || !this.#changed(element)) return false;
    this.#resize(element);
    this.#width = element.clientWidth;
    this.#height = element.clientHeight;
    this.#ratio = devicePixelRatio;
    return true;
  }

  destroy(): void {
    this.#observer?.disconnect();
  }

  #changed({ clientWidth, clientHeight }: HTMLCanvasElement): boolean {
    return clientWidth !== this.#width || clientHeight !== this.#height || devicePixelRatio !== this.#ratio;
  }
}
