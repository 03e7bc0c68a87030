// Turrets, which follow the ship with their barrels and fire fans of shots.
import { colors } from './assets.js';
import { award, explode, sparkle } from './effects.js';
import { length } from './noise.js';

const collidesWith = ['terrain', 'ship', 'halo'];

export function spawnTurrets({ game, art }, cave) {
  game.state.turrets = cave.turrets.map(({ x, y, way }, index) => {
    const barrel = game.spawn({ image: art.barrel, x, y: y - way * 8, angle: -90 * way, originX: 0.1, shape: 'none' });
    const data = { barrel, health: 4, wait: 40 + (index % 3) * 25 };
    return game.spawn({ tag: 'turret', image: art.turret, clip: 'idle', x, y, originY: 1, scaleY: way, z: 3, data });
  });
}

function fire({ game, art, sounds, tuning }, barrel, fan) {
  const speed = tuning.shotSpeed.value;
  for (let index = 0; index < fan; index++) {
    const way = game.direction(barrel.angle + (index - (fan - 1) / 2) * 16);
    const motion = { x: barrel.x + way.x * 10, y: barrel.y + way.y * 10, vx: way.x * speed, vy: way.y * speed };
    game.spawn({ tag: 'shot', image: art.shot, scaleX: 1.4, scaleY: 1.4, spin: 9, collidesWith, z: 1, ...motion });
  }
  game.play(sounds.shoot, { volume: 0.25, pitch: 0.5 });
}

function track(kit, turret, ship) {
  const { game, tuning, caves } = kit;
  const { barrel } = turret.data;
  const [toX, toY] = [ship.x - barrel.x, ship.y - barrel.y];
  if (length(toX, toY) > tuning.turretRange.value) return;
  barrel.angle = game.angleOf(toX, toY);
  if (--turret.data.wait > 0) return;
  const { fan, reload } = caves[game.state.cave];
  turret.data.wait = reload;
  turret.play('fire');
  fire(kit, barrel, fan);
}

export function addTurrets(kit) {
  const { game } = kit;
  game.onStep(() => {
    const { ship, turrets } = game.state;
    if (ship) for (const turret of turrets) track(kit, turret, ship);
  });
  game.onClipEnd('turret', (turret) => turret.play('idle'));
  game.onContact('shot', 'terrain', (shot) => shot.remove());
  game.onContact('bullet', 'turret', (bullet, turret) => {
    sparkle(kit, bullet, colors.gold, 2);
    bullet.remove();
    if (--turret.data.health > 0) return;
    explode(kit, turret, 1);
    award(kit, turret, 250, colors.gold);
    game.state.turrets = game.state.turrets.filter((other) => other !== turret);
    turret.data.barrel.remove();
    turret.remove();
  });
}
