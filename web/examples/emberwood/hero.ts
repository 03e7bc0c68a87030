// The hero walks, swings a sword and carries the torch.
import type { Point } from 'graze';
import { thingInReach, use } from './quest.ts';
import { sparks } from './scenery.ts';
import type { Hero, Kit } from './state.ts';

const TORCH_RADIUS = 92;

export function spawnHero(kit: Kit, { x, y }: Point) {
  const { game, art } = kit;
  const hero: Hero = game.spawn({
    tag: 'hero',
    image: art.hero,
    x,
    y,
    shape: 'boxes',
    ySort: true,
    mover: { type: 'axis', speed: 1.25, normalize: true, analog: true },
    response: 'slide',
    data: { facing: 'down', isSwinging: false, isSafe: false },
  });
  if (game.currentScene === 'cave') hero.light = { radius: 22, color: '#667', y: -3 };
  if (game.state.hasTorch) giveTorch(kit, hero);
  game.state.hero = hero;
  game.camera.follow(hero, { deadZoneX: 16, deadZoneY: 12, offsetY: -6, smoothing: 0.85 });
}

export function giveTorch({ game, art }: Kit, hero: Hero) {
  const emitter = { ...sparks, rate: 0.2, y: -5, speed: 0.4, life: 50 };
  game.spawn({ parent: hero, image: art.torch, clip: 'burn', x: -7, y: -9, shape: 'none', emitter });
  // In the wood there is daylight enough.
  if (game.currentScene === 'cave')
    hero.light = { radius: TORCH_RADIUS, color: '#ffd088', softness: 0.6, shadows: true, y: -3 };
}

function walk({ game }: Kit, hero: Hero) {
  const across = game.actions.value('right') - game.actions.value('left');
  const down = game.actions.value('down') - game.actions.value('up');
  if (Math.abs(down) > Math.abs(across)) hero.data.facing = down > 0 ? 'down' : 'up';
  else if (across) {
    hero.data.facing = 'side';
    hero.scaleX = Math.sign(across);
  }
  hero.play(`${across || down ? 'walk' : 'idle'}-${hero.data.facing}`);
}

function swing({ game, sounds }: Kit, hero: Hero) {
  hero.data.isSwinging = true;
  hero.play(`swing-${hero.data.facing}`);
  game.play(sounds.swing, { pitch: 0.9 + game.random() * 0.2 });
}

export function stepHero(kit: Kit, hero: Hero) {
  const { game } = kit;
  if (hero.light?.shadows && game.steps % 5 === 0) hero.light.radius = TORCH_RADIUS + game.random() * 5;
  if (hero.data.isSwinging || game.state.health === 0) return;
  walk(kit, hero);
  if (!game.actions.pressed('act') || game.fading) return;
  const thing = thingInReach(kit, hero);
  if (thing) use(kit, hero, thing);
  else swing(kit, hero);
}

export function setUpHero({ game }: Kit) {
  game.onClipEnd('hero', (hero: Hero) => (hero.data.isSwinging = false));
}
