#include <graze/shader.h>

#include "api/engine.h"
#include "render/renderer.h"

namespace graze {

using namespace core;

namespace {

Status take_numbers(const std::vector<double>& numbers, UniformDefinition& uniform) {
  uniform.size = numbers.size();
  if (numbers.empty() || numbers.size() > uniform.value.size()) {
    return fail(ErrorCode::invalid_argument, {uniform.name, " must have from 1 to 4 numbers, not ", numbers.size()});
  }
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    GRAZE_TRY(check_number(uniform.name.c_str(), numbers[i]));
    uniform.value[i] = static_cast<float>(numbers[i]);
  }
  return {};
}

Status define(Engine& engine, const Uniform& given, UniformDefinition& uniform) {
  uniform.name = given.name;
  if (const auto* numbers = std::get_if<std::vector<double>>(&given.value)) return take_numbers(*numbers, uniform);
  if (const auto* color = std::get_if<Color>(&given.value)) {
    uniform.size = uniform.value.size();
    uniform.value = uniform_of(*color);
  } else if (const auto* param = std::get_if<Param>(&given.value)) {
    if (Access::engine_of(*param) != &engine)
      return fail(ErrorCode::invalid_argument, {given.name, " must be a parameter of this game"});
    uniform.param = Access::index_of(*param);
    if (engine.world.params[Access::index_of(*param)].kind == ParamKind::color) uniform.size = uniform.value.size();
  } else {
    Result<Name> name = engine.world.names.intern(std::get_if<FromData>(&given.value)->name);
    uniform.datum = *name;
    return name.status();
  }
  return {};
}

Status define_all(Engine& engine, const std::vector<Uniform>& given, std::vector<UniformDefinition>& uniforms) {
  for (const Uniform& uniform : given) GRAZE_TRY(define(engine, uniform, uniforms.emplace_back()));
  return {};
}

}  // namespace

Result<Shader> Game::shader(std::string_view glsl, const std::vector<Uniform>& uniforms, const ShaderOptions& options) {
  World& world = engine_->world;
  const auto number = static_cast<std::uint32_t>(world.shaders.size() + 1);
  ShaderDefinition shader{std::string(glsl), {}, options.margin};
  Status status = define_all(*engine_, uniforms, shader.uniforms);
  if (status.ok()) status = check_shader(world, shader);
  if (status.ok() && engine_->renderer != nullptr) status = engine_->renderer->device.compile(shader, number);
  if (!status.ok()) return engine_->hand_over(std::move(status));
  world.shaders.push_back(std::move(shader));
  return Access::shader(*engine_, number);
}

bool Game::has_shaders() const {
  engine_->expect(refuse_in_check(engine_->world, "hasShaders", "the visitor's browser: ask in a draw callback"));
  return engine_->renderer != nullptr && engine_->renderer->device.has_shaders;
}

Status Shader::set(const std::vector<Uniform>& uniforms) const {
  if (engine_ == nullptr) return fail(ErrorCode::invalid_argument, {"the shader is an empty handle"});
  std::vector<UniformDefinition> given;
  Status status = define_all(*engine_, uniforms, given);
  if (status.ok()) status = set_uniforms(engine_->world.shaders[number_ - 1], given);
  return engine_->hand_over(std::move(status));
}

}  // namespace graze
