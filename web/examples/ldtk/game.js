// Two levels of an LDtk project, and sprites straight from Aseprite's own files.
export default async (game) => {
  const sheets = ['robot', 'coin', 'lever', 'gate'].map((name) => game.load(`${name}.aseprite`));
  const [world, robot, Coin, Lever, Gate] = await Promise.all([game.load('castle.ldtk'), ...sheets]);
  const images = { Coin, Lever, Gate };
  const hero = game.spawn({ image: robot, tag: 'hero', shape: 'boxes', mover: 'platformer', z: 1 });

  const things = {};
  for (const place of world.levels) {
    // The IntGrid's values are named Solid and One_way, which is all that walls and ledges need.
    const level = game.addMap(await world.load(place), { x: place.x, y: place.y });
    for (const { type, iid, properties, ...box } of level.objects) {
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      if (type === 'Start') Object.assign(hero, { x, y });
      else
        things[iid] = game.spawn({
          image: images[type],
          x,
          y,
          tag: type,
          solid: type === 'Gate',
          data: { ...properties },
        });
    }
  }
  for (const coin of game.sprites('Coin')) coin.play('spin');
  game.state.coins = 0;
  game.camera.follow(hero, { deadZoneX: 30, deadZoneY: 40, smoothing: 0.85 });

  game.onStep(() => {
    if (hero.vx) hero.scaleX = Math.sign(hero.vx);
    hero.play(!hero.grounded ? 'jump' : hero.vx ? 'walk' : 'idle');
    const { x, y, width, height } = world.levels.findLast((place) => hero.x >= place.x);
    game.camera.bounds = { x, y, width, height };
  });
  game.onContact('hero', 'Coin', (hero, coin) => {
    game.state.coins += coin.data.worth;
    game.burst({ x: coin.x, y: coin.y, color: '#ffc845', count: 8, speed: 1, life: 20 });
    coin.remove();
  });
  game.onContact('hero', 'Lever', (hero, lever) => {
    const gate = things[lever.data.opens.entityIid];
    if (lever.clip !== 'on') gate.tween({ y: gate.y - 40, steps: 60 });
    lever.play('on');
  });
  game.onDraw((pen) => pen.text(`Coins: ${game.state.coins}`, 312, 2, { size: 9, align: 'right', fixed: true }));
};
