// The Canvas 2D back end. It draws the quads of cpp/src/render/quad.h, one call each.
import { Blend, Fill, Manner, QuadByte } from '../core.generated.ts';
import type { Core } from '../wasm/core.ts';
import { type Backend, type Canvas, cssColor, scratch } from './backend.ts';
import { fillLight } from './canvas-lights.ts';
import { Cuts, type Source, silhouette, withoutBorder } from './cuts.ts';

// Keeps a pixel's centre that lies exactly on a texel's edge on its proper side.
const bias = 1 / 512;
const turn = Math.PI * 2;
const white = 0xffffff;
const operations: Record<Blend, GlobalCompositeOperation> = {
  [Blend.Normal]: 'source-over',
  [Blend.Add]: 'lighter',
  [Blend.Multiply]: 'multiply',
  [Blend.Screen]: 'screen',
  [Blend.Erase]: 'destination-out',
  [Blend.Overlay]: 'overlay',
  [Blend.Darken]: 'darken',
  [Blend.Lighten]: 'lighten',
  [Blend.ColorDodge]: 'color-dodge',
  [Blend.ColorBurn]: 'color-burn',
  [Blend.HardLight]: 'hard-light',
  [Blend.SoftLight]: 'soft-light',
  [Blend.Difference]: 'difference',
  [Blend.Exclusion]: 'exclusion',
};

/** A copy of a surface, on a canvas that is used again and again. The tint is as for a cut. */
function tinted(spare: CanvasRenderingContext2D, surface: Canvas, tint: number): Canvas {
  spare.canvas.width = surface.width;
  spare.canvas.height = surface.height;
  spare.fillStyle = cssColor(tint & white);
  spare.fillRect(0, 0, surface.width, surface.height);
  for (const operation of tint & silhouette
    ? (['destination-in'] as const)
    : (['multiply', 'destination-in'] as const)) {
    spare.globalCompositeOperation = operation;
    spare.drawImage(surface, 0, 0);
  }
  return spare.canvas;
}

/** Whether a quad's texels are smaller than a pixel, by more than rounding. */
function shrinks(memory: DataView, at: number): boolean {
  const forward = memory.getFloat32(at + QuadByte.AcrossX, true) * memory.getFloat32(at + QuadByte.DownY, true);
  const backward = memory.getFloat32(at + QuadByte.AcrossY, true) * memory.getFloat32(at + QuadByte.DownX, true);
  return Math.abs(forward - backward) < 0.999;
}

