// Light, blends, surfaces, cameras and the rest of a game's looks, on a real canvas.
/* global drawing */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { drawingPages, webglPaths } from '../support/drawing.mjs';
import { whitePng } from '../support/files.mjs';

const cells = Array.from({ length: 48 }, (_, i) => +(i % 8 === 4));
const wall = `<map orientation="orthogonal" width="8" height="6" tilewidth="8" tileheight="8">
  <tileset firstgid="1" tilewidth="8" tileheight="8"><image source="tile.png"/></tileset>
  <layer name="wall" width="8" height="6"><data encoding="csv">${cells.join()}</data></layer></map>`;
const open = drawingPages({ files: { '/wall.tmx': wall, '/tile.png': whitePng(8, 8) } });

/** Each of `seen` is a pixel, and each of `wanted` its first channels. */
function assertColors(seen, wanted, slack = 3) {
  for (const [name, color] of Object.entries(wanted)) {
    assert.ok(
      color.every((value, i) => Math.abs(seen[name][i] - value) <= slack),
      `${name} is ${seen[name]}, not ${color}`,
    );
  }
}

const [black, white, red, green, blue] = [
  [0, 0, 0],
  [255, 255, 255],
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
];

/** Each has what runs in the page, and the colours that it must give. */
const pictures = {
  'a light fades, has its colour, and leaves what is fixed alone': [
    ({ game, shot }) => {
      Object.assign(game, { background: '#fff', ambient: '#202040' });
      const lamp = game.spawn({ x: 20.5, y: 20.5, light: { radius: 20, softness: 0.5, color: '#c08000' } });
      game.onDraw((pen) => pen.rect(60, 0, 4, 4, { color: '#0f0', fixed: true }));
      const round = shot();
      Object.assign(lamp.light, { spread: 60, angle: 45, softness: 0.2 });
      lamp.angle = 45;
      const cone = shot();
      return {
        core: round.at(25, 20),
        half: round.at(35, 20),
        dark: round.at(50, 20),
        hud: round.at(61, 1),
        ahead: cone.at(20, 30),
        aside: cone.at(30, 22),
      };
    },
    {
      core: [224, 160, 64],
      half: [128, 96, 64],
      dark: [32, 32, 64],
      hud: green,
      ahead: [224, 160, 64],
      aside: [32, 32, 64],
    },
  ],
  'tiles cast shadows, and light falls through a door that setTile opens': [
    async ({ game, shot }) => {
      Object.assign(game, { background: '#fff', ambient: '#000' });
      const level = game.addMap(await game.load('wall.tmx'), { solidTiles: [1] });
      game.spawn({ x: 8, y: 20, light: { radius: 99, softness: 0, shadows: true } });
      const shut = shot();
      level.setTile('wall', 4, 2, 0);
      const opened = shot();
      return {
        before: shut.at(20, 40),
        wall: shut.at(35, 20),
        behind: shut.at(50, 20),
        door: opened.at(60, 20),
        beside: opened.at(50, 40),
      };
    },
    { before: white, wall: white, behind: black, door: white, beside: black },
  ],
  'masks, circles and polygons cast shadows, and light falls through a hole as it is carved': [
    ({ game, shot }) => {
      Object.assign(game, { background: '#fff', ambient: '#000' });
      game.spawn({ x: 32, y: 24, light: { radius: 99, softness: 0, shadows: true } });
      const rock = game.spawn({
        image: game.image(drawing.pixels(4, 20, () => [9, 9, 9, 255])),
        x: 44,
        y: 24,
        scaleX: -1,
        castsShadow: true,
      });
      game.spawn({ x: 20, y: 24, shape: { radius: 4 }, castsShadow: true });
      game.spawn({
        x: 32,
        y: 14,
        shape: {
          points: [
            { x: -4, y: 0 },
            { x: 4, y: 0 },
            { x: 0, y: -4 },
          ],
        },
        castsShadow: true,
      });
      game.spawn({ x: 32, y: 34, shape: { radius: 4 } });
      const whole = shot();
      rock.carve(44, 24, 4);
      const carved = shot();
      return {
        mask: whole.at(60, 24),
        circle: whole.at(4, 24),
        polygon: whole.at(32, 2),
        none: whole.at(32, 46),
        hole: carved.at(60, 24),
        rim: carved.at(60, 38),
      };
    },
    { mask: black, circle: black, polygon: black, none: white, hole: white, rim: black },
  ],
  'blends and a flash': [
    ({ game, shot }) => {
      game.background = '#804020';
      const image = game.image(drawing.pixels(4, 4, (x) => [128, 128, 255, x ? 255 : 0]));
      const looks = {
        multiply: { blend: 'multiply' },
        screen: { blend: 'screen' },
        erase: { blend: 'erase' },
        flash: { flash: '#f00' },
        half: { flash: '#ff000080' },
      };
      Object.values(looks).forEach((look, i) => game.spawn({ image, x: 4 + i * 8, y: 4, ...look }));
      const picture = shot();
      return {
        ...Object.fromEntries(Object.keys(looks).map((name, i) => [name, picture.at(4 + i * 8, 4)])),
        clear: picture.at(26, 4),
      };
    },
    {
      multiply: [64, 32, 32],
      screen: [192, 160, 255],
      erase: [0, 0, 0, 0],
      flash: red,
      half: [192, 64, 127],
      clear: [128, 64, 32],
    },
  ],
  'smoothing mixes texels, but none from the next frame': [
    ({ game, shot }) => {
      const strip = game.image(drawing.pixels(4, 1, (x) => [x === 1 ? 255 : 0, x > 1 ? 255 : 0, 0, 255]));
      const image = game.sheet(strip, { frameWidth: 2, frameHeight: 1 });
      game.spawn({ image, x: 0.5, originX: 0, originY: 0, scaleX: 20, scaleY: 20, smooth: true });
      const picture = shot();
      return { left: picture.at(3, 10), middle: picture.at(20, 10), right: picture.at(38, 10) };
    },
    { left: [0, 0, 0, 255], middle: [128, 0, 0, 255], right: [255, 0, 0, 255] },
    9,
  ],
  'a surface keeps what is drawn, can be erased and tinted, and is filmed into': [
    ({ game, shot }) => {
      game.background = '#00f';
      const [stains, map] = [game.surface(8, 8), game.surface(8, 8)];
      stains.clear('#fff');
      stains.draw((pen) => pen.rect(0, 0, 4, 2, { blend: 'erase' }));
      game.spawn({ image: stains, x: 4, y: 4, tint: '#0f0' });
      game.spawn({ x: 1000, y: 1000, color: '#f00', shape: { boxes: [{ width: 8, height: 8 }] } });
      Object.assign(game.cameras[1], { surface: map, x: 1000, y: 1000, zoom: 0.5 });
      game.spawn({ image: map, x: 24, y: 4, fixed: true });
      shot();
      const picture = shot();
      return { hole: picture.at(1, 1), kept: picture.at(1, 6), filmed: picture.at(26, 6), empty: picture.at(26, 1) };
    },
    { hole: blue, kept: green, filmed: red, empty: blue },
  ],
  'a split screen cuts each picture to its viewport, with its own light': [
    ({ game, shot }) => {
      Object.assign(game, { background: '#fff', ambient: '#000' });
      Object.assign(game.cameras[0], { viewport: { x: 0, y: 0, width: 32, height: 48 }, x: 0, y: 0 });
      Object.assign(game.cameras[1], { viewport: { x: 32, y: 8, width: 32, height: 40 }, x: 500, y: 0 });
      game.spawn({ color: '#f00', shape: { radius: 99 }, light: { radius: 99, softness: 0 } });
      game.spawn({ x: 500, color: '#00f', shape: { radius: 4 }, light: { radius: 10, softness: 0 } });
      const picture = shot();
      return {
        first: picture.at(31, 24),
        second: picture.at(48, 28),
        lit: picture.at(48, 35),
        dark: picture.at(33, 28),
      };
    },
    { first: red, second: blue, lit: white, dark: black },
  ],
  'an updated image, a nine-slice and a repeat': [
    ({ game, shot }) => {
      const image = game.image(
        drawing.pixels(3, 3, (x, y) => (x === 1 && y === 1 ? [0, 0, 255, 255] : [255, 0, 0, 255])),
      );
      game.spawn({ image, originX: 0, originY: 0, nineSlice: { width: 20, height: 10 } });
      game.spawn({ image, y: 20, originX: 0, originY: 0, repeat: { width: 10, height: 3, x: 1 } });
      const [before, snapshot] = [shot(), game.snapshot()];
      image.update({ x: 1, y: 1, ...drawing.pixels(1, 1, () => [0, 255, 0, 255]) });
      const after = shot();
      game.restore(snapshot);
      return {
        border: before.at(19, 5),
        inside: before.at(18, 8),
        scrolled: before.at(8, 21),
        past: before.at(11, 21),
        updated: after.at(9, 5),
        rewound: shot().at(9, 5),
      };
    },
    { border: red, inside: blue, scrolled: blue, past: [0, 0, 0, 0], updated: green, rewound: blue },
  ],
  "the pen's polygons, alpha, scale and angle": [
    ({ game, shot }) => {
      game.background = '#000';
      const notched = [
        [0, 0],
        [20, 0],
        [20, 20],
        [10, 5],
        [0, 20],
      ].map(([x, y]) => ({ x, y }));
      game.onDraw((pen) => {
        pen.polygon(0, 0, notched, { alpha: 0.5 });
        pen.polygon(0, 24, notched, { thickness: 1, color: '#0f0' });
        pen.rect(40, 20, 8, 1, { scale: 2, angle: 90, color: '#f00' });
      });
      const picture = shot();
      return {
        arm: picture.at(2, 10),
        notch: picture.at(10, 15),
        edge: picture.at(10, 24),
        hollow: picture.at(3, 30),
        turned: picture.at(38, 34),
        flat: picture.at(46, 21),
      };
    },
    { arm: [128, 128, 128], notch: black, edge: green, hollow: black, turned: red, flat: black },
  ],
  'a sprite passes behind a tile of a sorted layer, and a fade covers everything': [
    async ({ game, shot }) => {
      game.addMap(await game.load('wall.tmx'), { ySort: ['wall'] });
      game.spawn({
        x: 36,
        y: 20,
        ySort: true,
        color: '#f00',
        shape: { boxes: [{ x: -4, y: -12, width: 8, height: 12 }] },
      });
      const picture = shot();
      game.scene('next');
      game.go('next', { fade: 4, color: '#000' });
      game.step(2);
      return { head: picture.at(36, 10), feet: picture.at(36, 18), fading: shot().at(36, 40) };
    },
    { head: red, feet: white, fading: [128, 128, 128] },
  ],
  "an emitter's particles change colour and size, and stay behind their sprite": [
    ({ game, shot }) => {
      game.spawn({ y: 24, vx: 2, emitter: { speed: 0, life: 1000, size: 4, color: '#f00' } });
      game.burst({ x: 32, y: 8, count: 99, speed: 0, life: 40, size: 2, endSize: 20, color: '#0f0', endColor: '#00f' });
      const young = shot();
      game.step(20);
      const picture = shot();
      const [, green, blue] = picture.at(35, 8);
      return {
        trail: picture.at(10, 24),
        ahead: picture.at(50, 24),
        young: young.at(32, 8),
        small: young.at(35, 8),
        old: [Math.sign(blue - green) * 99],
      };
    },
    { trail: red, ahead: [0, 0, 0, 0], young: green, small: [0, 0, 0, 0], old: [99] },
  ],
};

