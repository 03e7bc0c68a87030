// What the two back ends have in common.

export type Canvas = HTMLCanvasElement | OffscreenCanvas;

export interface Backend {
  /** Of the canvas's backing store. */
  readonly maxSide: number;
  /** Settles once it can draw, which is at once unless a destroyed game had the same canvas. */
  readonly ready?: Promise<void>;
  /** Before each frame. Returns false if it cannot draw now. */
  prepare(): boolean;
  /** Fills the texture that was just made with painted text. It may keep the canvas. */
  putLabel(texture: number, painted: Canvas): void;
  destroy(): void;
}

/** A new canvas that is never shown. One that is filled once and then only copied from is kept off the GPU, as there may be thousands. */
export function scratch(width: number, height: number, isFilledOnce = true): CanvasRenderingContext2D {
  const canvas = typeof document === 'undefined' ? new OffscreenCanvas(1, 1) : document.createElement('canvas');
  canvas.width = width;
  canvas.height = height;
  return (canvas as HTMLCanvasElement).getContext('2d', { willReadFrequently: isFilledOnce })!;
}

export function cssColor(rgb: number): string {
  return '#' + (rgb + 0x1000000).toString(16).slice(1);
}

/** From 0xRRGGBBAA. */
export function cssColorWithAlpha(rgba: number): string {
  return '#' + rgba.toString(16).padStart(8, '0');
}
