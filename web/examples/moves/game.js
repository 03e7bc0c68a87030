// Wall slide, wall jump, dash and ladder, on top of the platformer's own walk and jump.
const box = (x, y, width, height) => ({ boxes: [{ x, y, width, height }] });
const start = { x: 30, y: 168 };

function build(game) {
  game.background = 0x1a1226;
  for (const wall of [box(0, 168, 320, 12), box(0, 0, 8, 168), box(312, 0, 8, 168), box(0, 0, 320, 8)]) {
    game.spawn({ shape: wall, color: 0x4a3b6b, solid: true });
  }
  for (const ledge of [box(52, 56, 8, 84), box(52, 48, 58, 8), box(206, 48, 74, 8), box(296, 48, 16, 8)]) {
    game.spawn({ shape: ledge, color: 0x4a3b6b, solid: true });
  }
  game.spawn({ shape: box(280, 48, 16, 2), color: 0xb98a4e, solid: 'oneWay' });
  const rungs = Array.from({ length: 20 }, (_, i) => ({ x: 280, y: 48 + i * 6, width: 16, height: 2 }));
  const rails = [280, 294].map((x) => ({ x, y: 48, width: 2, height: 120 }));
  game.spawn({ shape: { boxes: [...rungs, ...rails] }, color: 0xb98a4e, tag: 'ladder' });
  const crate = { y: 168, shape: box(-7, -14, 14, 14), gravity: 0.23, pushable: true };
  game.spawn({ ...crate, x: 120, color: 0xf7a23f });
  game.spawn({ ...crate, x: 140, color: 0xffdc73 });
  const press = game.spawn({ x: 228, y: 84, shape: box(-16, 0, 32, 24), color: 0xe8683c, solid: true });
  press.tween({ y: 144, steps: 70, ease: 'inOut', yoyo: true, loop: true });
}

export default (game) => {
  build(game);
  const [ladder] = game.sprites('ladder');
  game.actions.bind('dash', ['KeyX', 'PadWest', 'TouchB']);
  // Up climbs, so only the jump action jumps.
  const mover = { type: 'platformer', keys: { up: [] } };
  const hero = game.spawn({ ...start, shape: box(-4, -12, 8, 12), color: 0x8fdbe6, tag: 'hero', mover });
  hero.data = { facing: 1, dashing: 0, canDash: true, climbing: false };
  const { actions } = game;
  const between = (less, more) => actions.down(more) - actions.down(less);

  function climb(state) {
    const way = between('up', 'down');
    // From its top, the ladder is just under the feet.
    const isAtLadder = ladder.hitTestPoint(hero.x, hero.y + (way > 0 ? 1 : -0.01));
    const takesHold = way < 0 ? hero.vy >= 0 : way > 0;
    state.climbing = isAtLadder && (state.climbing || takesHold) && !actions.pressed('jump');
    if (!state.climbing) return;
    [hero.vx, hero.vy] = [between('left', 'right') * 0.5, way];
    if (way > 0) hero.dropThrough();
  }

  function dash(state) {
    state.canDash ||= hero.grounded;
    if (state.dashing > 0 && --state.dashing === 0) hero.vx = state.facing * hero.mover.speed;
    if (!actions.pressed('dash') || !state.canDash || state.climbing) return;
    Object.assign(state, { dashing: 10, canDash: false });
    [hero.vx, hero.vy] = [state.facing * 5, 0];
  }

  function useWalls() {
    const wall = hero.grounded ? 0 : hero.blocked(1, 0) - hero.blocked(-1, 0);
    if (wall === 0) return;
    if (between('left', 'right') === wall) hero.vy = Math.min(hero.vy, 0.4);
    if (!actions.pressed('jump')) return;
    hero.mover.jump();
    hero.vx = -wall * 2.5;
  }

  game.onStep(() => {
    const state = hero.data;
    const wasClimbing = state.climbing;
    if (!state.dashing) state.facing = between('left', 'right') || state.facing;
    climb(state);
    dash(state);
    hero.mover.enabled = !state.climbing && !state.dashing;
    if (wasClimbing && actions.pressed('jump')) hero.mover.jump();
    else if (hero.mover.enabled) useWalls();
  });
  game.onCrush('hero', () => {
    game.burst({ x: hero.x, y: hero.y - 4, color: 0x8fdbe6, count: 16, speed: 1.5, life: 30 });
    hero.teleport(start.x, start.y);
  });
};
