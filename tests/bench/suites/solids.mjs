// How the cost of bodies among solids grows with their number.

export default async function ({ inPage, table, goal, check }) {
  const rows = [];
  for (const scene of await inPage('solids', 'names'))
    rows.push({ scene, ...(await inPage('solids', 'times', scene)) });
  table(
    rows.map(({ scene, small, large }) => ({
      scene,
      'ms a step, 1,000': small,
      '10,000': large,
      times: large / small,
    })),
  );
  for (const { scene, small, large, strays } of rows) {
    check(`${scene}: ${strays} bodies are not where they belong`, strays === 0);
    goal(`${scene}: 10,000, times the cost of 1,000`, large / small, { atMost: 13 });
  }
}
