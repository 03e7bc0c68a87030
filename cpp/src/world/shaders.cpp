#include "world/shaders.h"

#include "motion/body.h"
#include "world/world.h"

namespace graze::core {
namespace {

bool is_identifier(std::string_view name) {
  const auto is_letter = [](char c) { return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || c == '_'; };
  return !name.empty() && name.size() <= max_name_bytes && is_letter(name[0]) &&
         std::ranges::all_of(name, [&](char c) { return is_letter(c) || (c >= '0' && c <= '9'); });
}

}  // namespace

Status check_shader(const World& world, const ShaderDefinition& shader) {
  if (world.busy) {
    return fail(ErrorCode::bad_state,
                {"a callback cannot make a shader, as each run of it would add one: make it while setting up"});
  }
  if (world.shaders.size() == max_shaders || shader.glsl.size() > max_shader_bytes ||
      shader.uniforms.size() > max_uniforms) {
    return fail(ErrorCode::limit, {"a game may have at most ", max_shaders, " shaders, of ", max_shader_bytes,
                                   " bytes and ", max_uniforms, " uniforms each"});
  }
  for (const UniformDefinition& uniform : shader.uniforms) {
    if (!is_identifier(uniform.name))
      return fail(ErrorCode::invalid_argument, {"a uniform cannot be called \"", uniform.name, "\""});
  }
  return check_integer("margin", shader.margin, 0, max_shader_margin);
}

Status set_uniforms(ShaderDefinition& shader, const std::vector<UniformDefinition>& given) {
  for (const bool applies : {false, true}) {
    for (const UniformDefinition& uniform : given) {
      const auto known = std::ranges::find(shader.uniforms, uniform.name, &UniformDefinition::name);
      if (known == shader.uniforms.end())
        return fail(ErrorCode::unknown_name, {"the shader has no uniform \"", uniform.name, "\""});
      if (known->size != uniform.size) {
        return fail(ErrorCode::invalid_argument,
                    {uniform.name, " must have ", known->size, " numbers, not ", uniform.size});
      }
      if (applies) *known = uniform;
    }
  }
  return {};
}

UniformValue uniform_of(Color color) {
  const auto part = [](std::uint8_t channel) { return static_cast<float>(channel) / 255; };
  return {part(color.red), part(color.green), part(color.blue), part(color.alpha)};
}

UniformValue present_value(const World& world, const UniformDefinition& uniform, const SpriteRecord* sprite) {
  if (uniform.datum) {
    const std::optional<double> number = sprite != nullptr ? world.data->number(*sprite, *uniform.datum) : 0;
    return {static_cast<float>(within_limit(number.value_or(0)))};
  }
  if (!uniform.param) return uniform.value;
  const double value = param_value(world.tuning_parts, world.params[*uniform.param]);
  return uniform.size == 1 ? UniformValue{static_cast<float>(value)} : uniform_of(unpack_color(value));
}

}  // namespace graze::core
