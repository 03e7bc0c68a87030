// Paths, chasers, sorting by y and shadowed lights.

const sum = (values) => values.reduce((total, value) => total + value, 0);

export default async function ({ inPage, table, goal, check }) {
  for (const kind of ['maze', 'rooms']) {
    const runs = await inPage('top-down', 'paths', kind);
    table(
      Object.entries(runs).map(([finder, { ms, results }]) => ({
        [`${kind}, 256 × 256`]: finder,
        'ms a path': ms,
        'cells long': sum(results) / results.length,
      })),
    );
    const { graze, easystarjs, pathfinding } = runs;
    const isAlike = (length, i) => length <= pathfinding.results[i] + 1e-6 && length >= pathfinding.results[i] * 0.7;
    check('Graze found every way that the others did, and none is longer', graze.results.every(isAlike));
    goal('times as fast as the faster of the two', Math.min(easystarjs.ms, pathfinding.ms) / graze.ms, {
      atLeast: kind === 'maze' ? 5 : 1,
    });
  }

  const { chasing, straight } = await inPage('top-down', 'chasers', 2000);
  table(
    Object.entries({ chasing, straight }).map(([name, { ms, near }]) => ({
      '2,000 bodies': name,
      'ms a step': ms,
      arrived: near,
    })),
  );
  check('more arrived by chasing', chasing.near > 2 * straight.near);
  goal('times the cost of steering straight', chasing.ms / straight.ms, { atMost: 2 });

  const { sorted, unsorted } = await inPage('top-down', 'sorting', 10000);
  const { lights, sprites } = await inPage('top-down', 'lights', 50, 20000);
  const pictures = {
    '10,000 sprites, sorted by y': sorted,
    'the same, unsorted': unsorted,
    '50 shadowed lights on a map': lights,
    '20,000 sprites': sprites,
  };
  table(Object.entries(pictures).map(([picture, { ms }]) => ({ picture, 'ms a draw()': ms })));
  check(
    'each lit some of the middle row, and not all',
    Object.values(pictures).every(({ litShare }) => litShare > 0.05 && litShare < 1),
  );
  goal('times the unsorted draw', sorted.ms / unsorted.ms, { atMost: 1.3 });
  goal('times the draw of 20,000 sprites', lights.ms / sprites.ms, { atMost: 1 });
}
