// Small pictures, sheets and maps for tests of loading.
import { crc32, deflateSync } from 'node:zlib';

function chunk(type, data) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** An opaque white PNG. */
export function whitePng(width, height) {
  const header = Buffer.from([0, 0, width >> 8, width, 0, 0, height >> 8, height, 8, 0, 0, 0, 0]);
  const rows = Buffer.alloc((width + 1) * height, 255).map((byte, i) => (i % (width + 1) ? byte : 0));
  const chunks = [chunk('IHDR', header), chunk('IDAT', deflateSync(rows)), chunk('IEND', Buffer.alloc(0))];
  return Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), ...chunks]);
}

/** Two frames, 8 pixels square, side by side in a picture of 16 by 8. */
export const sheetOf = (image) =>
  JSON.stringify({ frames: [0, 8].map((x) => ({ frame: { x, y: 0, w: 8, h: 8 }, duration: 50 })), meta: { image } });

export const tileSetOf = (image) => `<tileset tilewidth="8" tileheight="8"><image source="${image}"/></tileset>`;

/** Two cells of 8 pixels, and a point named "start" at (3, 4). */
export const mapOf = (...tileSets) => `<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
${tileSets.map((source, i) => `<tileset firstgid="${1 + i * 10}" source="${source}"/>`).join('')}
<layer name="ground" width="2" height="1"><data encoding="csv">1,2</data></layer>
<objectgroup><object id="1" name="start" x="3" y="4"><point/></object></objectgroup></map>`;

export const dataUrl = (content) => `data:;base64,${Buffer.from(content).toString('base64')}`;

/** An LDtk project with one tile set of 8 pixel tiles, 32 pixels square. A level is `{ layers, ...LDtk's fields }`. */
export function ldtkOf(levels, { image = dataUrl(whitePng(32, 32)), layer = {}, tileSet = {}, ...root } = {}) {
  const intGridValues = ['Wall', 'One_way', 'Water'].map((identifier, i) => ({
    value: i + 1,
    identifier,
    color: '#102030',
  }));
  const instance = (fields) => ({ layerDefUid: 1, __gridSize: 8, __cWid: 8, __cHei: 6, ...fields });
  return JSON.stringify({
    defs: {
      layers: [{ uid: 1, intGridValues, ...layer }],
      tilesets: [{ uid: 2, relPath: image, tileGridSize: 8, ...tileSet }],
    },
    levels: levels.map(({ layers = [], ...fields }, i) => ({
      ...{ identifier: `Level_${i}`, iid: `level-${i}`, pxWid: 64, pxHei: 48, layerInstances: layers.map(instance) },
      ...fields,
    })),
    ...root,
  });
}

/** A Tiled map of one layer, "ground". Tile 1 is plain, and tile 2 is solid and three times as tall. */
export function gridMapOf({ cells, objects = [], image = dataUrl(whitePng(64, 96)), ...header }) {
  const { width, height, tilewidth, tileheight } = header;
  const tile = (id, tall) => ({ id, image, x: id * 32, width: tilewidth, height: tileheight * tall });
  const solid = [{ name: 'solid', type: 'bool', value: true }];
  return JSON.stringify({
    ...header,
    tilesets: [{ firstgid: 1, tilewidth, tileheight, tiles: [tile(0, 1), { ...tile(1, 3), properties: solid }] }],
    layers: [
      { type: 'tilelayer', name: 'ground', width, height, data: cells },
      { type: 'objectgroup', name: 'things', objects },
    ],
  });
}

const words = (...numbers) => Buffer.from(Uint16Array.from(numbers).buffer);
const sized = (...parts) =>
  Buffer.concat([Buffer.from(Uint32Array.of(Buffer.concat(parts).length + 4).buffer), ...parts]);

/** An RGBA .aseprite file. Each frame is a list with the pixels of each layer. `padding` lengthens it harmlessly. */
export function asepriteOf({ width, height, layers, frames, padding = 0 }) {
  const layer = (name) => sized(words(0x2004, 1, 0, 0, 0, 0, 0, 255, 0, name.length), Buffer.from(name));
  const cel = (pixels, index) =>
    sized(words(0x2005, index, 0, 0, 255 + (2 << 8), 0, 0, 0, 0, width, height), deflateSync(pixels));
  const frame = (cels, index) => {
    const chunks = [...(index ? [] : [...layers.map(layer), sized(Buffer.alloc(2 + padding))]), ...cels.map(cel)];
    return sized(words(0xf1fa, chunks.length, 100, 0, 0, 0), ...chunks);
  };
  return sized(words(0xa5e0, frames.length, width, height, 32, 1), Buffer.alloc(112), ...frames.map(frame));
}
