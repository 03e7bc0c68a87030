// `graze relay`, in a process that tells its parent what it has used.
import { runRelay } from '../../dist/tools/broker.js';

process.on('message', () => {
  const { user, system } = process.cpuUsage();
  process.send({ microseconds: user + system, bytes: process.memoryUsage.rss() });
});
await runRelay('127.0.0.1', 0);
