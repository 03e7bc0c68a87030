#include "render/gl_device.h"

#include <GLES3/gl3.h>

#include <array>
#include <cstddef>
#include <utility>

#include "base/fail.h"
#include "render/draw_list.h"
#include "render/gl_source.h"

namespace graze::core::render {
namespace {

// The table has a row for each quad, and the unit after those of the pictures.
constexpr GLsizei table_columns = sizeof(Quad) / 8;
constexpr GLenum table_unit = GL_TEXTURE0 + texture_units;
// The copy of the target has the one after that.
constexpr GLenum under_unit = table_unit + 1;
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
                                               {4, offsetof(Quad, fill), GL_UNSIGNED_BYTE}}};

/// For each Blend, the factors of the source and of what is there.
constexpr std::array<std::array<std::uint16_t, 2>, 5> blend_factors{{{GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
                                                                     {GL_ONE, GL_ONE},
                                                                     {GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA},
                                                                     {GL_ONE, GL_ONE_MINUS_SRC_COLOR},
                                                                     {GL_ZERO, GL_ONE_MINUS_SRC_ALPHA}}};

GLuint attach(GLuint program, GLenum stage, const std::string& source) {
  const GLuint shader = glCreateShader(stage);
  const char* text = source.c_str();
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  glAttachShader(program, shader);
  return shader;
}

/// Every browser's compiler starts each of its lines with "ERROR: 0:" and the line's number.
std::string complaints_of(GLuint shader) {
  constexpr std::string_view start = "ERROR: 0:";
  std::string log(1024, 0);
  glGetShaderInfoLog(shader, static_cast<GLsizei>(log.size()) - 1, nullptr, log.data());
  log.resize(log.find_last_not_of(std::string_view("\n\0", 2)) + 1);
  for (std::size_t at = log.find(start); at != std::string::npos; at = log.find(start))
    log.replace(at, start.size(), "line ");
  if (log.starts_with("line 0:")) log.replace(0, 6, "a uniform's name");
  return log.empty() ? "it does not link: does it define vec4 shade(vec2 uv)?" : log;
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

}  // namespace

Result<GlDevice::Program> GlDevice::link(bool is_plain, const ShaderDefinition* shader) {
  const ProgramSource source = program_source(is_plain, shader);
  const GLuint name = glCreateProgram();
  const GLuint vertex = attach(name, GL_VERTEX_SHADER, source.vertex);
  const GLuint fragment = attach(name, GL_FRAGMENT_SHADER, source.fragment);
  glLinkProgram(name);
  GLint is_linked = 1;
  if (shader != nullptr) glGetProgramiv(name, GL_LINK_STATUS, &is_linked);
  Status failure = is_linked != 0 ? Status() : fail(ErrorCode::invalid_argument, {"shader: ", complaints_of(fragment)});
  glDeleteShader(vertex);
  glDeleteShader(fragment);
  if (is_linked == 0) {
    glDeleteProgram(name);
    return failure;
  }
  glUseProgram(name);
  const auto place = [=](const char* uniform) { return glGetUniformLocation(name, uniform); };
  static constexpr std::array<GLint, texture_units> units{0, 1, 2, 3, 4, 5, 6, 7};
  glUniform1iv(place("g_textures"), units.size(), units.data());
  glUniform1i(place("g_table"), texture_units);
  glUniform1i(place("g_under"), texture_units + 1);
  return Program{name, place("g_viewport"), place("g_adds"), place("g_tabled"), place("g_values"), place("g_blend")};
}

GlDevice::GlDevice(bool slow_instances) : programs_{*link(true, nullptr), {}} {
  GLint side = 0;
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &side);
  // A context that is lost answers 0.
  max_texture_side = std::max(side, max_texture_side);
  wants_atlas = has_shaders = true;

  if (slow_instances) table_rows_ = std::min<GLsizei>(DrawList::batch_size, max_texture_side);
  glActiveTexture(table_unit);
  make_texture(GL_RG32UI, table_columns, table_rows_, GL_NEAREST);
  glActiveTexture(under_unit);
  under_ = make_texture(GL_RGBA8, 1, 1, GL_NEAREST);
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
  // Another game may have had the context.
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

Status GlDevice::compile(const ShaderDefinition& shader, std::uint32_t number) {
  Result<Program> program = link(false, &shader);
  program_ = 0;
  if (programs_.size() < number + 2) programs_.resize(number + 2);
  programs_[number + 1] = *program;
  return program.status();
}

const GlDevice::Program& GlDevice::program_for(const Batch& batch) {
  if (const Shading* shading = batch.shading) {
    const std::size_t index = shading->number + 1;
    // After a lost context, or for a shader that was made during one.
    const bool is_there =
        (index < programs_.size() && programs_[index].name != 0) || compile(*shading->shader, shading->number).ok();
    if (is_there) return programs_[index];
  } else if (batch.manners == Manner::plain && !reads_target(batch.blend)) {
    return programs_[0];
  }
  if (programs_[1].name == 0) programs_[1] = *link(false, nullptr);
  return programs_[1];
}

void GlDevice::begin(const Viewport& viewport, Color background) {
  viewport_ = viewport;
  aim(0, {0, 0, viewport.width, viewport.height});
  glDisable(GL_SCISSOR_TEST);
  clear({0, 0});
  glEnable(GL_SCISSOR_TEST);
  clear(background);
}

void GlDevice::aim(Texture surface, const Region& area) {
  area_ = {viewport_.left + area.x, viewport_.canvas_height - viewport_.top - area.y, area.width, area.height};
  program_ = 0;
  if (surface == 0) {
    if (std::exchange(framebuffer_, 0) != 0) glBindFramebuffer(GL_FRAMEBUFFER, 0);
  } else {
    Surface& found = *std::ranges::find(surfaces_, surface, &Surface::texture);
    area_ = {area.x, found.height - area.y, area.width, area.height};
    const bool is_new = found.framebuffer == 0;
    if (is_new) glGenFramebuffers(1, &found.framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_ = found.framebuffer);
    if (is_new) glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, surface, 0);
    // WebGL refuses to draw into a texture that any unit has, read or not.
    for (GLuint unit = texture_units; unit-- > 0;) {
      glActiveTexture(GL_TEXTURE0 + unit);
      glBindTexture(GL_TEXTURE_2D, 0);
    }
  }
  glScissor(area_.x, area_.y - area_.height, area_.width, area_.height);
  glViewport(area_.x, area_.y - area_.height, area_.width, area_.height);
}

