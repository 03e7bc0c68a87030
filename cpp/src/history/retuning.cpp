#include "history/retuning.h"

#include "tuning/tuning_archive.h"

namespace graze::core {
namespace {

double value_in(const Tuning& tuning, const ParamDefinition& param) {
  for (const Tuning::ParamValue& tuned : tuning.params) {
    if (tuned.name == param.name) return tuned.value;
  }
  return param.initial;
}

}  // namespace

void Retuning::accept(const World& world) { seen_ = world.state.tuning; }

bool Retuning::notice(const World& world) {
  const Tuning& now = world.state.tuning;
  if (same_tuning(seen_, now)) return false;
  params_.resize(world.params.size());
  for (std::size_t i = 0; i < params_.size(); ++i) {
    const double value = value_in(now, world.params[i]);
    if (value != value_in(seen_, world.params[i])) params_[i] = value;
  }
  if (now.movers != seen_.movers || !same_boxes(now, seen_)) rest_ = now;
  accept(world);
  return true;
}

void Retuning::apply(World& world) {
  Tuning tuning = world.state.tuning;
  if (rest_) {
    tuning.movers = rest_->movers;
    tuning.boxes = rest_->boxes;
  }
  for (std::size_t i = 0; i < params_.size(); ++i) {
    if (const std::optional<double>& value = params_[i]) put_param(world.names, tuning, world.params[i], *value);
  }
  if (!same_tuning(tuning, world.state.tuning)) set_tuning(world.tuning_parts, world.sprite_parts, std::move(tuning));
  accept(world);
}

void Retuning::yield_to_game(const World& world) {
  const Tuning& now = world.state.tuning;
  if (seen_.params == now.params) return;
  for (std::size_t i = 0; i < params_.size(); ++i) {
    if (value_in(now, world.params[i]) != value_in(seen_, world.params[i])) params_[i].reset();
  }
  accept(world);
}

}  // namespace graze::core