for (const renderer of [...webglPaths, 'canvas2d']) {
  test(renderer, async (t) => {
    const page = await open(t);
    for (const [name, [draw, wanted, slack]] of Object.entries(pictures)) {
      await t.test(name, async () => {
        const stage = await page.evaluateHandle((renderer) => drawing.stage({ renderer }), renderer);
        const seen = await stage.evaluate(draw);
        await stage.evaluate(({ game }) => game.destroy());
        assertColors(seen, wanted, slack);
      });
    }
  });

  test(`${renderer}: typed text stays where it will be, in the colours of its spans, and is as large as it measures`, async (t) => {
    const page = await open(t);
    const seen = await page.evaluate(async (renderer) => {
      const { game, shot } = await drawing.stage({ renderer, width: 200, height: 100 });
      const [text, textStyle] = [['Héllo 😀 ', { text: 'wonderful', color: '#f00' }], { size: 20, wrap: 130 }];
      const sprite = game.spawn({ text, textStyle, originX: 0, originY: 0, color: '#00f' });
      const inkOf = (picture, channel) =>
        drawing.ink({
          ...picture,
          data: picture.data.map((value, i, all) => (all[i - 3 + channel] === 255 && all[i - 2] === 0 ? value : 0)),
        });
      const whole = shot();
      sprite.visibleCharacters = 10;
      const typed = shot();
      sprite.visibleCharacters = 0;
      return {
        size: game.measureText(text, textStyle),
        all: drawing.ink(whole),
        red: inkOf(whole, 0),
        blue: inkOf(whole, 2),
        typedRed: inkOf(typed, 0),
        none: drawing.ink(shot()).count,
      };
    }, renderer);
    assert.ok(seen.blue.bottom <= 25 && seen.red.top >= 25 && seen.none === 0, JSON.stringify(seen));
    assert.ok(
      seen.typedRed.left === seen.red.left && seen.typedRed.top >= 25 && seen.typedRed.right < seen.red.right / 2,
    );
    assert.ok(Math.abs(seen.all.right - seen.size.width) < 4 && seen.size.height === 50);
  });
}

