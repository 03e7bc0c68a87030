// Scenes that make one kind of collision engine or another fall off a cliff, beside the plain swarm.

export default async function ({ inPage, table, check }) {
  const runs = await inPage('cliffs', 'compare');
  table(
    runs.map(({ name, sprites, ms, results }) => ({
      scene: name,
      sprites,
      contacts: Math.round(results.at(-1)),
      'ms a step': ms,
    })),
  );
  const scripted = runs.find(({ name }) => name.includes('JavaScript'));
  check('moving the swarm from JavaScript gives the same contacts', `${scripted.results}` === `${runs[0].results}`);
}
