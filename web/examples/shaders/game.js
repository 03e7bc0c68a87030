// Three shaders on sprites, and buttons that choose the camera's.
import { bloom, crt, dissolve, outline, paletteSwap } from './shaders.js';

const redToBlue = [
  ['#6b2737', '#2a2f7a'],
  ['#a83c35', '#3558c0'],
  ['#dc6a32', '#3f9be8'],
  ['#f5a340', '#8fe0ff'],
];
const textStyle = { size: 10, bold: true };
const buttonShape = { boxes: [{ x: -36, y: -13, width: 72, height: 26 }] };

export default async (game) => {
  const [night, strip] = await Promise.all([game.load('night.png'), game.load('toadstool.png')]);
  const clips = [{ name: 'bob', frames: [0, 1], durations: 400 }];
  const image = game.sheet(strip, { frameWidth: 32, frameHeight: 32, clips });
  game.spawn({ image: night, x: 160, y: 90, shape: 'none' });

  function spawnToadstool(x, text, options) {
    game.spawn({ x, y: 123, text, textStyle, color: '#c9c4e4' });
    return game.spawn({ image, clip: 'bob', x, y: 82, scaleX: 2, scaleY: 2, ...options });
  }
  spawnToadstool(46, 'No shader');
  spawnToadstool(122, 'Outline', { shader: outline(game) });
  spawnToadstool(198, 'Palette swap', { shader: paletteSwap(game, redToBlue) });
  const burning = spawnToadstool(274, 'Dissolve', { shader: dissolve(game), data: { dissolved: 0 } });
  burning.tween({ data: { dissolved: 1 }, steps: 120, ease: 'inOut', yoyo: true, loop: true });

  const cameraShaders = { Plain: null, Bloom: bloom(game), CRT: crt(game) };
  const buttons = Object.keys(cameraShaders).map((name, column) => {
    const x = 80 + column * 80;
    const button = game.spawn({ tag: 'button', x, y: 155, shape: buttonShape, focusable: true, data: { name } });
    game.spawn({ parent: button, text: name, textStyle });
    return button;
  });
  game.focus = buttons[0];
  game.onPress('button', (button) => (game.camera.shader = cameraShaders[button.data.name]));
  game.onStep(() => {
    for (const button of buttons) {
      button.color = cameraShaders[button.data.name] === game.camera.shader ? '#a83c35' : '#474466';
    }
  });

  game.onDraw((pen) => {
    if (game.focus) {
      const { x, y, width, height } = game.focus.bounds;
      pen.rect(x, y, width, height, { color: '#ffe08a', thickness: 1 });
    }
    if (game.hasShaders) return;
    pen.text('Shaders need WebGL2, so they are left out here.', 160, 4, { ...textStyle, align: 'center' });
  });
};
