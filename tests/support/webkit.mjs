// WebKit, Safari's engine, as WebKitGTK builds it. Neither Playwright nor Puppeteer drives that, so this speaks WebDriver,
// and offers the few calls of theirs that tests share among browsers.
import { spawn } from 'node:child_process';
import { until } from './overlay.mjs';
import { findProgram, freePort, startDisplay } from './programs.mjs';

export const noWebKit = process.platform !== 'linux' && 'WebKitGTK is only on Linux';

const keyValues = { ArrowUp: '\ue013', ArrowRight: '\ue014' };

/** WebDriver cannot run a script before the page's own, so a site for WebKit puts this at the top of each page. */
export const errorCollector = `<script>
  window.pageErrors = [];
  addEventListener('error', ({ message }) => pageErrors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => pageErrors.push(String(reason)));
  console.error = (error) => pageErrors.push(String(error));
</script>`;

function pageOf(send) {
  const key = (type) => (name) =>
    send('POST', '/actions', {
      actions: [{ type: 'key', id: 'keys', actions: [{ type, value: keyValues[name] ?? name }] }],
    });
  const page = {
    goto: (url) => send('POST', '/url', { url }),
    evaluate: (work, argument) =>
      send('POST', '/execute/sync', { script: `return (${work})(...arguments)`, args: [argument ?? null] }),
    waitForFunction: (condition) => until(condition, () => page.evaluate(`() => !!(${condition})()`)),
    screenshot: async () => Buffer.from(await send('GET', '/screenshot'), 'base64'),
    keyboard: { down: key('keyDown'), up: key('keyUp') },
  };
  return page;
}

/** Gives `{ page, close }`: the browser has the one page. */
export async function launchWebKit() {
  const program = findProgram('WEBKIT');
  const [display, port] = await Promise.all([startDisplay(), freePort()]);
  // In a group of its own, so that the browser's processes end with it.
  const driver = spawn(program, [`--port=${port}`, '--host=127.0.0.1'], {
    // Compiling in the background makes a run go wrong now and then: see "Browsers" in docs/limits.md.
    env: { ...process.env, DISPLAY: display.name, GDK_BACKEND: 'x11', JSC_useConcurrentJIT: '0' },
    stdio: 'ignore',
    detached: true,
  });
  function close() {
    process.off('exit', close);
    if (driver.exitCode === null) process.kill(-driver.pid);
    display.stop();
  }
  process.once('exit', close);

  async function request(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  try {
    await until('WebKitWebDriver', () => request('GET', '/status').catch(() => {}));
    const capabilities = { alwaysMatch: { timeouts: { script: 120_000 } } };
    const { sessionId } = await request('POST', '/session', { capabilities });
    return { page: pageOf((method, path, body) => request(method, `/session/${sessionId}${path}`, body)), close };
  } catch (error) {
    close();
    throw error;
  }
}
