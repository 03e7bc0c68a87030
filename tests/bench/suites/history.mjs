// What the timeline costs with 1,000 moving, colliding sprites: to record, to keep, to seek and to look ahead.

export default async function ({ inPage, table, goal, check }) {
  const bare = await inPage('history', 'costs', 1000, false);
  const withData = await inPage('history', 'costs', 1000, true);
  const row = (scene, costs) => ({
    scene,
    'ms a plain step': costs.stepMs,
    '% added by recording': 100 * costs.recording,
    'MB for 60 s': costs.megabytes,
    'steps for the longest seek': costs.seek,
    'ghost / its 180 steps': costs.ghost,
  });
  table([row('1,000 sprites', bare), row('each with sprite.data', withData)]);
  check('the whole minute was kept, and seeks and ghosts left it as it was', bare.sound && withData.sound);
  goal('% added to a step by recording', 100 * bare.recording, { atMost: 10 });
  goal('MB for 60 s of history', bare.megabytes, { atMost: 32 });
  goal("plain steps' time for the longest seek", bare.seek, { atMost: 20 });
  goal('a 3 s ghost, in slices of 8 ms, over its plain steps', bare.ghost, { atMost: 1.3 });
}
