// Players and matches from JavaScript, over links of the test's own. tests/core/online tries the match itself.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../dist/graze.js';
import { watchMemories } from '../support/memories.mjs';

class Fighter {
  constructor(player) {
    this.player = player;
    this.jumps = [];
  }
}

async function couchGame(more) {
  const game = await createGame({ players: 2, seed: 5 });
  game.register({ Fighter });
  game.state.fighters = [0, 1].map((index) => new Fighter(game.player(index)));
  const ships = [0, 1].map((player) => game.spawn({ mover: { type: 'axis', player }, data: { far: 0 } }));
  game.onStep(() => {
    for (const ship of ships) ship.data.far += Math.abs(ship.vx) * game.random();
    for (const { player, jumps } of game.state.fighters) if (player.actions.pressed('jump')) jumps.push(game.steps);
  });
  more?.(game);
  return game;
}

/** Two games whose packets take `lag` frames, and of which every fifth is lost. */
async function pair(lag, ...more) {
  const games = await Promise.all([couchGame(more[0]), couchGame(more[1] ?? more[0])]);
  const flights = [];
  let [frame, sent] = [0, 0];
  const links = [1, 0].map((to) => ({ send: (data) => ++sent % 5 && flights.push({ due: frame + lag, to, data }) }));
  const matches = await Promise.all(
    games.map((game, player) => game.join({ player, links: player ? [links[1], null] : [null, links[0]] })),
  );
  function run(frames, press) {
    for (const end = frame + frames; frame < end; frame++) {
      while (flights[0]?.due <= frame) links[flights[0].to].onmessage(flights.shift());
      games.forEach((game, player) => (press?.(game, player, frame), game.step()));
    }
  }
  return { games, matches, run, links };
}

function fidget(game, player, frame) {
  game.keyboard.set('ArrowLeft', frame % (17 + player * 6) < 9);
  game.keyboard.set('Space', frame % (40 + player) < 5);
}

test('players are set by scripts, steer their own movers, and are in replays', async () => {
  const game = await couchGame();
  game.record();
  game.player(1).set('right', true);
  game.step(4);
  assert.deepEqual(
    game.sprites().map(({ x }) => x),
    [0, 20],
  );
  assert.equal(game.actions, game.player(0).actions);
  const again = await couchGame();
  again.replay(game.recording());
  assert.equal(again.hash(), game.hash());
  assert.throws(() => game.player(2), /player/);
  await assert.rejects(createGame({ players: 9 }), /players/);
});

test("a script's data rolls back, and the match replays offline", async () => {
  const { games, matches, run } = await pair(10);
  run(400, fidget);
  for (const { counts, status, desync } of matches)
    assert.deepEqual([counts.rollbacks > 10, status, desync?.message], [true, 'playing', undefined]);
  const step = Math.min(...matches.map((match) => match.confirmed)) - 1;
  assert.match(matches[0].hashAt(step), /^\w{16}$/);
  assert.equal(matches[0].hashAt(step), matches[1].hashAt(step));
  const offline = await couchGame();
  offline.replay(games[1].recording());
  assert.ok(offline.state.fighters.every(({ jumps }) => jumps.length > 6));
  assert.deepEqual(offline.state.fighters[1].jumps.slice(0, 6), games[0].state.fighters[1].jumps.slice(0, 6));
});

test('a desync names the path into the data', async () => {
  const stray = (game) => game.onStep(() => game.steps === 70 && (game.sprites()[1].data.far = -1));
  const { games, matches, run } = await pair(3, (game) => game.onStep(() => {}), stray);
  run(200);
  for (const { desync } of matches) assert.match(desync.message, /step 71.*far/);
  assert.equal(games[1].sprites()[1].data.far, 0);
});

test('a step that reads this machine is told what to use, and a draw callback may', async () => {
  for (const [read, advice] of [
    [(game) => game.keyboard.key('KeyA'), /game\.keyboard.*actions/],
    [(game) => game.pointer.x, /game\.pointer.*player\(/],
    [(game) => game.stored('best', 0), /stored.*state/],
    [(game) => game.muted, /volume.*draw/],
  ]) {
    const { run } = await pair(1, (game) => game.onStep(() => read(game)));
    assert.throws(() => run(30), advice);
    const drawn = await pair(1, (game) => game.onDraw(() => read(game)));
    drawn.run(30);
    drawn.games[0].draw();
  }
});

test('a stored value waits for its step to be confirmed, and is not sent', async () => {
  const { games, matches, run } = await pair(8, (game) => {
    game.store('secret', Math.random());
    game.onStep(() => game.steps === 50 && game.store('best', 50));
  });
  while (matches[1].confirmed <= 50) {
    assert.equal(games[1].stored('best', null), null);
    run(1);
  }
  assert.deepEqual(games[1].stored('best'), 50);
  assert.notEqual(games[0].stored('secret'), games[1].stored('secret'));
  assert.equal(matches[1].desync, null);
});

test('whatever a link delivers is safe', async () => {
  const game = await couchGame();
  const link = { send() {} };
  const match = await game.join({ player: 0, links: [null, link] });
  const noise = (size) => Uint8Array.from({ length: size }, (_, i) => [1, 0xa7][i] ?? (i * size * 31) % 256);
  for (let i = 0; i < 5000; i++) {
    link.onmessage({ data: [noise(i % 9000), 'text', null, {}, noise(40).buffer][i % 5] });
    game.step();
  }
  assert.deepEqual([match.status, game.steps], ['waiting', 0]);
  match.leave();
  game.step();
  assert.deepEqual([match.status, game.steps, link.onmessage], ['left', 1, null]);
});

test('a match begins at any lag, though packets are lost in a fixed rhythm', async () => {
  for (let lag = 0; lag < 12; lag++) {
    const { matches, run } = await pair(lag);
    run(200, fidget);
    for (const match of matches) assert.equal(match.status, 'playing', `at a lag of ${lag}`);
  }
});

test('a flood of altered packets leaves memory within a few pages of a calm match', async (t) => {
  t.mock.method(console, 'warn', () => {});
  const memories = watchMemories(t);
  const calm = await pair(2);
  const flooded = await pair(2);
  const { send } = flooded.links[1];
  let [count, bytes] = [0, 0];
  flooded.links[1].send = (data) => {
    for (let copy = 0; copy < 40; copy++) {
      const at = 2 + (++count % (data.length - 2));
      send(data.with(at, (count * 37) % 256));
      bytes += data.length;
    }
    send(data);
  };
  // Both keep a replay, which grows with honest input too.
  for (const { run } of [calm, flooded]) run(3600, fidget);
  assert.ok(bytes > 4_000_000 && flooded.games[0].steps > 3000);
  const [usual, attacked] = [0, 2].map((first) =>
    Math.max(...memories.slice(first, first + 2).map(({ buffer }) => buffer.byteLength)),
  );
  assert.ok(attacked - usual <= 256 * 1024, `${attacked} bytes against ${usual}`);
});

test('mistakes in joining are named', async () => {
  const game = await couchGame();
  await assert.rejects((await createGame()).join({ player: 0, links: [] }), /players must be from 2 to 4/);
  await assert.rejects(game.join({ player: 0, links: [null, {}] }), /send\(\)/);
  await assert.rejects(game.join({ sever: 'wss://' }), /"sever"/);
  game.spawn({ mover: { type: 'axis', keys: { left: 'KeyJ' } } });
  await assert.rejects(game.join({ player: 0, links: [] }), /KeyJ.*action/);
});
