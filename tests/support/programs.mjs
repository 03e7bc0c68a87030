// Finds the programs that browser tests run, and gives a display or a port to those that need one.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, resolve } from 'node:path';

const programs = {
  CHROMIUM: ['chromium', 'chromium-browser', 'google-chrome', '/Applications/Chromium.app/Contents/MacOS/Chromium'],
  FIREFOX: ['firefox-esr', 'firefox', '/Applications/Firefox.app/Contents/MacOS/firefox'],
  WEBKIT: ['WebKitWebDriver'],
  XVFB: ['Xvfb'],
  MOSQUITTO: ['mosquitto', '/usr/sbin/mosquitto'],
};

/** scripts/test asks this too, to learn what it must install. */
export function findProgram(key) {
  const setting = `GRAZE_${key}`;
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = process.env[setting] ? [process.env[setting]] : programs[key];
  const found = candidates.flatMap((name) => folders.map((folder) => resolve(folder, name))).find(existsSync);
  if (!found) throw new Error(`${candidates[0]} is missing: run scripts/test browser, or set ${setting} to its path`);
  return found;
}

export async function startDisplay() {
  const program = findProgram('XVFB');
  const server = spawn(program, ['-displayfd', '1', '-screen', '0', '1280x1024x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const stop = () => server.kill();
  process.once('exit', stop);
  const [number] = await Promise.race([once(server.stdout, 'data'), once(server.stdout, 'end')]);
  if (!number) throw new Error('Xvfb stopped before it opened a display');
  return { name: `:${String(number).trim()}`, stop };
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}