void GlDevice::clear(Color color) {
  const auto [red, green, blue, alpha] = uniform_of(color);
  glClearColor(red * alpha, green * alpha, blue * alpha, alpha);
  glClear(GL_COLOR_BUFFER_BIT);
}

void GlDevice::use(const Program& program, bool adds, bool tabled) {
  const bool is_new = std::exchange(program_, program.name) != program.name;
  if (is_new) {
    glUseProgram(program.name);
    glUniform4f(program.viewport, static_cast<float>(area_.x), static_cast<float>(area_.y),
                static_cast<float>(area_.width), static_cast<float>(area_.height));
  }
  if (std::exchange(adds_, adds) != adds || is_new) glUniform1i(program.adds, adds ? 1 : 0);
  if (std::exchange(tabled_, tabled) != tabled || is_new) glUniform1i(program.tabled, tabled ? 1 : 0);
}

void GlDevice::copy_target() {
  const std::int32_t bottom = std::max(area_.y - area_.height, 0);
  const std::int32_t left = std::max(area_.x, 0);
  glActiveTexture(under_unit);
  if (under_size_.width < area_.x + area_.width || under_size_.height < area_.y) {
    under_size_ = {0, 0, std::max(under_size_.width, area_.x + area_.width), std::max(under_size_.height, area_.y)};
    glDeleteTextures(1, &under_);
    under_ = make_texture(GL_RGBA8, under_size_.width, under_size_.height, GL_NEAREST);
  }
  glCopyTexSubImage2D(GL_TEXTURE_2D, 0, left, bottom, left, bottom, area_.x + area_.width - left, area_.y - bottom);
  glActiveTexture(GL_TEXTURE0);
}

void GlDevice::draw(const Batch& batch) {
  if (reads_target(batch.blend)) copy_target();
  for (GLuint unit = 0; unit < batch.textures.size(); ++unit) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, batch.textures[unit]);
  }
  const auto count = static_cast<GLsizei>(batch.quads.size());
  const bool tabled = count >= min_tabled_quads && count <= table_rows_;
  const GLsizei instances = tabled ? 1 : count;
  // The one instance ignores its attributes, but they must exist.
  if (!tabled_ || !tabled)
    glBufferData(GL_ARRAY_BUFFER, instances * GLsizeiptr{sizeof(Quad)}, batch.quads.data(), GL_STREAM_DRAW);
  if (tabled) {
    glActiveTexture(table_unit);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, table_columns, count, GL_RG_INTEGER, GL_UNSIGNED_INT, batch.quads.data());
    glActiveTexture(GL_TEXTURE0);
  }
  const Program& program = program_for(batch);
  use(program, batch.blend == Blend::add, tabled);
  if (const Shading* shading = batch.shading) {
    glUniform4fv(program.values, static_cast<GLsizei>(2 + shading->shader->uniforms.size()), shading->values[0].data());
  }

  const auto draw_quads = [=] {
    glDrawArraysInstanced(tabled ? GL_TRIANGLES : GL_TRIANGLE_STRIP, 0, tabled ? count * 6 : 4, instances);
  };
  const Blend function = reads_target(batch.blend) ? Blend::normal : batch.blend;
  const auto [of_source, of_target] = blend_factors[static_cast<std::size_t>(function)];
  if (std::exchange(blend_, function) != function) glBlendFunc(of_source, of_target);
  if (function != batch.blend) glUniform1i(program.blend, static_cast<GLint>(batch.blend));
  draw_quads();
  if (function != batch.blend) glUniform1i(program.blend, 0);
  if (batch.blend != Blend::multiply || batch.is_over_opaque) return;
  // Where there is nothing to multiply, it shows as it is.
  glBlendFunc(GL_ONE_MINUS_DST_ALPHA, GL_ONE);
  blend_.reset();
  draw_quads();
}

Texture GlDevice::create(std::int32_t width, std::int32_t height, bool for_label) {
  return make_texture(GL_RGBA8, width, height, for_label ? GL_LINEAR : GL_NEAREST);
}

Texture GlDevice::create_surface(std::int32_t width, std::int32_t height) {
  return surfaces_.emplace_back(make_texture(GL_RGBA8, width, height, GL_LINEAR), height).texture;
}

void GlDevice::write(Texture texture, const Region& region, const std::uint8_t* rgba, std::int32_t stride) {
  glBindTexture(GL_TEXTURE_2D, texture);
  glPixelStorei(GL_UNPACK_ROW_LENGTH, stride);
  glTexSubImage2D(GL_TEXTURE_2D, 0, region.x, region.y, region.width, region.height, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
  glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

void GlDevice::destroy(Texture texture) {
  std::erase_if(surfaces_, [=](const Surface& surface) {
    if (surface.texture == texture && surface.framebuffer != 0) glDeleteFramebuffers(1, &surface.framebuffer);
    return surface.texture == texture;
  });
  glDeleteTextures(1, &texture);
}

}  // namespace graze::core::render
