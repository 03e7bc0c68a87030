// The main thread's time to move and draw 20,000 spinning sprites without shapes. The rasteriser is off the clock.

export default async function ({ inPage, table, goal, check }) {
  const { graze, pixi } = await inPage('drawing', 'compare', 20000);
  table([
    { engine: 'Graze, step() and draw()', 'ms a frame': graze.ms },
    { engine: 'PixiJS ParticleContainer', 'ms a frame': pixi.ms },
  ]);
  const lit = [graze, pixi].map(({ litShare }) => Math.round(100 * litShare));
  check(`both lit the middle row alike: ${lit.join('% and ')}%`, lit[0] > 10 && Math.abs(lit[0] - lit[1]) < 10);
  goal('times as fast as PixiJS', pixi.ms / graze.ms, { atLeast: 1 });
}
