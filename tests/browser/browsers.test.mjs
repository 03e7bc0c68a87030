// The other browser tests rely on each browser having, or lacking, WebGL2 as asked, and on its errors being seen.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchChromium, launchFirefox, openPage, screenshot, serveSite } from '../support/browser.mjs';

const page = `<!doctype html><body style="margin: 0; background: #00f"><canvas></canvas><script>
  const gl = document.querySelector('canvas').getContext('webgl2');
  gl?.clearColor(0, 1, 0, 1);
  gl?.clear(gl.COLOR_BUFFER_BIT);
  throw new Error('on purpose');
</script>`;

for (const [name, launch] of Object.entries({ Chromium: launchChromium, Firefox: launchFirefox })) {
  for (const webgl of [true, false]) {
    test(`${name} runs ${webgl ? 'with' : 'without'} WebGL2 and reports a page's errors`, async (t) => {
      const site = await serveSite({ files: { '/': page } });
      t.after(site.close);
      const browser = await launch({ webgl });
      t.after(() => browser.close());

      const opened = await openPage(t, browser, site.url, { viewport: { width: 400, height: 200 } });
      const picture = await screenshot(opened.page);
      assert.deepEqual(picture.pixel(10, 10), webgl ? [0, 255, 0, 255] : [0, 0, 255, 255]);
      assert.match(opened.errors.join('\n'), /on purpose/);
    });
  }
}
