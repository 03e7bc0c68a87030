// Runs a test file in a network namespace of its own, which has an address but no way out.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';

// With loopback alone, browsers offer no candidates.
const script = `PATH=$PATH:/usr/sbin:/sbin && ip link set lo up && ip link add near type veth peer name far &&
  ip address add 10.77.0.1/24 dev near && ip link set near up && ip link set far up &&
  ip route add default via 10.77.0.2 && exec "$@"`;

export function testApart(name, file) {
  const skip = spawnSync('unshare', ['-rn', 'true']).status !== 0 && 'this system gives no network namespace';
  test(name, { skip }, () => {
    const command = ['-rn', 'sh', '-c', script, 'sh', process.execPath, '--test', '--test-reporter=spec', file];
    const env = { ...process.env, NODE_TEST_CONTEXT: undefined };
    const { status, stdout, stderr } = spawnSync('unshare', command, { env, encoding: 'utf8' });
    assert.equal(status, 0, stdout + stderr);
  });
}
