// The `graze` command: starts, serves and packs a game's project.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { UserError, grazeRoot, openProject } from './project.ts';
import { startProject } from './start.ts';

const usage = `Usage:
  graze new FOLDER [--cpp]                   makes a starter project, in JavaScript unless told
  graze dev [FOLDER] [--port N]              serves it on loopback, and carries each save into the running game
  graze zip [FOLDER] [--out FILE] [--tune]   packs it for any static host, with the tuning overlay only if told
  graze relay [--port N] [--host ADDRESS]    runs a broker for online play, on loopback unless told
  graze -h, --help; graze -v, --version`;

async function run(): Promise<void> {
  const { values, positionals } = parseArgs({
    options: {
      cpp: { type: 'boolean' },
      port: { type: 'string' },
      host: { type: 'string' },
      out: { type: 'string' },
      tune: { type: 'boolean', default: false },
      help: { type: 'boolean', short: 'h' },
      version: { type: 'boolean', short: 'v' },
    },
    allowPositionals: true,
  });
  const [command, folder, ...extra] = positionals;
  const { cpp, port = command === 'relay' ? '8080' : '8000', host, out, tune } = values;
  if (values.help) return console.log(usage);
  if (values.version)
    return console.log(
      (JSON.parse(readFileSync(join(grazeRoot, 'package.json'), 'utf8')) as { version: string }).version,
    );
  if (extra.length || !/^\d+$/.test(port) || +port > 65535) throw new UserError(usage);
  if (command === 'relay' && !folder) return (await import('./broker.ts')).runRelay(host ?? '127.0.0.1', +port);
  if (host !== undefined) throw new UserError(usage);
  if (command === 'new' && folder) return startProject(folder, cpp ? 'cpp' : 'javascript');
  if (command === 'dev') return (await import('./develop.ts')).develop(openProject(folder), +port);
  if (command === 'zip') return (await import('./zip.ts')).writeZip(openProject(folder), out, tune);
  throw new UserError(usage);
}

try {
  await run();
} catch (error) {
  // A system error, such as a folder that cannot be written, has a code and names its path.
  if (!(error instanceof UserError) && !(error as NodeJS.ErrnoException).code) throw error;
  console.error((error as Error).message);
  process.exitCode = 1;
}
