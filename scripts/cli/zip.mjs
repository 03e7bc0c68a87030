// Packs a project as a zip with index.html at its top, which is what itch.io and other static hosts take.
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export async function writeZip(project, given) {
  const { zipSync } = await import('fflate');
  const output = resolve(given ?? join(project.folder, `${project.name}.zip`));
  await project.build();
  const files = [...project.files()].filter(([, file]) => file !== output);
  const zip = zipSync(Object.fromEntries(files.map(([path, file]) => [path, readFileSync(file)])), { level: 9 });
  writeFileSync(output, zip);
  console.log(`Wrote ${output}: ${files.length} files, ${Math.round(zip.length / 1000)} KB`);
}
