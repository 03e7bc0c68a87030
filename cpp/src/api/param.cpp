#include <graze/param.h>

#include <algorithm>

#include "api/engine.h"

namespace graze {

using namespace core;

namespace {

Result<Param> define(Engine& engine, std::string_view name, ParamDefinition definition) {
  Result<std::uint32_t> index = define_param(engine.world.tuning_parts, name, std::move(definition));
  if (!index) return engine.hand_over(index.status());
  return Access::param(engine, *index);
}

}  // namespace

Result<Param> Game::param(std::string_view name, double initial, const ParamOptions& options) {
  return define(*engine_, name, {.initial = initial, .options = options});
}

Result<Param> Game::param(std::string_view name) {
  Result<std::uint32_t> index = find_param(engine_->world.tuning_parts, name);
  if (!index) return engine_->hand_over(index.status());
  return Access::param(*engine_, *index);
}

Result<Param> Game::switch_param(std::string_view name, bool initial, std::string_view group) {
  return define(*engine_, name,
                {.kind = ParamKind::toggle, .initial = initial ? 1.0 : 0.0, .options = {.group = std::string(group)}});
}

Result<Param> Game::color_param(std::string_view name, Color initial, std::string_view group) {
  return define(*engine_, name,
                {.kind = ParamKind::color, .initial = pack_color(initial), .options = {.group = std::string(group)}});
}

Result<Param> Game::choice_param(std::string_view name, std::string_view initial, std::vector<std::string> choices,
                                 std::string_view group) {
  ParamDefinition definition{
      .kind = ParamKind::choice, .options = {.group = std::string(group)}, .choices = std::move(choices)};
  Result<double> index = find_choice(name, definition, initial);
  if (!index) return engine_->hand_over(index.status());
  definition.initial = *index;
  return define(*engine_, name, std::move(definition));
}

double Param::value() const {
  return engine_ == nullptr ? 0 : param_value(engine_->world.tuning_parts, engine_->world.params[index_]);
}

std::string_view Param::choice() const {
  if (engine_ == nullptr || engine_->world.params[index_].kind != ParamKind::choice) return {};
  return engine_->world.params[index_].choices[static_cast<std::size_t>(value())];
}

Color Param::color() const {
  return engine_ == nullptr || engine_->world.params[index_].kind != ParamKind::color ? Color() : unpack_color(value());
}

Status Param::set_value(double value) const {
  if (engine_ == nullptr) return fail(ErrorCode::invalid_argument, {"the parameter is an empty handle"});
  return engine_->hand_over(set_param(engine_->world.tuning_parts, engine_->world.params[index_], value));
}

}  // namespace graze
