// Levels drawn as text, with tiles of 16 pixels.
import { dataUrl, whitePng } from './files.mjs';

const flag = (name) => [{ name, type: 'bool', value: true }];
const slope = [0, 16, 16].map((x, i) => ({ x, y: i === 1 ? 0 : 16 }));

/** `layers` has each layer's rows by its name: `#` is solid, `/` a slope, `-` one-way and `*` decoration. */
export async function addTiles(game, layers, options) {
  const [rows] = Object.values(layers);
  const size = { width: rows[0].length, height: rows.length };
  const tileSet = {
    ...{ firstgid: 1, name: 'tiles', tilewidth: 16, tileheight: 16, tilecount: 4, columns: 4 },
    ...{ image: dataUrl(whitePng(64, 16)), imagewidth: 64, imageheight: 16 },
    tiles: [
      { id: 0, properties: flag('solid') },
      { id: 1, objectgroup: { type: 'objectgroup', objects: [{ id: 1, x: 0, y: 0, polygon: slope }] } },
      { id: 2, properties: flag('oneWay') },
    ],
  };
  const map = {
    ...{ type: 'map', orientation: 'orthogonal', ...size, tilewidth: 16, tileheight: 16, tilesets: [tileSet] },
    layers: Object.entries(layers).map(([name, rows]) => ({
      ...{ type: 'tilelayer', name, ...size },
      data: [...rows.join('')].map((tile) => '#/-*'.indexOf(tile) + 1),
    })),
  };
  return game.addMap(await game.load(dataUrl(JSON.stringify(map))), options);
}
