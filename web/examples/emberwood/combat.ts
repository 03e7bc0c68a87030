// Blows, given and taken. The sheets name the boxes: the hero's `blade` and `body`, and an enemy's `hide`.
import type { Sprite } from 'graze';
import { colors, icons } from './assets.ts';
import type { Enemy, Hero, Kit } from './state.ts';

const KNOCK = 3.4;
const SAFE_STEPS = 80;
const HEART_CHANCE = 0.3;

/** A flash and a knock back, with the world stopped for a moment so that both are felt. */
function landBlow({ game }: Kit, from: Sprite, to: Sprite, flash: string) {
  const away = game.direction(game.angleOf(to.x - from.x, to.y - from.y));
  to.impulse(away.x * KNOCK, away.y * KNOCK);
  to.flash = flash;
  to.tween({ flash: `${flash}00`, steps: 12 });
  game.timeScale = 0;
  game.after(4, 'thaw', null, { realTime: true });
}

function defeat({ game, art, sounds }: Kit, enemy: Enemy) {
  const { x, y } = enemy;
  game.burst({ x, y: y - 6, count: 20, speed: 1.4, size: 3, endSize: 0, color: '#b77ad8', endColor: '#4a2a6a', z: 1 });
  game.play(sounds.pop, { at: enemy });
  enemy.remove();
  if (game.random() >= HEART_CHANCE) return;
  const heart = game.spawn({ tag: 'heart', image: art.icons, frame: icons.heart, x, y, originY: 1, ySort: true });
  heart.tween({ y: y - 3, steps: 30, ease: 'inOut', yoyo: true, loop: true });
}

function strike(kit: Kit, hero: Hero, enemy: Enemy) {
  const { game, sounds } = kit;
  landBlow(kit, hero, enemy, '#ffffff');
  game.play(sounds.hit, { at: enemy });
  game.burst({ x: enemy.x, y: enemy.y - 6, count: 6, size: 1, life: 14, color: colors.gold, z: 1 });
  if (--enemy.data.health === 0) game.after(8, 'defeated', enemy);
}

function hurt(kit: Kit, hero: Hero, enemy: Enemy) {
  const { game, sounds } = kit;
  if (hero.data.isSafe || enemy.data.health <= 0 || game.fading) return;
  landBlow(kit, enemy, hero, '#e0485a');
  game.play(sounds.hurt);
  game.camera.shake(3);
  hero.data.isSafe = true;
  hero.alpha = 0.6;
  game.after(SAFE_STEPS, 'recovered', hero);
  if (--game.state.health > 0) return;
  hero.mover.speed = 0;
  hero.tween({ angle: 90, steps: 20, ease: 'out' });
  game.go('lost', { fade: 50 });
}

export function setUpCombat(kit: Kit) {
  const { game, sounds } = kit;
  game.onHit('hero', 'blade', 'enemy', 'hide', (hero, enemy) => strike(kit, hero, enemy));
  game.onContact('hero', 'enemy', (hero, enemy, contact) => contact.met('body', 'hide') && hurt(kit, hero, enemy));
  game.onContact('enemy', 'enemy', (_one, _other, contact) => contact.bounce());
  game.onHit('hero', 'body', 'heart', '*', (_hero, heart) => {
    if (game.state.health === 0) return;
    game.state.health = Math.min(game.state.health + 1, game.state.maxHealth);
    game.play(sounds.choose, { pitch: 1.5 });
    heart.remove();
  });

  game.on('thaw', () => (game.timeScale = 1));
  game.on('defeated', (enemy) => defeat(kit, enemy));
  game.on('recovered', (hero: Hero) => {
    hero.data.isSafe = false;
    hero.alpha = 1;
  });
}