export function openCanvas2d(core: Core, canvas: Canvas): Backend | undefined {
  const onScreen = (canvas as HTMLCanvasElement).getContext('2d');
  if (!onScreen) return;
  let context = onScreen;
  let spare: CanvasRenderingContext2D | undefined;
  const cuts = new Cuts(core);
  const textures = new Map<number, Source & { label?: Canvas; surface?: CanvasRenderingContext2D }>();
  let lastTexture = 0;
  let viewport = { x: 0, y: 0 };
  // Of the area that is drawn into.
  let left = 0;
  let top = 0;
  // What the context is set to, since setting it again costs time. -1 is unknown.
  let fillColor = -1;
  let blending: Blend | -1 = -1;

  const setFill = (rgb: number) => {
    if (rgb !== fillColor) context.fillStyle = cssColor((fillColor = rgb));
  };

  const drawShape = (fill: Fill, hole: number) => {
    if (fill === Fill.Solid) return context.fillRect(0, 0, 1, 1);
    if (fill === Fill.Disc) {
      context.arc(0.5, 0.5, 0.5, 0, turn);
      if (hole) context.arc(0.5, 0.5, hole / 2, turn, 0, true);
    } else {
      context.moveTo(0, 0);
      context.lineTo(1, 0);
      context.lineTo(0, 1);
    }
    // A polygon is filled as one path, or its triangles would show.
    if (fill === Fill.Triangle) return;
    context.fill();
    context.beginPath();
  };

  const drawLight = (memory: DataView, at: number, isLast: boolean) => {
    const read = (field: QuadByte) => memory.getFloat32(at + field, true);
    context.setTransform(1, 0, 0, 1, read(QuadByte.X) + left, read(QuadByte.Y) + top);
    context.moveTo(0, 0);
    context.lineTo(read(QuadByte.AcrossX), read(QuadByte.AcrossY));
    context.lineTo(read(QuadByte.DownX), read(QuadByte.DownY));
    if (!isLast) return;
    context.globalAlpha = memory.getUint8(at + QuadByte.Color + 3) / 255;
    fillLight(context, memory, at);
    fillColor = -1;
    context.beginPath();
  };

  const drawPart = (image: Canvas, x: number, y: number, width: number, height: number, isSmooth: boolean) => {
    context.imageSmoothingEnabled = isSmooth;
    context.drawImage(image, x, y, width, height, 0, 0, width, height);
    context.imageSmoothingEnabled = false;
  };

  /** Back to the defaults, and out of the last clip. */
  const aim = (target: CanvasRenderingContext2D, x: number, y: number, width: number, height: number) => {
    context.restore();
    (context = target).save();
    fillColor = blending = -1;
    context.imageSmoothingEnabled = false;
    context.beginPath();
    context.rect((left = x), (top = y), width, height);
    context.clip();
    context.beginPath();
  };

  const fillArea = (color: number) => {
    const rgba = core.view.getUint32(color);
    context.globalCompositeOperation = operations[(blending = Blend.Normal)];
    context.globalAlpha = (rgba & 255) / 255;
    setFill(rgba >>> 8);
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  };

  const drawQuad = (memory: DataView, at: number, units: number) => {
    const fill: Fill = memory.getUint8(at + QuadByte.Fill);
    const rgba = memory.getUint32(at + QuadByte.Color);
    const blend: Blend = memory.getUint8(at + QuadByte.Blend);
    const x = memory.getUint16(at + QuadByte.SourceX, true);
    if (blend !== blending) context.globalCompositeOperation = operations[(blending = blend)];
    if (fill >= Fill.Light) return drawLight(memory, at, fill === Fill.LastLight);
    context.globalAlpha = (rgba & 255) / 255;
    context.setTransform(
      memory.getFloat32(at + QuadByte.AcrossX, true),
      memory.getFloat32(at + QuadByte.AcrossY, true),
      memory.getFloat32(at + QuadByte.DownX, true),
      memory.getFloat32(at + QuadByte.DownY, true),
      memory.getFloat32(at + QuadByte.X, true) + left,
      memory.getFloat32(at + QuadByte.Y, true) + top,
    );
    if (fill >= Fill.Solid) {
      setFill(rgba >>> 8);
      return drawShape(fill, x / 65536);
    }
    const source = textures.get(memory.getUint32(units + memory.getUint8(at + QuadByte.Unit) * 4, true))!;
    if (source.label) {
      context.imageSmoothingEnabled = true;
      context.drawImage(source.label, 0, 0);
      context.imageSmoothingEnabled = false;
      return;
    }
    const y = memory.getUint16(at + QuadByte.SourceY, true);
    const width = memory.getUint16(at + QuadByte.Width, true);
    const height = memory.getUint16(at + QuadByte.Height, true);
    const manner = memory.getUint8(at + QuadByte.Manner);
    const tint = (rgba >>> 8) + (manner & Manner.Silhouette ? silhouette : 0);
    if (source.surface) {
      const image =
        tint === white ? source.surface.canvas : tinted((spare ??= scratch(1, 1, false)), source.surface.canvas, tint);
      return drawPart(image, x, y, width, height, !!(manner & Manner.Smooth));
    }
    const cut = cuts.get(source, x, y, width, height, fill === Fill.TurnedPicture, tint);
    if (manner & Manner.Smooth) return drawPart(withoutBorder(cut), 0, 0, width, height, true);
    if (!shrinks(memory, at)) return context.drawImage(cut.context.canvas, -1 - bias, -1 - bias);
    // Firefox smooths an image that is drawn smaller, whatever it is told, which would open seams. A pattern it does not.
    context.fillStyle = cut.pattern ??= context.createPattern(cut.context.canvas, 'no-repeat')!;
    fillColor = -1;
    context.translate(-1 - bias, -1 - bias);
    context.fillRect(0, 0, width + 2, height + 2);
  };

  core.provide({
    canvasBegin(x, y, width, height, background) {
      cuts.beginFrame();
      context.restore();
      onScreen.clearRect(0, 0, canvas.width, canvas.height);
      viewport = { x, y };
      aim(onScreen, x, y, width, height);
      fillArea(background);
    },
    canvasAim(surface, x, y, width, height) {
      if (surface) aim(textures.get(surface)!.surface!, x, y, width, height);
      else aim(onScreen, viewport.x + x, viewport.y + y, width, height);
    },
    canvasClear(color) {
      context.resetTransform();
      context.clearRect(0, 0, context.canvas.width, context.canvas.height);
      fillArea(color);
    },
    canvasDraw(quads, count, units) {
      const memory = core.view;
      for (let i = 0; i < count; i++) drawQuad(memory, quads + i * QuadByte.Next, units);
    },
    canvasCreate(width, height) {
      const surface = width ? scratch(width, height, false) : undefined;
      textures.set(++lastTexture, { address: 0, stride: 0, cuts: new Map(), surface });
      return lastTexture;
    },
    canvasWrite(texture, x, y, width, height, rgba, stride) {
      const source = textures.get(texture)!;
      source.address = rgba - (y * stride + x) * 4;
      source.stride = stride;
      if (source.cuts.size) cuts.refresh(source, x, y, width, height);
    },
    canvasDestroy(texture) {
      cuts.drop(textures.get(texture)!);
      textures.delete(texture);
    },
  });
  core.exports.screen_open(0, 0);
  return {
    maxSide: 8192,
    prepare: () => true,
    putLabel: (texture, painted) => (textures.get(texture)!.label = painted),
    destroy: () => context.restore(),
  };
}
