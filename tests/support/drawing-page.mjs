// The page's side of drawing.mjs.
import { createGame } from './graze.js';

/** The pixels of a canvas or an image, with `at(x, y)` as `[red, green, blue, alpha]`. */
function read(source) {
  const { width, height } = source;
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  context.drawImage(source, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  return { width, height, data, at: (x, y) => [...data.subarray((y * width + x) * 4, (y * width + x + 1) * 4)] };
}

/** Keeps a game from learning that SwiftShader draws for it. */
function hideDriver(canvas) {
  const { getContext } = canvas;
  canvas.getContext = (...values) => {
    const gl = getContext.apply(canvas, values);
    const { getExtension } = gl;
    gl.getExtension = (name) => (name === 'WEBGL_debug_renderer_info' ? null : getExtension.call(gl, name));
    return gl;
  };
}

/** A game on a new canvas with the given CSS. `shot()` draws it and reads the picture. */
async function stage({ css = '', ...options } = {}) {
  const canvas = options.canvas ?? document.body.appendChild(document.createElement('canvas'));
  if (css) canvas.style.cssText = css;
  if (options.renderer === 'webgl2 as on a GPU') {
    hideDriver(canvas);
    options.renderer = 'webgl2';
  }
  const game = await createGame({ width: 64, height: 48, ...options, canvas });
  const shot = () => {
    game.draw();
    return read(canvas);
  };
  return { game, canvas, shot };
}

/** Pixel data for `game.image()`, from a function of x and y. */
function pixels(width, height, colorAt) {
  const data = new Uint8Array(width * height * 4);
  for (let i = 0; i < width * height; i++) data.set(colorAt(i % width, Math.floor(i / width)), i * 4);
  return { width, height, data };
}

/** How many pixels differ by more than the tolerance in a channel, once premultiplied. */
function differences(a, b, tolerance = 0) {
  if (a.width !== b.width || a.height !== b.height) return Infinity;
  const channel = ({ data }, at, k) => (k === 3 ? data[at + 3] : (data[at + k] * data[at + 3]) / 255);
  let count = 0;
  for (let at = 0; at < a.data.length; at += 4) {
    let worst = 0;
    for (let k = 0; k < 4; k++) worst = Math.max(worst, Math.abs(channel(a, at, k) - channel(b, at, k)));
    if (worst > tolerance) count++;
  }
  return count;
}

/** The rectangle round all that is not transparent, and how many pixels that is. */
function ink({ width, data }) {
  let [left, top, right, bottom, count] = [Infinity, Infinity, 0, 0, 0];
  for (let i = 0; i < data.length / 4; i++) {
    if (!data[i * 4 + 3]) continue;
    const [x, y] = [i % width, Math.floor(i / width)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), Math.max(bottom, y + 1)];
    count++;
  }
  return { left, top, right, bottom, count };
}

const next = (target, type) => new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));
const frames = async (count) => {
  for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
};

Object.assign(globalThis, { drawing: { stage, read, pixels, differences, ink, next, frames } });
