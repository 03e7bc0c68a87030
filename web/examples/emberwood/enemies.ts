// Enemies wait until the hero is near, and then give chase round whatever is in the way.
import type { MapObject } from 'graze';
import type { Enemy, Hero, Kit } from './state.ts';

const SIGHT = 84;

const kinds = {
  gloom: { health: 2, speed: 0.55, mass: 1 },
  bat: { health: 2, speed: 0.85, mass: 1 },
  warden: { health: 9, speed: 0.7, mass: 1.3 },
};

export function spawnEnemy({ game, art }: Kit, { name, x, y }: MapObject) {
  const kind = name as keyof typeof kinds;
  const { health, speed, mass } = kinds[kind];
  game.spawn<Enemy['data']>({
    tag: 'enemy',
    image: art[kind],
    clip: 'move',
    x,
    y,
    shape: 'boxes',
    ySort: true,
    mass,
    restitution: 0,
    mover: { type: 'chase', speed, distance: 5 },
    light: game.currentScene === 'cave' ? { radius: 18, color: '#b77ad870', y: -6 } : null,
    data: { health },
  });
}

export function stepEnemies({ game }: Kit, hero: Hero) {
  for (const enemy of game.sprites('enemy')) {
    const [across, down] = [hero.x - enemy.x, hero.y - enemy.y];
    const distance = Math.sqrt(across * across + down * down);
    if (distance < SIGHT) enemy.mover.target = hero;
    else if (distance > SIGHT * 2) enemy.mover.target = null;
  }
}
