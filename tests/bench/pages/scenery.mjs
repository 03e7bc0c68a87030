import { createGame } from 'graze';
import { garbageOf, race } from './measure.mjs';

const [width, height] = [640, 360];

/** `change` runs off the clock, as does the rasteriser, which reading a row back waits for. */
async function contender(setUp) {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  const game = await createGame({ canvas, width, height, renderer: 'webgl2' });
  const change = await setUp(game);
  const gl = canvas.getContext('webgl2');
  const row = new Uint8Array(4 * width);
  return {
    row,
    step: () => game.draw(),
    settle() {
      gl.readPixels(0, height / 2, width, 1, gl.RGBA, gl.UNSIGNED_BYTE, row);
      change?.();
      game.step();
    },
  };
}

export async function scroll(sides) {
  const contenders = {};
  for (const side of sides) {
    contenders[side] = await contender(async (game) => {
      const map = await game.load(`/${side}.tmx`);
      game.addMap(map);
      // Circles over as much of the map as the view can see without leaving it.
      const inDiamond = (side * 8 - (width + height) / 2) / Math.SQRT2;
      const [across, down] =
        map.orientation === 'isometric' ? [inDiamond, inDiamond] : [side * 8 - width / 2, side * 8 - height / 2];
      return () => {
        game.camera.x = side * 8 + across * Math.cos(game.steps / 50);
        game.camera.y = side * 8 + down * Math.sin(game.steps / 50);
      };
    });
  }
  const runs = await race(contenders);
  for (const side of sides) runs[side].filled = contenders[side].row.every((value) => value === 255);
  return runs;
}

export async function crowds(count) {
  const crowd = (imageCount, change) =>
    contender((game) => {
      const images = Array.from({ length: imageCount }, (_, index) =>
        game.image({
          width: 2,
          height: 2,
          data: new Uint8Array(16)
            .fill(255)
            .fill(index, 0, 1)
            .fill(index >> 8, 1, 2),
        }),
      );
      const spawn = (_, index) => {
        const [x, y] = [game.random() * width, game.random() * height];
        return game.spawn({ image: images[index % imageCount], x, y, z: change ? y : 0, spin: 1, shape: 'none' });
      };
      const sprites = Array.from({ length: count }, spawn);
      return () => change?.(game, sprites, spawn);
    });
  const contenders = {
    'one image': await crowd(1),
    '500 images in turn': await crowd(500),
    '100 replaced each step': await crowd(1, (game, sprites, spawn) => {
      for (const sprite of sprites.splice(0, 100)) sprite.remove();
      sprites.push(...Array.from({ length: 100 }, spawn));
    }),
    'every z drifting': await crowd(1, (game, sprites) =>
      sprites.forEach((sprite) => (sprite.z += game.random() - 0.5)),
    ),
    'every z random': await crowd(1, (game, sprites) => sprites.forEach((sprite) => (sprite.z = game.random()))),
  };
  const runs = await race(contenders, { turns: 4, steps: 4, warmUpTurns: 2 });
  for (const name in runs) runs[name].garbage = garbageOf(() => contenders[name].step(), 3);
  return runs;
}
