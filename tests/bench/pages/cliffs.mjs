import { contacts, details, gameOf } from './graze.mjs';
import { race } from './measure.mjs';
import { hardScenes, move, swarm, vary } from './scenes.mjs';

/** The swarm, but the game's own code moves it. */
async function movedByScript(scene) {
  const { game, sprites } = await gameOf(vary(scene, () => ({ vx: 0, vy: 0, spin: 0 })));
  game.onStep(() => {
    move(scene.sprites);
    for (let index = 0; index < sprites.length; index++) {
      const { x, y, angle } = scene.sprites[index];
      sprites[index].x = x;
      sprites[index].y = y;
      sprites[index].angle = angle;
    }
  });
  return {
    step() {
      game.step();
      return game.contacts.length;
    },
  };
}

export async function compare() {
  const contenders = {};
  const counts = {};
  const enter = async (name, scene, contender = contacts) => {
    contenders[name] = await contender(scene);
    counts[name] = scene.sprites.length;
  };
  for (const [name, make] of Object.entries(hardScenes)) await enter(name, make());
  await enter('every position written from JavaScript', swarm(10000), movedByScript);
  await enter(
    'circles',
    vary(swarm(10000), () => ({ shape: { radius: 16 } })),
  );
  await enter(
    'masks among circles',
    vary(swarm(10000), (_, index) => index % 8 < 4 && { shape: { radius: 12 } }),
  );
  await enter('reading every normal', swarm(10000), (scene) =>
    details(scene, ({ normal }) => normal.x ** 2 + normal.y ** 2),
  );
  const runs = await race(contenders, { turns: 6, steps: 5 });
  return Object.entries(runs).map(([name, run]) => ({ name, sprites: counts[name], ...run }));
}
