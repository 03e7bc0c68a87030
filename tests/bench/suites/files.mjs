// What loading costs, for a large file of each kind and for one ten times its size.
import { deflateSync } from 'node:zlib';
import { chance } from '../../support/chance.mjs';
import { asepriteOf, dataUrl, ldtkOf, whitePng } from '../../support/files.mjs';

const { below } = chance(1);
const times = (length, make) => Array.from({ length }, (_, i) => make(i));
const image = dataUrl(whitePng(32, 32));

function mapOf(orientation, scale) {
  const size = `width="256" height="${256 * scale}"`;
  const data = deflateSync(Uint32Array.from(times(256 * 256 * scale, () => 1 + below(4)))).toString('base64');
  return `<map orientation="${orientation}" ${size} tilewidth="16" tileheight="8" hexsidelength="4" staggeraxis="x">
    <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="${image}"/></tileset>
    <layer ${size}><data encoding="base64" compression="zlib">${data}</data></layer></map>`;
}

const kinds = {
  '.aseprite: 60 frames of 128², 6 layers': (scale) => {
    const pixels = () => Buffer.from(Uint32Array.from(times(128 * 128, () => below(4) * 0x55102030)).buffer);
    return asepriteOf({
      width: 128,
      height: 128,
      layers: [...'abcdef'],
      frames: times(60 * scale, () => times(6, pixels)),
    });
  },
  'Aseprite JSON: 2,000 frames, split by tags': (scale) => {
    const frames = times(2000 * scale, (i) => ({
      filename: `h #t${i >> 3} ${i & 7}.aseprite`,
      frame: { x: 0, y: 0, w: 8, h: 8 },
      duration: 80,
    }));
    const frameTags = times(250 * scale, (i) => ({ name: `t${i}`, from: i * 9, to: i * 9 + 7 }));
    return JSON.stringify({ frames, meta: { image, frameTags } });
  },
  'LDtk: 20,000 stacked tiles': (scale) => {
    const tile = () => ({
      px: [below(100) * 8 + (below(9) ? 0 : 3), below(100 * scale) * 8],
      src: [below(4) * 8, 0],
      f: below(4),
    });
    const layer = { __identifier: 'A', __type: 'IntGrid', __tilesetDefUid: 2, __cWid: 100, __cHei: 100 * scale };
    return ldtkOf([
      {
        layers: [
          { ...layer, intGridCsv: times(10000 * scale, () => below(3)), autoLayerTiles: times(20000 * scale, tile) },
        ],
      },
    ]);
  },
  'isometric: 65,536 cells': (scale) => mapOf('isometric', scale),
  'hexagonal: 65,536 cells': (scale) => mapOf('hexagonal', scale),
  'BMFont: 3,000 glyphs, 6,000 pairs': (scale) => {
    const glyphs = times(
      3000 * scale,
      (i) => `char id=${32 + i} x=0 y=0 width=4 height=4 xoffset=0 yoffset=0 xadvance=5`,
    );
    const pairs = times(6000 * scale, (i) => `kerning first=${32 + (i >> 1)} second=${32 + below(3000)} amount=-1`);
    return ['common lineHeight=9', `page id=0 file="${image}"`, ...glyphs, ...pairs].join('\n');
  },
};

export default async function ({ inPage, table, goal, site }) {
  const rows = [];
  for (const [name, make] of Object.entries(kinds)) {
    Object.assign(site.files, { '/usual': make(1), '/tenfold': make(10) });
    const [usual, tenfold] = await inPage('files', 'load', ['/usual', '/tenfold']);
    const growth = { 'ten times: time': tenfold.ms / usual.ms, memory: tenfold.bytes / usual.bytes };
    rows.push({
      file: name,
      KB: site.files['/usual'].length / 1000,
      ms: usual.ms,
      "importer's MB": usual.bytes / 1e6,
      ...growth,
    });
  }
  table(rows);
  goal('the worst growth of time or memory', Math.max(...rows.flatMap((row) => [row['ten times: time'], row.memory])), {
    atMost: 13,
  });
}
