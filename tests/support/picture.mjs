// Screenshots and PNG files as pixels.
import { PNG } from 'pngjs';

/** Gives `{ width, height, data, pixel(x, y) }`, where a pixel is `[red, green, blue, alpha]`. */
export function decodePng(bytes) {
  const { width, height, data } = PNG.sync.read(Buffer.from(bytes));
  function pixel(x, y) {
    if (!(x >= 0 && x < width && y >= 0 && y < height)) {
      throw new RangeError(`(${x}, ${y}) is outside a picture of ${width} by ${height}`);
    }
    const start = (Math.floor(y) * width + Math.floor(x)) * 4;
    return [...data.subarray(start, start + 4)];
  }
  return { width, height, data, pixel };
}

/** What a page, locator or element handle shows. With `{ path }` the picture is saved as well. */
export async function screenshot(target, options = {}) {
  return decodePng(await target.screenshot(options));
}
