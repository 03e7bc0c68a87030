// Pixel collision as a careful JavaScript programmer would write it: Flatbush finds the pairs, and a loop that
// allocates nothing samples both masks over the rectangle that they share. A step gives `[pairs, total area]`.
import Flatbush from 'flatbush';
import { move } from './scenes.mjs';

export function pixelLoop({ sprites, images, size }) {
  const masks = images.map(({ data }) => Uint8Array.from({ length: size * size }, (_, i) => data[4 * i + 3] >> 7));
  const poses = sprites.map((sprite) => ({
    mask: masks[sprite.image],
    x: 0.5,
    y: 0.5,
    cos: 0.5,
    sin: 0.5,
    reach: 0.5,
  }));
  const half = size / 2;

  function sharedArea(a, b) {
    const left = Math.ceil(Math.max(a.x - a.reach, b.x - b.reach) - 0.5) + 0.5;
    const top = Math.ceil(Math.max(a.y - a.reach, b.y - b.reach) - 0.5) + 0.5;
    const right = Math.min(a.x + a.reach, b.x + b.reach);
    const bottom = Math.min(a.y + a.reach, b.y + b.reach);
    const { mask: maskA, cos: cosA, sin: sinA } = a;
    const { mask: maskB, cos: cosB, sin: sinB } = b;
    let area = 0;
    for (let y = top; y <= bottom; y++) {
      let uA = (left - a.x) * cosA + (y - a.y) * sinA + half;
      let vA = (y - a.y) * cosA - (left - a.x) * sinA + half;
      let uB = (left - b.x) * cosB + (y - b.y) * sinB + half;
      let vB = (y - b.y) * cosB - (left - b.x) * sinB + half;
      for (let x = left; x <= right; x++, uA += cosA, vA -= sinA, uB += cosB, vB -= sinB) {
        if (uA < 0 || vA < 0 || uA >= size || vA >= size || maskA[(vA | 0) * size + (uA | 0)] === 0) continue;
        if (uB >= 0 && vB >= 0 && uB < size && vB < size) area += maskB[(vB | 0) * size + (uB | 0)];
      }
    }
    return area;
  }

  return {
    step() {
      move(sprites);
      const index = new Flatbush(sprites.length);
      poses.forEach((pose, i) => {
        const x = (pose.x = sprites[i].x);
        const y = (pose.y = sprites[i].y);
        pose.cos = Math.cos((sprites[i].angle * Math.PI) / 180);
        pose.sin = Math.sin((sprites[i].angle * Math.PI) / 180);
        const reach = (pose.reach = half * (Math.abs(pose.cos) + Math.abs(pose.sin)));
        index.add(x - reach, y - reach, x + reach, y + reach);
      });
      index.finish();
      let pairs = 0;
      let total = 0;
      poses.forEach((pose, i) => {
        const { x, y, reach } = pose;
        for (const other of index.search(x - reach, y - reach, x + reach, y + reach)) {
          const area = other > i ? sharedArea(pose, poses[other]) : 0;
          if (area > 0) pairs++;
          total += area;
        }
      });
      return [pairs, total];
    },
  };
}
