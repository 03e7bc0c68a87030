// The overlay's own WebGL2 context, which cpp/src/overlay/gl_painter.cpp paints on.
import { type GlImports, glImports } from '../render/gl.ts';
import type { Core } from '../wasm/core.ts';

export class Screen {
  readonly #core: Core;
  readonly #gl: WebGL2RenderingContext;
  /** None until the first paint on a new or restored context. */
  #imports: GlImports | undefined;

  static open(core: Core, canvas: HTMLCanvasElement, signal: AbortSignal, onChange: () => void): Screen | undefined {
    const gl = canvas.getContext('webgl2', { antialias: false, depth: false });
    if (!gl) return undefined;
    const screen = new Screen(core, gl);
    for (const type of ['webglcontextlost', 'webglcontextrestored']) {
      const listener = (event: Event) => {
        // Otherwise a lost context is never restored.
        event.preventDefault();
        screen.#imports = undefined;
        onChange();
      };
      canvas.addEventListener(type, listener, { signal });
    }
    signal.addEventListener('abort', () => gl.getExtension('WEBGL_lose_context')?.loseContext());
    return screen;
  }

  private constructor(core: Core, gl: WebGL2RenderingContext) {
    this.#core = core;
    this.#gl = gl;
  }

  get lost(): boolean {
    return this.#gl.isContextLost();
  }

  paint(): void {
    const core = this.#core;
    const gl = this.#gl;
    const anew = !this.#imports;
    this.#imports ??= { ...glImports(gl, core, [null]), glDrawElements: gl.drawElements.bind(gl) };
    // The game's renderer calls the same imports, and means its own context.
    core.lend(this.#imports, () => core.exports.overlay_paint(+anew));
  }
}
