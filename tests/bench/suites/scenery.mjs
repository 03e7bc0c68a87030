// What drawing costs the main thread as maps grow, and as the order and the pictures of sprites vary.
import { deflateSync } from 'node:zlib';
import { PNG } from 'pngjs';

function mapOf(side) {
  const cells = Uint32Array.from({ length: side * side }, (_, index) => 1 + ((index * 7 + (index >> 5)) % 64));
  const data = deflateSync(cells).toString('base64');
  return `<map orientation="orthogonal" width="${side}" height="${side}" tilewidth="16" tileheight="16">
    <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>
    <layer width="${side}" height="${side}"><data encoding="base64" compression="zlib">${data}</data></layer></map>`;
}

export default async function ({ inPage, table, goal, check, site }) {
  const tiles = new PNG({ width: 128, height: 128 });
  tiles.data.fill(255);
  Object.assign(site.files, { '/tiles.png': PNG.sync.write(tiles), '/64.tmx': mapOf(64), '/2000.tmx': mapOf(2000) });

  const maps = await inPage('scenery', 'scroll', [64, 2000]);
  table(Object.entries(maps).map(([side, { ms }]) => ({ 'tiles a side': side, 'ms a frame, 640 by 360': ms })));
  check('both maps filled the view', maps[64].filled && maps[2000].filled);
  goal('times the cost of the small map', maps[2000].ms / maps[64].ms, { atMost: 1.25 });

  const crowds = await inPage('scenery', 'crowds', 20000);
  table(
    Object.entries(crowds).map(([name, run]) => ({
      '20,000 sprites': name,
      'ms a draw': run.ms,
      'bytes of garbage': run.garbage,
    })),
  );
}
