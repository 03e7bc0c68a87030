// Runs clang-tidy on C++ files as Emscripten compiles them, and remembers in GRAZE_CACHE which inputs were clean.
// Arguments: clang-tidy, Emscripten's folder, the number of jobs, then the files.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';

const [clangTidy, emscripten, jobs, ...files] = process.argv.slice(2);
const cache = join(process.env.GRAZE_CACHE, 'tidy');
const scratch = 'build/tidy';
const batchSize = 12;

async function run(command, ...parameters) {
  return (await promisify(execFile)(command, parameters, { maxBuffer: 1 << 26 })).stdout.trim();
}

/** The library folders and settings of the whole build, so that a header or a file outside it can be checked too. */
function projectFlags() {
  const flags = new Set();
  for (const { command } of JSON.parse(readFileSync('build/wasm-fast/compile_commands.json', 'utf8'))) {
    for (const [, quoted, bare] of command.matchAll(/ -isystem (?:"([^"]+)"|(\S+))/g)) {
      flags.add(`-isystem${(quoted ?? bare).replace(`${process.cwd()}/`, '')}`);
    }
    for (const [, definition] of command.matchAll(/ (-D\S+)/g)) flags.add(definition.replaceAll('\\', ''));
  }
  return ['-xc++', '-std=c++20', '-msimd128', '-Icpp/include', '-Icpp/src', '-Itests/core', ...[...flags].sort()];
}

const clang = join(await run(join(emscripten, 'em-config'), 'LLVM_ROOT'), 'clang');
const flags = [
  ...(await run(join(emscripten, 'em++'), '--cflags')).split(/\s+/),
  `-resource-dir=${await run(clang, '-print-resource-dir')}`,
  ...projectFlags(),
];
const settings = [await run(clangTidy, '--version'), readFileSync(new URL(import.meta.url)), ...flags].join('\n');
const covered = new Set();
const reported = new Set();
let checked = 0;

function flagsFor(file) {
  const example = /^tests\/core\/example_([^/]+)\//.exec(file)?.[1];
  return example ? [...flags, `-Icpp/examples/${example}`] : flags;
}

/** Names everything that decides the verdict. It reads files whole, since comments such as NOLINT count. */
async function fingerprint(file) {
  const rule = await run(clang, ...flagsFor(file), '-w', '-MM', file);
  const inputs = rule.split(/[\s\\]+/).slice(1);
  const hash = createHash('sha256').update(settings);
  for (const input of [...inputs, '.clang-tidy', 'tests/.clang-tidy']) {
    covered.add(input);
    hash.update(`\0${input}\0`).update(readFileSync(input));
  }
  return hash.digest('hex');
}

/** Prints a finding once, however many files include the header that it is in. */
function report(output) {
  for (const finding of output.split(/^(?=\S+: error: )/m)) {
    const [headline] = finding.split('\n');
    if (!reported.has(headline)) console.error(finding.trimEnd());
    reported.add(headline);
  }
}

const tidy = (file, like, ...options) => run(clangTidy, '--quiet', ...options, file, '--', ...flagsFor(like), '-w');

/** Most of the time goes to the standard headers, which files that are read as one share. */
async function areCleanTogether(batch) {
  const [{ file, marker }] = batch;
  // This name has the analyzer look into the files that it includes.
  const unit = join(scratch, `UnifiedSource-${marker}.cpp`);
  writeFileSync(unit, batch.map((each) => `#include "${resolve(each.file)}" // NOLINT\n`).join(''));
  try {
    await tidy(unit, file, `--config-file=${file.startsWith('tests/') ? 'tests/' : ''}.clang-tidy`);
    return true;
  } catch {
    return false;
  } finally {
    rmSync(unit);
  }
}

/** Halves a batch that fails, whether for a finding or because two of its files use one name. */
async function check(batch) {
  try {
    if (batch.length === 1) {
      await tidy(batch[0].file, batch[0].file);
    } else if (!(await areCleanTogether(batch))) {
      await check(batch.slice(0, batch.length >> 1));
      return await check(batch.slice(batch.length >> 1));
    }
    for (const { marker } of batch) writeFileSync(join(cache, marker), '');
  } catch (error) {
    fail(error);
  }
}

function fail(error) {
  report(error.stdout || error.stderr || error.message);
  process.exitCode = 1;
}

async function inParallel(items, act) {
  const queue = [...items];
  const work = async () => {
    while (queue.length > 0) await act(queue.shift()).catch(fail);
  };
  await Promise.all(Array.from({ length: Number(jobs) }, work));
}

async function checkAll(list, mostTogether) {
  const markers = new Map();
  await inParallel(list, async (file) => markers.set(file, await fingerprint(file)));
  const batches = [];
  for (const file of list) {
    const marker = markers.get(file);
    if (!marker || existsSync(join(cache, marker))) continue;
    checked++;
    const open = batches.findLast((batch) => batch.length < mostTogether && dirname(batch[0].file) === dirname(file));
    if (open) open.push({ file, marker });
    else batches.push([{ file, marker }]);
  }
  await inParallel(batches, check);
}

for (const folder of [cache, scratch]) mkdirSync(folder, { recursive: true });
await checkAll(
  files.filter((file) => file.endsWith('.cpp')),
  batchSize,
);
await checkAll(
  files.filter((file) => file.endsWith('.h') && !covered.has(file)),
  1,
);
console.log(`clang-tidy ran on ${checked} new or changed files`);
