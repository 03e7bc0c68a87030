#include "render/gl_device.h"

#include <GLES3/gl3.h>

#include <array>
#include <cstddef>
#include <utility>

#include "render/draw_list.h"

namespace graze::core::render {
namespace {

// A GPU rounds corners to a coarse grid, so each quad is drawn a little too large and the fragment shader decides
// which pixels it covers. `style` is a Quad's fill, unit and adds.
constexpr const char* vertex_shader = R"(#version 300 es
layout(location=0) in vec2 in_corner;
layout(location=1) in vec4 in_axes;
layout(location=2) in vec4 in_source;
layout(location=3) in vec4 in_color;
layout(location=4) in vec3 in_style;
uniform vec4 viewport;
uniform int adds, tabled;
uniform highp usampler2D table;
flat out vec4 axes, source, color, style;
flat out vec2 corner;
uvec2 pair(int column) { return texelFetch(table, ivec2(column, gl_VertexID / 6), 0).xy; }
vec4 bytes(uint word) { return vec4(uvec4(word) >> uvec4(0, 8, 16, 24) & 255u); }
void main() {
  vec2 a_corner = in_corner;
  vec4 a_axes = in_axes, a_source = in_source, a_color = in_color;
  vec3 a_style = in_style;
  int vertex = gl_VertexID % 6;
  if (tabled > 0) {
    a_corner = uintBitsToFloat(pair(0));
    a_axes = uintBitsToFloat(uvec4(pair(1), pair(2)));
    a_source = vec4(pair(3).xxyy >> uvec4(0, 16, 0, 16) & 65535u);
    uvec2 look = pair(4);
    a_color = bytes(look.x);
    a_style = bytes(look.y).xyz;
    vertex -= vertex / 3 * 2;
  }
  float area = a_axes.x * a_axes.w - a_axes.y * a_axes.z;
  vec2 side = vec2(vertex & 1, vertex >> 1);
  vec2 margin = vec2(length(a_axes.zw), length(a_axes.xy)) / abs(area) * .25;
  vec2 pixel = a_corner + mat2(a_axes) * mix(-margin, a_source.zw + margin, side);
  gl_Position = vec4((pixel / viewport.zw - .5) * vec2(2, -2), 0, 1);
  corner = vec2(viewport.x + a_corner.x, viewport.y - a_corner.y);
  axes = a_axes;
  source = a_source;
  color = vec4(a_color.rgb * a_color.a, a_color.a * max(1. - a_style.z, float(adds))) / vec4(65025, 65025, 65025, 255);
  style = vec4(a_style, area);
})";

// The small bias keeps a centre that lies exactly on a texel's edge on its proper side, whatever the rounding.
constexpr const char* fragment_shader = R"(#version 300 es
precision highp float;
uniform sampler2D textures[8];
flat in vec4 axes, source, color, style;
flat in vec2 corner;
out vec4 result;
#define UNIT(n) if (style.y == float(n)) return textureLod(textures[n], at / vec2(textureSize(textures[n], 0)), 0.);
vec4 texel(vec2 at) {
  UNIT(0) UNIT(1) UNIT(2) UNIT(3) UNIT(4) UNIT(5) UNIT(6) UNIT(7)
  return vec4(0);
}
void main() {
  vec2 d = (gl_FragCoord.xy - corner) * vec2(1, -1);
  vec2 at = vec2(d.x * axes.w - d.y * axes.z, d.y * axes.x - d.x * axes.y) / style.w;
  float fill = style.x;
  if (fill < 2.) at = floor(at + 1. / 2048.) + .5;
  bool covered = at.x >= 0. && at.y >= 0. && at.x < source.z && at.y < source.w;
  result = vec4(1);
  if (fill < 3.) {
    result = texel(source.xy + (fill == 1. ? vec2(source.w - at.y, at.x) : at));
    if (fill < 2.) result.rgb *= result.a;
  } else if (fill == 4.) {
    float radius = length(at - .5) * 2.;
    covered = radius < .999999 && radius >= source.x / 65536.;
  } else if (fill > 4.) {
    covered = covered && at.x > 0. && at.x + at.y < 1.;
  }
  result *= covered ? color : vec4(0);
})";

// The table has a row for each quad, and the unit after those of the pictures.
constexpr GLsizei table_columns = sizeof(Quad) / 8;
constexpr GLenum table_unit = GL_TEXTURE0 + texture_units;
constexpr GLsizei min_tabled_quads = 32;

struct Attribute {
  std::uint8_t count;
  std::uint8_t offset;
  std::uint16_t type;
};

constexpr std::array<Attribute, 5> attributes{{{2, offsetof(Quad, x), GL_FLOAT},
                                               {4, offsetof(Quad, across_x), GL_FLOAT},
                                               {4, offsetof(Quad, source_x), GL_UNSIGNED_SHORT},
                                               {4, offsetof(Quad, color), GL_UNSIGNED_BYTE},
                                               {3, offsetof(Quad, fill), GL_UNSIGNED_BYTE}}};

void attach(GLuint program, GLenum stage, const char* source) {
  const GLuint shader = glCreateShader(stage);
  glShaderSource(shader, 1, &source, nullptr);
  glCompileShader(shader);
  glAttachShader(program, shader);
}

