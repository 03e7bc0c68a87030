// A loose guard against accidents in what a visitor downloads. It holds for the full build, not for GRAZE_FAST.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { useChromium } from '../support/embedding.mjs';

const open = useChromium();
const here = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const skip = Number(process.env.GRAZE_FAST ?? 0) !== 0 && 'GRAZE_FAST builds are larger';

const busyGame = `export default async (game) => {
  const [image, sound] = await Promise.all([game.load('/art/ring.png'), game.load('/art/ring.wav')]);
  const floor = game.spawn({ image, x: 40, y: 90, scaleX: 8, solid: true });
  const hero = game.spawn({ image, x: 40, y: 40, mover: 'platformer', swept: true });
  game.spawn({ text: 'Score', fixed: true }).tween({ x: 50 });
  floor.carve(10, 90, 3);
  game.camera.follow(hero);
  game.onStep(() => {
    game.burst({ x: hero.x, y: hero.y });
    game.play(sound);
    game.state.seen = [game.raycast(0, 0, 99, 99), game.queryPoint(40, 90), hero.overlap(floor)].length;
  });
  game.onDraw((pen) => pen.circle(9, 9, 4));
};`;

test('a JavaScript game with PNGs, solids, text and sound fetches at most 400 KB', { skip }, async (t) => {
  const { page, site, errors } = await open(t, '<graze-game src="busy.js" touch></graze-game>', {
    files: { '/busy.js': busyGame },
    folders: { '/art/': here('web/examples/level') },
    hasTouch: true,
    isMobile: true,
  });
  await page.locator('[part=stick]').waitFor();
  await page.waitForFunction(() => document.querySelector('graze-game').game.steps > 30);
  assert.deepEqual(errors, []);
  const paths = site.requests.filter((path) => path.startsWith('/graze'));
  const size = paths.reduce((sum, path) => sum + gzipSync(readFileSync(here(`dist${path}`))).length, 0);
  assert.ok(paths.includes('/graze.wasm') && size <= 400_000, `${size} bytes, gzipped, in ${paths.join(' ')}`);
});
