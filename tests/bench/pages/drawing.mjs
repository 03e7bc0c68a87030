import { autoDetectRenderer, BufferImageSource, Container, Particle, ParticleContainer, Texture } from 'pixi.js';
import { gameOf } from './graze.mjs';
import { race } from './measure.mjs';
import { swarm, vary } from './scenes.mjs';

export const side = 720;

/** One picture, which is all that a ParticleContainer can use; slow enough to stay in view. */
export function sceneOf(count) {
  const scene = swarm(count, { size: 8, spacing: side / Math.sqrt(count) });
  return vary(scene, ({ vx, vy }) => ({ image: 0, vx: vx / 20, vy: vy / 20, shape: 'none' }));
}

/** Reading the picture back waits for the rasteriser, which must not run during the next timed step. */
export function contender(canvas, step) {
  const gl = canvas.getContext('webgl2');
  const row = new Uint8Array(4 * side);
  return {
    step,
    settle() {
      gl.readPixels(0, side / 2, side, 1, gl.RGBA, gl.UNSIGNED_BYTE, row);
      this.litShare = row.filter((value, index) => index % 4 === 0 && value > 128).length / side;
    },
  };
}

async function graze(scene) {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  const { game } = await gameOf(scene, { canvas, width: side, height: side, renderer: 'webgl2' });
  return contender(canvas, () => {
    game.step();
    game.draw();
  });
}

async function pixi({ images: [{ width, height, data }], sprites }) {
  const renderer = await autoDetectRenderer({ preference: 'webgl', width: side, height: side, antialias: false });
  document.body.append(renderer.canvas);
  const source = new BufferImageSource({ resource: new Uint8Array(data.buffer), width, height, scaleMode: 'nearest' });
  const texture = new Texture({ source });
  const particles = sprites.map(
    ({ x, y, angle }) => new Particle({ texture, x, y, rotation: (angle * Math.PI) / 180, anchorX: 0.5, anchorY: 0.5 }),
  );
  const container = new ParticleContainer({ texture, dynamicProperties: { position: true, rotation: true } });
  for (const particle of particles) container.addParticle(particle);
  const stage = new Container({ children: [container] });
  return contender(renderer.canvas, () => {
    for (let index = 0; index < particles.length; index++) {
      const particle = particles[index];
      const { vx, vy, spin } = sprites[index];
      particle.x += vx;
      particle.y += vy;
      particle.rotation += spin * (Math.PI / 180);
    }
    renderer.render(stage);
  });
}

export async function compare(count) {
  const contenders = { graze: await graze(sceneOf(count)), pixi: await pixi(sceneOf(count)) };
  const runs = await race(contenders, { turns: 8, steps: 6 });
  for (const name in runs) runs[name].litShare = contenders[name].litShare;
  return runs;
}
