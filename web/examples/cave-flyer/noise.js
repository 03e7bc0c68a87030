// Chance for making caves. It uses only arithmetic that every browser rounds alike, so all get the same pixels.

/** A number in [0, 1) for a point of a grid. */
export function hash(x, y, seed) {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(seed, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 0x100000000;
}

export const mix = (from, to, part) => from + (to - from) * part;
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
export const length = (x, y) => Math.sqrt(x * x + y * y);

/** Blends the values at the four whole points round (x, y). */
export function blend(valueAt, x, y) {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const above = mix(valueAt(column, row), valueAt(column + 1, row), x - column);
  const below = mix(valueAt(column, row + 1), valueAt(column + 1, row + 1), x - column);
  return mix(above, below, y - row);
}

/** Hills and hollows, from -1 to 1, about a unit apart. */
export const noise = (x, y, seed) => blend((column, row) => hash(column, row, seed), x, y) * 2 - 1;

/** Gives a function that draws numbers from a range. */
export function dice(seed) {
  let rolls = 0;
  return (least, most) => mix(least, most, hash(rolls++, -1, seed));
}
