// The manual's JavaScript samples as whole games, for its tests and for the playground.

/** Undefined for a sample that makes a game of its own. `example` has the files that it loads. */
export function gameOf(sample) {
  if (/^import /m.test(sample)) return undefined;
  const code = /^export default/m.test(sample)
    ? sample
    : `export default async (game) => {\n${sample.replace(/^(?=.)/gm, '  ')}};\n`;
  return {
    code,
    example: /\.(aseprite|ldtk)'/.test(sample) ? 'ldtk' : /\bload(Tuning)?\(/.test(sample) ? 'level' : undefined,
  };
}
