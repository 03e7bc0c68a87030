// The OpenGL ES functions that cpp/src/render/gl_device.cpp imports, over a WebGL2 context.
import type { Core } from '../wasm/core.ts';

export type GlImports = Record<string, (...values: number[]) => unknown>;

// These take only numbers, and are the same in both.
const plainCalls =
  'ActiveTexture BlendFunc Clear ClearColor Disable DrawArraysInstanced Enable EnableVertexAttribArray PixelStorei ' +
  'CopyTexSubImage2D Scissor TexParameteri TexStorage2D VertexAttribDivisor VertexAttribPointer Viewport';

/** `objects` holds the context's objects, at the numbers that C++ knows them by. Pass `[null]`. */
export function glImports(gl: WebGL2RenderingContext, core: Core, objects: (object | null)[]): GlImports {
  const vacant: number[] = [];
  let words: Uint32Array = new Uint32Array();
  const keep = (made: object | null) => {
    const name = vacant.pop() ?? objects.length;
    objects[name] = made;
    return name;
  };
  const get = (name: number) => objects[name] as object;
  const take = (name: number) => {
    const object = get(name);
    objects[name] = null;
    vacant.push(name);
    return object;
  };
  const load = (address: number) => core.view.getUint32(address, true);
  const store = (address: number, value: number) => core.view.setUint32(address, value, true);
  const string = (address: number) => core.text(address, core.bytes.indexOf(0, address) - address);

  // Where OpenGL takes a count of objects or strings, it is always 1.
  const imports: GlImports = {
    glCreateProgram: () => keep(gl.createProgram()),
    glCreateShader: (stage) => keep(gl.createShader(stage)),
    glShaderSource: (shader, _, strings) => gl.shaderSource(get(shader), string(load(strings))),
    glCompileShader: (shader) => gl.compileShader(get(shader)),
    glAttachShader: (program, shader) => gl.attachShader(get(program), get(shader)),
    glLinkProgram: (program) => gl.linkProgram(get(program)),
    glDeleteShader: (shader) => gl.deleteShader(take(shader)),
    glDeleteProgram: (program) => gl.deleteProgram(take(program)),
    // A lost context is no fault of the shader's. It is linked again when the context is back.
    glGetProgramiv: (program, parameter, out) => store(out, +(gl.getProgramParameter(get(program), parameter) ?? 1)),
    glGetShaderInfoLog: (shader, size, _, out) =>
      new TextEncoder().encodeInto(gl.getShaderInfoLog(get(shader)) ?? '', core.bytes.subarray(out, out + size)),
    glUseProgram: (program) => gl.useProgram(get(program)),
    glGetUniformLocation: (program, name) => keep(gl.getUniformLocation(get(program), string(name))),
    glUniform1i: (location, value) => gl.uniform1i(get(location), value),
    glUniform4f: (location, x, y, z, w) => gl.uniform4f(get(location), x, y, z, w),
    glUniform1iv: (location, count, at) => gl.uniform1iv(get(location), new Int32Array(core.bytes.buffer, at, count)),
    glUniform4fv: (location, count, at) =>
      gl.uniform4fv(get(location), new Float32Array(core.bytes.buffer, at, count * 4)),
    glGetIntegerv: (parameter, out) => store(out, gl.getParameter(parameter) as number),
    glGenBuffers: (_, out) => store(out, keep(gl.createBuffer())),
    glBindBuffer: (target, buffer) => gl.bindBuffer(target, get(buffer)),
    glBufferData: (target, size, data, usage) => gl.bufferData(target, core.bytes, usage, data, size),
    glGenTextures: (_, out) => store(out, keep(gl.createTexture())),
    glBindTexture: (target, texture) => gl.bindTexture(target, get(texture)),
    glTexSubImage2D: (target, level, x, y, width, height, format, type, pixels) => {
      if (words.buffer !== core.bytes.buffer) words = new Uint32Array(core.bytes.buffer);
      const data = type === gl.UNSIGNED_INT ? words : core.bytes;
      gl.texSubImage2D(target, level, x, y, width, height, format, type, data, pixels / data.BYTES_PER_ELEMENT);
    },
    glDeleteTextures: (_, names) => gl.deleteTexture(take(load(names))),
    glGenFramebuffers: (_, out) => store(out, keep(gl.createFramebuffer())),
    glBindFramebuffer: (target, framebuffer) => gl.bindFramebuffer(target, get(framebuffer)),
    glFramebufferTexture2D: (target, attachment, kind, texture, level) =>
      gl.framebufferTexture2D(target, attachment, kind, get(texture), level),
    glDeleteFramebuffers: (_, names) => gl.deleteFramebuffer(take(load(names))),
  };
  for (const name of plainCalls.split(' ')) {
    imports['gl' + name] = (gl as unknown as GlImports)[name[0].toLowerCase() + name.slice(1)].bind(gl);
  }
  return imports;
}
