#!/usr/bin/env node
// The `graze` command. Its source is in cli/.
import { existsSync } from 'node:fs';

const built = new URL('../dist/tools/cli.js', import.meta.url);
if (existsSync(built)) {
  await import(built);
} else {
  console.error('Graze is not built: run scripts/build package in its folder');
  process.exitCode = 1;
}
