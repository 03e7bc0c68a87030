// For Canvas 2D: fills the path of a light's triangles, as cpp/src/render/gl_source.cpp shades them.
import { QuadByte, lightRadiusScale } from '../core.generated.ts';
import { cssColorWithAlpha } from './backend.ts';

const turn = Math.PI * 2;
/** Of a fade, which is a smoothstep. */
const steps = 8;
const smoothstep = (t: number) => t * t * (3 - 2 * t);
const unsmoothstep = (level: number) => 0.5 - Math.sin(Math.asin(1 - 2 * level) / 3);

/** The context has the light's centre at its origin, and its strength as its alpha. */
export function fillLight(context: CanvasRenderingContext2D, memory: DataView, at: number): void {
  const share = (field: QuadByte) => memory.getUint16(at + field, true) / 65535;
  const radius = 2 ** (memory.getUint16(at + QuadByte.SourceX, true) / lightRadiusScale);
  const softness = share(QuadByte.SourceY);
  const clear = memory.getUint32(at + QuadByte.Color) - memory.getUint8(at + QuadByte.Color + 3);
  const glow = context.createRadialGradient(0, 0, 0, 0, 0, radius);
  for (let step = steps; step >= 0; step--) {
    glow.addColorStop(
      1 - (softness * step) / steps,
      cssColorWithAlpha(clear + Math.round(255 * smoothstep(step / steps))),
    );
  }
  context.fillStyle = glow;
  if (share(QuadByte.Height) === 1) return context.fill();

  // Two gradients cannot be multiplied, so a cone is added up from ever narrower ones.
  const middle = share(QuadByte.Width) * turn;
  context.save();
  context.clip();
  context.globalAlpha /= steps;
  for (let step = 0; step < steps; step++) {
    const half = (share(QuadByte.Height) * turn * (1 - softness * unsmoothstep((step + 0.5) / steps))) / 2;
    context.beginPath();
    context.moveTo(0, 0);
    context.arc(0, 0, radius, middle - half, middle + half);
    context.fill();
  }
  context.restore();
}
