// What a match costs: bytes, and steps that are run again. Two games in one page play over links that lag.
import { gameOf } from './graze.mjs';
import { median } from './measure.mjs';
import { swarm } from './scenes.mjs';

function timed(run) {
  const start = performance.now();
  run();
  return performance.now() - start;
}

/** Every second, the sprites turn back, so that the scene stays as crowded as it began. */
async function crowd(count, players) {
  const { game, sprites } = await gameOf(swarm(count), { players });
  sprites.forEach((sprite, index) => (sprite.data = { life: index }));
  game.onStep(() => {
    if (game.player(1).actions.pressed('jump')) for (const sprite of sprites) sprite.data.life++;
    if (game.steps % 60 !== 59) return;
    for (const sprite of sprites) [sprite.vx, sprite.vy] = [-sprite.vx, -sprite.vy];
  });
  return game;
}

async function network(count, players, lag) {
  const seats = Array.from({ length: players }, (_, seat) => seat);
  const games = await Promise.all(seats.map(() => crowd(count, players)));
  const net = { games, frame: 0, packets: 0, lag };
  const flights = [];
  const links = seats.map((from) =>
    seats.map((to) =>
      to === from ? null : { send: (data) => (net.packets++, flights.push({ due: net.frame + lag, from, to, data })) },
    ),
  );
  net.matches = await Promise.all(games.map((game, player) => game.join({ player, links: links[player] })));
  net.deliver = () => {
    for (net.frame++; flights[0]?.due <= net.frame;) links[flights[0].to][flights[0].from].onmessage(flights.shift());
  };
  return net;
}

/** Each player moves a stick at every step, which is the most that there is to send. */
export async function traffic(players) {
  const seconds = 30;
  const net = await network(10, players, 3);
  while (net.frame < 60 * seconds) {
    net.deliver();
    net.games.forEach((game, player) => {
      game.player(player).set('left', Math.abs(Math.sin(net.frame / 20 + player)));
      game.player(player).set('up', Math.abs(Math.cos(net.frame / 20 + player)));
      game.keyboard.set('Space', net.frame % 20 < 8);
      game.step();
    });
  }
  return {
    bytes: Math.max(...net.matches.map(({ counts }) => counts.bytesSent)) / seconds / (players - 1),
    packets: net.packets / seconds / players / (players - 1),
    isSound: net.matches.every((match) => !match.desync && match.confirmed > 58 * seconds),
  };
}

/** The whole frame in which 8 steps are run again, without its own new step, in plain steps of the same game. */
export async function rollback(count) {
  const plain = await crowd(count, 2);
  const net = await network(count, 2, 13);
  const [costs, calm] = [[], []];
  while (net.frame < 3000) {
    net.deliver();
    net.games[1].keyboard.set('Space', net.frame % 38 < 19);
    const before = net.matches[0].counts.stepsRunAgain;
    const milliseconds = timed(() => net.games[0].step());
    const depth = net.matches[0].counts.stepsRunAgain - before;
    net.games[1].step();
    const step = timed(() => plain.step(4)) / 4;
    if (net.frame > 600 && depth === 8) costs.push({ steps: milliseconds / step - 1, milliseconds });
    if (net.frame > 600 && !depth) calm.push([milliseconds, step]);
  }
  const sum = (column) => calm.reduce((total, row) => total + row[column], 0);
  return {
    samples: costs.length,
    steps: median(costs.map(({ steps }) => steps)),
    milliseconds: median(costs.map(({ milliseconds }) => milliseconds)),
    calm: sum(0) / sum(1),
    isSound: net.matches.every((match) => !match.desync && match.confirmed > 2500),
  };
}
