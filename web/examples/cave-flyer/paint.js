// Paints a cave's stone. These pixels are also what everything collides with.
import { hash, length, mix } from './noise.js';

/** Depths are measured this many pixels apart. */
export const cell = 8;

// From the cracks to the highlights, and then the rim.
const stones = {
  slate: [0x251c3d, 0x352a55, 0x4a3d73, 0x675494, 0x8f7bb8, 0xc3b3dc],
  moss: [0x251c3d, 0x1f3358, 0x1f4f52, 0x2f8066, 0x2f8066, 0x6fbf73],
  ember: [0x251c3d, 0x4a2c3d, 0x6b2445, 0xb53a4a, 0xe8683c, 0xf7a23f],
};
const tile = 96;
const slab = 16;

/** A texel of slabs that are lit from the top left, as an index into a stone's colours. It repeats every `tile`. */
function slabShade(x, y) {
  const centers = [];
  for (let index = 0; index < 9; index++) {
    const column = Math.floor(x / slab) + (index % 3) - 1;
    const row = Math.floor(y / slab) + Math.floor(index / 3) - 1;
    const shift = (seed) => hash((column * slab + tile) % tile, (row * slab + tile) % tile, seed);
    const [toX, toY] = [(column + shift(1)) * slab - x, (row + shift(2)) * slab - y];
    centers.push({ distance: length(toX, toY), lit: toX + toY > 0 });
  }
  const [nearest, next] = centers.sort((a, b) => a.distance - b.distance);
  const fromCrack = next.distance - nearest.distance;
  if (fromCrack < 1.1) return 0;
  if (fromCrack < 2.6) return nearest.lit ? 3 : 1;
  return hash(x, y, 3) < 0.006 ? 4 : 2;
}

const slabs = new Uint8Array(tile * tile).map((_, index) => slabShade(index % tile, Math.floor(index / tile)));

function shadeAt(x, y, depth) {
  if (depth < 1.2) return 5;
  if (depth < 3) return 3;
  const shade = slabs[(y % tile) * tile + (x % tile)];
  // Deep stone is darker, with a dithered edge.
  return depth > ((x + y) % 2 ? 26 : 38) ? Math.max(shade - 1, 0) : shade;
}

export function paintTerrain(width, height, depthAt, stone) {
  const palette = stones[stone];
  const data = new Uint8Array(width * height * 4);
  const texels = new DataView(data.buffer);
  for (let y = 0; y < height; y++) {
    let right = depthAt(0, y);
    for (let start = 0; start < width; start += cell) {
      const left = right;
      right = depthAt(start + cell, y);
      for (let x = start; x < start + cell; x++) {
        const depth = mix(left, right, (x - start) / cell);
        if (depth > 0) texels.setUint32((y * width + x) * 4, (palette[shadeAt(x, y, depth)] << 8) | 0xff);
      }
    }
  }
  return { width, height, data };
}
