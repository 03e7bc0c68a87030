// Writes dist/playground, but for its scripts.
import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { apiTable } from './api-table.mjs';

function entryOf({ name, title, width, height, touch = '', folder, sources }) {
  const own = readdirSync(folder).filter((file) => !['example.json', 'poster.png'].includes(file));
  const shared = sources.map(({ file }) => file).filter((file) => file.startsWith('../'));
  const files = [...own, ...shared].map((file) => [file.replace('../', ''), `../examples/${name}/${file}`]);
  return { id: name, name: title, width, height, touch, files: Object.fromEntries(files) };
}

export function writePlayground(examples) {
  cpSync('web/playground', 'dist/playground', { recursive: true });
  cpSync('starters/javascript/game.js', 'dist/playground/starter.js');
  const starter = {
    id: 'starter',
    name: 'A new game',
    width: 320,
    height: 180,
    touch: 'stick',
    files: { 'game.js': 'starter.js' },
  };
  const listed = examples.filter(({ language }) => language === 'JavaScript').map(entryOf);
  writeFileSync('dist/playground/examples.json', JSON.stringify([starter, ...listed]));
  writeFileSync('dist/playground/api.json', JSON.stringify(apiTable('dist/graze.d.ts')));
}

/** The fragment that opens a game, with the files of an example if it is given one. See web/src/playground/link.ts. */
export function fragmentFor(code, example) {
  const linked = { name: 'From the manual', width: 320, height: 180, touch: '', example, files: { 'game.js': code } };
  return `#code=${deflateRawSync(JSON.stringify(linked)).toString('base64url')}`;
}
