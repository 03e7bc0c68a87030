// Small images for tests, and a check for the errors that they provoke.
import assert from 'node:assert/strict';

/** Rows of '#' (opaque), digits (that many ninths opaque) and anything else (clear), as game.image() takes them. */
export function pixelsOf(...rows) {
  const alphas = [...rows.join('')].map((letter) => (letter === '#' ? 255 : Math.round((+letter / 9) * 255) || 0));
  const data = Uint8ClampedArray.from(alphas.flatMap((alpha) => [255, 255, 255, alpha]));
  return { width: rows[0].length, height: rows.length, data };
}

export const block = (width, height) => pixelsOf(...Array(height).fill('#'.repeat(width)));

export const box = (x, y, width, height, name) => ({ boxes: [{ name, x, y, width, height }] });

/** The action must throw a GrazeError with this code and message, and leave the game as it was. */
export function refuses(game, action, code, message) {
  const before = game.hash();
  assert.throws(action, { name: 'GrazeError', code, message });
  assert.equal(game.hash(), before);
}
