// An isometric map from Tiled: pick a cell, and the gardener finds a way there.
const [block, speed] = [6, 1.2];

export default async (game) => {
  const [map, image] = await Promise.all([game.load('island.tmx'), game.load('gardener.aseprite')]);
  const level = game.addMap(map, { ySort: ['props'] });
  const hero = game.spawn({ image, ...level.cellCenter(1, 4), shape: { radius: 4 }, ySort: true });
  Object.assign(game.camera, { x: map.bounds.width / 2, y: map.bounds.height / 2 - 4 });
  game.background = map.background;
  game.actions.bind('walk', ['Space', 'PadSouth', 'PointerMain']);
  game.actions.bind('build', ['KeyB', 'PadWest', 'PointerSecondary', 'TouchA']);
  const { state, pointer, actions } = game;
  Object.assign(state, { column: 8, row: 4, way: [], pointerX: pointer.x, pointerY: pointer.y });

  function pick() {
    const along = (less, more) => actions.pressed(more) - actions.pressed(less);
    const pointed = pointer.pressed() || pointer.x !== state.pointerX || pointer.y !== state.pointerY;
    const { column, row } = pointed
      ? level.cellAt(pointer.x, pointer.y)
      : { column: state.column + along('left', 'right'), row: state.row + along('up', 'down') };
    if (level.tile('ground', column, row)) Object.assign(state, { column, row });
    Object.assign(state, { pointerX: pointer.x, pointerY: pointer.y });
  }

  function wayTo({ x, y }) {
    return level.path(hero.x, hero.y, x, y, { radius: 4, nearest: true })?.slice(1) ?? [];
  }

  function build({ column, row }) {
    const under = level.cellAt(hero.x, hero.y);
    if ((under.column === column && under.row === row) || level.tile('ground', column, row).type === 'water') return;
    level.setTile('props', column, row, level.tile('props', column, row) ? 0 : block);
    if (state.way.length) state.way = wayTo(state.way.at(-1));
  }

  function walk([next]) {
    hero.play(next ? 'walk' : 'idle');
    if (!next) return;
    const [dx, dy] = [next.x - hero.x, next.y - hero.y];
    const part = Math.min(1, speed / Math.sqrt(dx * dx + dy * dy));
    hero.x += dx * part;
    hero.y += dy * part;
    if (dx) hero.scaleX = Math.sign(dx);
    if (part === 1) state.way.shift();
  }

  game.onStep(() => {
    pick();
    if (actions.pressed('walk')) state.way = wayTo(level.cellCenter(state.column, state.row));
    if (actions.pressed('build')) build(state);
    walk(state.way);
  });
  game.onDraw((pen) => {
    const { x, y } = level.cellCenter(state.column, state.row);
    const color = level.solidAt(x, y) ? '#f05a6e' : '#fff';
    pen.polygon(0, 0, level.cellCorners(state.column, state.row), { color, thickness: 1 });
    state.way.forEach((to, i) => {
      const from = state.way[i - 1] ?? hero;
      pen.line(from.x, from.y, to.x, to.y, { color: '#ffe98a' });
    });
  });
};
