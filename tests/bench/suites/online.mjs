// What a match sends, what a rollback costs, and what rooms cost a broker.
import { fork } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import mqtt from 'mqtt';

const rooms = 500;
const seconds = 8;

/** Two clients for each room. What they send has the size and the rate of the real thing: see web/src/online. */
async function enter(address) {
  const topic = `graze/${randomBytes(16).toString('hex')}`;
  const ids = [0, 1].map(() => randomBytes(8).toString('hex'));
  const member = async (id, seat) => {
    const client = await mqtt.connectAsync(address, { keepalive: 30 });
    await client.subscribeAsync([`${topic}/all`, `${topic}/${id}`]);
    return { client, all: `${topic}/all`, other: `${topic}/${ids[1 - seat]}` };
  };
  return Promise.all(ids.map(member));
}

async function load(broker, members, relayed, { bytes, packets }) {
  const usage = async () => (broker.send('usage'), (await once(broker, 'message'))[0]);
  const [presence, card, packet] = [95, 94, Math.round(bytes / packets) + 32].map((size) => randomBytes(size));
  const [before, start] = [await usage(), performance.now()];
  let [sent, received] = [0, 0];
  for (const { client } of members) client.removeAllListeners('message').on('message', () => received++);
  for (let tick = 0; tick < 60 * seconds; tick++) {
    members.forEach(({ client, all, other }, index) => {
      if ((tick + index) % 60 === 0) (client.publish(other, presence), sent++);
      if ((tick + index) % 180 === 0) (client.publish(all, card), (sent += 2));
      if (index < 2 * relayed) (client.publish(other, packet), sent++);
    });
    await sleep(start + ((tick + 1) * 1000) / 60 - performance.now());
  }
  await sleep(300);
  const [after, milliseconds] = [await usage(), performance.now() - start];
  return {
    'rooms, of which relayed': `${rooms}, ${relayed}`,
    'messages a second': (1000 * received) / milliseconds,
    '% delivered': (100 * received) / sent,
    '% of one core': (after.microseconds - before.microseconds) / milliseconds / 10,
    'MB held': after.bytes / 1e6,
  };
}

export default async function ({ inPage, table, goal, check }) {
  const sent = { 2: await inPage('online', 'traffic', 2), 4: await inPage('online', 'traffic', 4) };
  table(
    Object.entries(sent).map(([players, { bytes, packets }]) => ({
      players,
      'bytes a second, to each peer': bytes,
      packets,
    })),
  );
  goal('KB a second to each peer', Math.max(sent[2].bytes, sent[4].bytes) / 1000, { atMost: 8 });

  const cost = await inPage('online', 'rollback', 1000);
  table([
    {
      scene: '1,000 sprites with data',
      rollbacks: cost.samples,
      'ms for that frame': cost.milliseconds,
      'a frame without one, in plain steps': cost.calm,
    },
  ]);
  check('all played on, with no desync', sent[2].isSound && sent[4].isSound && cost.isSound);
  goal('plain steps for a rollback of 8', cost.steps, { atMost: 12 });

  const broker = fork(new URL('../relay.mjs', import.meta.url), { silent: true });
  const members = [];
  try {
    const [address] = String(await once(broker.stdout, 'data')).match(/ws:\S+/);
    while (members.length < 2 * rooms) members.push(...(await enter(address)));
    table([await load(broker, members, 0, sent[2]), await load(broker, members, 50, sent[2])]);
  } finally {
    for (const { client } of members) client.end(true);
    broker.kill();
  }
}
