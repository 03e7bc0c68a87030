// The game's shaders. They are code: a state holds only the number of each that is in use.
#pragma once

#include <graze/error.h>
#include <graze/geometry.h>

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "base/names.h"
#include "sprites/slot.h"

namespace graze::core {

struct World;

inline constexpr std::size_t max_uniforms = 32;
inline constexpr std::size_t max_shader_bytes = 65536;
inline constexpr int max_shader_margin = 256;

using UniformValue = std::array<float, 4>;

struct UniformDefinition {
  std::string name;
  /// How many numbers it has.
  std::size_t size = 1;
  UniformValue value{};
  // Either takes the value's place: the index of a parameter, or the name of a number in a sprite's data.
  std::optional<std::uint32_t> param{};
  std::optional<Name> datum{};
};

struct ShaderDefinition {
  std::string glsl;
  std::vector<UniformDefinition> uniforms;
  int margin = 0;
};

Status check_shader(const World& world, const ShaderDefinition& shader);
/// All of them, or none.
Status set_uniforms(ShaderDefinition& shader, const std::vector<UniformDefinition>& given);
UniformValue uniform_of(Color color);
/// The sprite is null for a camera's shader.
UniformValue present_value(const World& world, const UniformDefinition& uniform, const SpriteRecord* sprite);

}  // namespace graze::core