for (const renderer of webglPaths) {
  test(`${renderer}: shaders draw sprites and the view, from parameters and data, and outlast a lost context`, async (t) => {
    const page = await open(t);
    const seen = await page.evaluate(async (renderer) => {
      const { game, canvas, shot } = await drawing.stage({ renderer });
      const image = game.image(drawing.pixels(4, 4, (x, y) => [y ? 0 : 255, 0, 0, 255]));
      const halo = game.param('halo', '#00f');
      const shader = game.shader(
        'vec4 shade(vec2 uv) { vec4 own = pixel(uv); return own.a > 0. ? own + vec4(0, heat, 0, 0) : halo; }',
        { halo, heat: { data: 'heat' } },
        { margin: 1 },
      );
      game.spawn({ image, x: 4, y: 4, shader });
      const hot = game.spawn({ image, x: 14, y: 4, shader, data: { heat: 1 } });
      const first = shot();
      halo.value = '#fff';
      game.camera.shader = game.shader('vec4 shade(vec2 uv) { return pixel(uv - shift / size); }', { shift: [0, 0] });
      game.camera.shader.set({ shift: [0, 10] });
      const second = shot();
      const control = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
      control.loseContext();
      await drawing.next(canvas, 'webglcontextlost');
      await drawing.frames(1);
      control.restoreContext();
      await drawing.next(canvas, 'webglcontextrestored');
      const facts = [!drawing.differences(second, shot()), game.hasShaders, !hot.hitTestPoint(11.5, 4, true)].map(
        (fact) => fact * 99,
      );
      return {
        top: first.at(4, 2),
        body: first.at(4, 4),
        hot: first.at(14, 4),
        halo: first.at(1, 4),
        past: first.at(0, 4),
        moved: second.at(4, 12),
        tuned: second.at(1, 14),
        facts,
      };
    }, renderer);
    assertColors(seen, {
      top: red,
      body: [0, 0, 0, 255],
      hot: green,
      halo: blue,
      past: [0, 0, 0, 0],
      moved: red,
      tuned: white,
      facts: [99, 99, 99],
    });
  });
}

test('a shader that does not compile names its own line, and Canvas 2D draws without shaders', async (t) => {
  const page = await open(t);
  const seen = await page.evaluate(async () => {
    const { game } = await drawing.stage();
    const errors = ['vec4 shade(vec2 uv) {\n\n  return pixel(uv) * strenght;\n}', 'float other() { return 1.; }'].map(
      (glsl) => {
        try {
          return game.shader(glsl, { strength: 1 });
        } catch (error) {
          return `${error.code} ${error.message}`;
        }
      },
    );
    const flat = await drawing.stage({ renderer: 'canvas2d' });
    flat.game.camera.shader = flat.game.shader('vec4 shade(vec2 uv) { return vec4(1); }');
    flat.game.spawn({ color: '#f00', shape: { radius: 9 }, shader: flat.game.camera.shader });
    return { errors, flat: [flat.game.hasShaders, flat.shot().at(1, 1)] };
  });
  assert.match(seen.errors[0], /^invalid_argument shader: line 3: 'strenght'/);
  assert.match(seen.errors[1], /^invalid_argument shader: .*shade/);
  assert.deepEqual(seen.flat, [false, [255, 0, 0, 255]]);
});
