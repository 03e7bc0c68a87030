// Runs drawing tests in a page. Inside it, `stage()` makes a game and reads its canvas: see drawing-page.mjs.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before } from 'node:test';
import { launchChromium, openPage, serveSite } from './browser.mjs';

export const renderers = ['webgl2', 'canvas2d'];
/** WebGL2 draws a large batch in one way on SwiftShader, and in another on every GPU: see render/gl_device.h. */
export const webglPaths = ['webgl2', 'webgl2 as on a GPU'];

/** Call it once in a file. Gives a function that opens a page, which fails its test if it logs an error. */
export function drawingPages({ files = {}, folders = {}, launch = launchChromium } = {}) {
  let browser;
  let site;
  before(async () => {
    const page =
      '<!doctype html><meta charset="utf-8"><body style="margin:0"><script type="module" src="stage.js"></script>';
    const script = readFileSync(new URL('drawing-page.mjs', import.meta.url));
    site = await serveSite({ files: { '/stage.html': page, '/stage.js': script, ...files }, folders });
    browser = await launch();
  });
  after(() => Promise.all([browser?.close(), site?.close()]));

  return async (test, options) => {
    const { page, errors } = await openPage(test, browser, new URL('stage.html', site.url).href, options);
    test.after(() => assert.deepEqual(errors, []));
    return page;
  };
}