Texture make_texture(GLenum format, GLsizei width, GLsizei height, GLint filter) {
  GLuint texture = 0;
  glGenTextures(1, &texture);
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexStorage2D(GL_TEXTURE_2D, 1, format, width, height);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
  return texture;
}

void clear_to(Color color) {
  const float alpha = static_cast<float>(color.alpha) / 255;
  const auto channel = [alpha](std::uint8_t value) { return static_cast<float>(value) / 255 * alpha; };
  glClearColor(channel(color.red), channel(color.green), channel(color.blue), alpha);
  glClear(GL_COLOR_BUFFER_BIT);
}

}  // namespace

GlDevice::GlDevice(bool slow_instances) {
  GLint side = 0;
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &side);
  // A context that is lost answers 0.
  max_texture_side = std::max(side, max_texture_side);
  wants_atlas = true;

  const GLuint program = glCreateProgram();
  attach(program, GL_VERTEX_SHADER, vertex_shader);
  attach(program, GL_FRAGMENT_SHADER, fragment_shader);
  glLinkProgram(program);
  glUseProgram(program);
  viewport_uniform_ = glGetUniformLocation(program, "viewport");
  adds_uniform_ = glGetUniformLocation(program, "adds");
  static constexpr std::array<GLint, texture_units> units{0, 1, 2, 3, 4, 5, 6, 7};
  glUniform1iv(glGetUniformLocation(program, "textures"), units.size(), units.data());

  tabled_uniform_ = glGetUniformLocation(program, "tabled");
  glUniform1i(glGetUniformLocation(program, "table"), texture_units);
  if (slow_instances) table_rows_ = std::min<GLsizei>(DrawList::batch_size, max_texture_side);
  glActiveTexture(table_unit);
  make_texture(GL_RG32UI, table_columns, table_rows_, GL_NEAREST);
  glActiveTexture(GL_TEXTURE0);

  GLuint buffer = 0;
  glGenBuffers(1, &buffer);
  glBindBuffer(GL_ARRAY_BUFFER, buffer);
  for (GLuint i = 0; i < attributes.size(); ++i) {
    const Attribute& attribute = attributes[i];
    glEnableVertexAttribArray(i);
    glVertexAttribPointer(
        i, attribute.count, attribute.type, GL_FALSE, sizeof(Quad),
        reinterpret_cast<void*>(std::uintptr_t{attribute.offset}));  // NOLINT(performance-no-int-to-ptr)
    glVertexAttribDivisor(i, 1);
  }
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void GlDevice::begin(const Viewport& viewport, Color background) {
  const std::int32_t top = viewport.canvas_height - viewport.top;
  glDisable(GL_SCISSOR_TEST);
  clear_to({0, 0});
  glEnable(GL_SCISSOR_TEST);
  glScissor(viewport.left, top - viewport.height, viewport.width, viewport.height);
  glViewport(viewport.left, top - viewport.height, viewport.width, viewport.height);
  clear_to(background);
  glUniform4f(viewport_uniform_, static_cast<float>(viewport.left), static_cast<float>(top),
              static_cast<float>(viewport.width), static_cast<float>(viewport.height));
}

void GlDevice::draw(const Batch& batch) {
  for (GLuint unit = 0; unit < batch.textures.size(); ++unit) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, batch.textures[unit]);
  }
  if (std::exchange(adds_, batch.adds) != batch.adds) {
    glUniform1i(adds_uniform_, batch.adds ? 1 : 0);
    glBlendFunc(GL_ONE, batch.adds ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA);
  }

  const auto count = static_cast<GLsizei>(batch.quads.size());
  const bool tabled = count >= min_tabled_quads && count <= table_rows_;
  const GLsizei instances = tabled ? 1 : count;
  const bool switches = std::exchange(tabled_, tabled) != tabled;
  if (switches) glUniform1i(tabled_uniform_, tabled ? 1 : 0);
  // The one instance ignores its attributes, but they must exist.
  if (switches || !tabled) {
    glBufferData(GL_ARRAY_BUFFER, instances * GLsizeiptr{sizeof(Quad)}, batch.quads.data(), GL_STREAM_DRAW);
  }
  if (tabled) {
    glActiveTexture(table_unit);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, table_columns, count, GL_RG_INTEGER, GL_UNSIGNED_INT, batch.quads.data());
    glActiveTexture(GL_TEXTURE0);
  }
  glDrawArraysInstanced(tabled ? GL_TRIANGLES : GL_TRIANGLE_STRIP, 0, tabled ? count * 6 : 4, instances);
}

Texture GlDevice::create(std::int32_t width, std::int32_t height, bool for_label) {
  return make_texture(GL_RGBA8, width, height, for_label ? GL_LINEAR : GL_NEAREST);
}

void GlDevice::write(Texture texture, const Region& region, const std::uint8_t* rgba, std::int32_t stride) {
  glBindTexture(GL_TEXTURE_2D, texture);
  glPixelStorei(GL_UNPACK_ROW_LENGTH, stride);
  glTexSubImage2D(GL_TEXTURE_2D, 0, region.x, region.y, region.width, region.height, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
  glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

void GlDevice::destroy(Texture texture) { glDeleteTextures(1, &texture); }

}  // namespace graze::core::render
