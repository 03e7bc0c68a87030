// What drawing costs the main thread as maps grow, and as the order and the pictures of sprites vary.
import { deflateSync } from 'node:zlib';
import { PNG } from 'pngjs';

function mapOf(orientation, side) {
  const cells = Uint32Array.from({ length: side * side }, (_, index) => 1 + ((index * 7 + (index >> 5)) % 64));
  const data = deflateSync(cells).toString('base64');
  return `<map orientation="${orientation}" width="${side}" height="${side}" tilewidth="16" tileheight="16">
    <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>
    <layer width="${side}" height="${side}"><data encoding="base64" compression="zlib">${data}</data></layer></map>`;
}

export default async function ({ inPage, table, goal, check, site }) {
  const tiles = new PNG({ width: 128, height: 128 });
  tiles.data.fill(255);
  site.files['/tiles.png'] = PNG.sync.write(tiles);
  for (const [orientation, small] of Object.entries({ orthogonal: 64, isometric: 96 })) {
    for (const side of [small, 2000]) site.files[`/${side}.tmx`] = mapOf(orientation, side);
    const maps = await inPage('scenery', 'scroll', [small, 2000]);
    table(
      Object.entries(maps).map(([side, { ms }]) => ({
        [`${orientation} tiles a side`]: side,
        'ms a frame, 640 by 360': ms,
      })),
    );
    check('both maps filled the view', maps[small].filled && maps[2000].filled);
    goal('times the cost of the small map', maps[2000].ms / maps[small].ms, { atMost: 1.25 });
  }

  const crowds = await inPage('scenery', 'crowds', 20000);
  table(
    Object.entries(crowds).map(([name, run]) => ({
      '20,000 sprites': name,
      'ms a draw': run.ms,
      'bytes of garbage': run.garbage,
    })),
  );
}
