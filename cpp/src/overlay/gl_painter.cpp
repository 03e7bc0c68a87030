#include "overlay/gl_painter.h"

#include <GLES3/gl3.h>

#include <cstddef>
#include <utility>

namespace graze::core::overlay {
namespace {

constexpr const char* vertex_shader = R"(#version 300 es
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 color;
uniform vec4 toClip;
out vec2 at;
out vec4 tint;
void main() {
  at = texel;
  tint = color;
  gl_Position = vec4(position * toClip.xy + toClip.zw, 0, 1);
})";

// The page blends the canvas as premultiplied.
constexpr const char* fragment_shader = R"(#version 300 es
precision highp float;
uniform sampler2D atlas;
in vec2 at;
in vec4 tint;
out vec4 result;
void main() { result = vec4(tint.rgb, 1) * tint.a * texture(atlas, at).r; })";

const void* buffer_offset(std::size_t bytes) {
  return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr)
}

void attach(GLuint program, GLenum stage, const char* source) {
  const GLuint shader = glCreateShader(stage);
  glShaderSource(shader, 1, &source, nullptr);
  glCompileShader(shader);
  glAttachShader(program, shader);
}

void describe(GLuint location, GLint size, GLenum type, std::size_t offset) {
  glEnableVertexAttribArray(location);
  glVertexAttribPointer(location, size, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE, sizeof(ImDrawVert),
                        buffer_offset(offset));
}

void paint_list(const ImDrawList& list, int height) {
  if (list.IdxBuffer.empty()) return;
  glBufferData(GL_ARRAY_BUFFER, list.VtxBuffer.size_in_bytes(), list.VtxBuffer.Data, GL_STREAM_DRAW);
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, list.IdxBuffer.size_in_bytes(), list.IdxBuffer.Data, GL_STREAM_DRAW);
  for (const ImDrawCmd& command : list.CmdBuffer) {
    const auto left = static_cast<int>(command.ClipRect.x);
    const auto top = static_cast<int>(command.ClipRect.y);
    const auto right = static_cast<int>(command.ClipRect.z);
    const auto bottom = static_cast<int>(command.ClipRect.w);
    if (right <= left || bottom <= top) continue;
    glScissor(left, height - bottom, right - left, bottom - top);
    static_assert(sizeof(ImDrawIdx) == sizeof(GLuint));
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(command.ElemCount), GL_UNSIGNED_INT,
                   buffer_offset(command.IdxOffset * sizeof(ImDrawIdx)));
  }
}

}  // namespace

GlPainter::GlPainter() {
  const GLuint program = glCreateProgram();
  attach(program, GL_VERTEX_SHADER, vertex_shader);
  attach(program, GL_FRAGMENT_SHADER, fragment_shader);
  glLinkProgram(program);
  glUseProgram(program);
  to_clip_ = glGetUniformLocation(program, "toClip");
  for (const GLenum target : {GL_ARRAY_BUFFER, GL_ELEMENT_ARRAY_BUFFER}) {
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(target, buffer);
  }
  describe(0, 2, GL_FLOAT, offsetof(ImDrawVert, pos));
  describe(1, 2, GL_FLOAT, offsetof(ImDrawVert, uv));
  describe(2, 4, GL_UNSIGNED_BYTE, offsetof(ImDrawVert, col));
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void GlPainter::upload(const ImFontAtlas& atlas) {
  if (texture_ != 0) glDeleteTextures(1, &texture_);
  glGenTextures(1, &texture_);
  glBindTexture(GL_TEXTURE_2D, texture_);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexStorage2D(GL_TEXTURE_2D, 1, GL_R8, atlas.TexWidth, atlas.TexHeight);
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, atlas.TexWidth, atlas.TexHeight, GL_RED, GL_UNSIGNED_BYTE,
                  atlas.TexPixelsAlpha8);
}

void GlPainter::paint(const ImDrawData& data, const ImFontAtlas& atlas, std::uint32_t atlas_revision) {
  if (std::exchange(atlas_revision_, atlas_revision) != atlas_revision) upload(atlas);
  const auto height = static_cast<int>(data.DisplaySize.y);
  glViewport(0, 0, static_cast<int>(data.DisplaySize.x), height);
  glUniform4f(to_clip_, 2 / data.DisplaySize.x, -2 / data.DisplaySize.y, -1, 1);
  glDisable(GL_SCISSOR_TEST);
  glClear(GL_COLOR_BUFFER_BIT);
  glEnable(GL_SCISSOR_TEST);
  for (const ImDrawList* list : data.CmdLists) paint_list(*list, height);
}

}  // namespace graze::core::overlay
