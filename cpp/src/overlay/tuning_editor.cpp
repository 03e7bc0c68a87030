#include "overlay/tuning_editor.h"

#include <algorithm>

#include "overlay/tuning_merge.h"
#include "tuning/tuning_archive.h"
#include "tuning/tuning_convert.h"
#include "tuning/tuning_edit.h"

namespace graze::core::overlay {
namespace {

double value_in(const Tuning& tuning, const ParamDefinition& param) {
  const auto found = std::ranges::find(tuning.params, param.name, &Tuning::ParamValue::name);
  return found == tuning.params.end() ? param.initial : found->value;
}

Status check_room(bool has_entry, std::size_t entries) {
  if (has_entry || entries < max_tuned) return {};
  return fail(ErrorCode::limit, {"a tuning may have at most ", max_tuned, " entries of one kind"});
}

}  // namespace

const Tuning::MoverValue* entry_in(const Tuning& tuning, const Tuning::MoverValue& key) {
  for (const Tuning::MoverValue& entry : tuning.movers) {
    if (entry.tag == key.tag && entry.type == key.type && entry.parameter == key.parameter) return &entry;
  }
  return nullptr;
}

const Tuning::Boxes* entry_in(const Tuning& tuning, const Tuning::Boxes& key) {
  for (const Tuning::Boxes& entry : tuning.boxes) {
    if (entry.image == key.image && entry.frame == key.frame && entry.tag == key.tag) return &entry;
  }
  return nullptr;
}

double TuningEditor::original(const ParamDefinition& param) const { return value_in(original_, param); }

bool TuningEditor::changed(const ParamDefinition& param) const {
  return param_value(world_.tuning_parts, param) != original(param);
}

bool TuningEditor::changed(const Tuning::MoverValue& key) const {
  const Tuning::MoverValue* now = entry_in(world_.state.tuning, key);
  const Tuning::MoverValue* first = entry_in(original_, key);
  return now != nullptr && first != nullptr ? now->value != first->value : now != first;
}

bool TuningEditor::changed(const Tuning::Boxes& key) const {
  const Tuning::Boxes* now = entry_in(world_.state.tuning, key);
  const Tuning::Boxes* first = entry_in(original_, key);
  return now != nullptr && first != nullptr ? now->geometry->boxes != first->geometry->boxes : now != first;
}

bool TuningEditor::any_changed() const { return !same_tuning(original_, world_.state.tuning); }

Status TuningEditor::set(const ParamDefinition& param, double value) {
  GRAZE_TRY(check_param(world_.names, param, value));
  Tuning next = world_.state.tuning;
  put_param(world_.names, next, param, value);
  replace(std::move(next));
  return {};
}

Status TuningEditor::set(const Tuning::MoverValue& value) {
  GRAZE_TRY(check_mover_value(mover_parameters(MoverType{value.type})[value.parameter], value.value));
  Tuning next = world_.state.tuning;
  GRAZE_TRY(check_room(entry_in(next, value) != nullptr, next.movers.size()));
  put_mover_value(world_.names, next, value);
  replace(std::move(next));
  return {};
}

Status TuningEditor::set(Tuning::Boxes key, std::vector<Box> boxes) {
  Result<GeometryRef> geometry = world_.library.geometry_of(Shape::boxes(std::move(boxes)));
  GRAZE_TRY(geometry.status());
  Tuning next = world_.state.tuning;
  GRAZE_TRY(check_room(entry_in(next, key) != nullptr, next.boxes.size()));
  key.geometry = *geometry;
  put_boxes(world_.names, next, key);
  replace(std::move(next));
  return {};
}

void TuningEditor::reset(const Tuning::MoverValue& key) {
  Tuning next = world_.state.tuning;
  if (const Tuning::MoverValue* now = entry_in(world_.state.tuning, key)) {
    std::erase_if(next.movers, [&](const Tuning::MoverValue& value) { return value == *now; });
  }
  if (const Tuning::MoverValue* first = entry_in(original_, key)) put_mover_value(world_.names, next, *first);
  replace(std::move(next));
}

void TuningEditor::reset(Tuning::Boxes key) {
  const Tuning::Boxes* first = entry_in(original_, key);
  key.geometry = first != nullptr ? first->geometry : nullptr;
  Tuning next = world_.state.tuning;
  put_boxes(world_.names, next, key);
  replace(std::move(next));
}

void TuningEditor::reset_all() {
  replace(original_);
  forget_waiting();
}

void TuningEditor::replace(Tuning tuning) {
  const Tuning before = world_.state.tuning;
  set_tuning(world_.tuning_parts, world_.sprite_parts, std::move(tuning));
  adopt(before);
}

std::vector<std::size_t> TuningEditor::differing_params(const Tuning& other) const {
  std::vector<std::size_t> indices;
  for (std::size_t index = 0; index < world_.params.size(); ++index) {
    const ParamDefinition& param = world_.params[index];
    if (value_in(other, param) != value_in(world_.state.tuning, param)) indices.push_back(index);
  }
  return indices;
}

void TuningEditor::claim(const std::vector<std::size_t>& params) {
  claimed_.resize(world_.params.size());
  for (const std::size_t index : params) claimed_[index] = true;
}

void TuningEditor::adopt(const Tuning& before) {
  if (!open_) open_ = Step{.before = before};
  open_->after = world_.state.tuning;
  for (const std::size_t index : differing_params(before)) {
    if (std::ranges::count(open_->params, index) == 0) open_->params.push_back(index);
  }
}

void TuningEditor::finish() {
  std::optional<Step> step = std::exchange(open_, std::nullopt);
  if (!step || same_tuning(step->before, step->after)) return;
  claim(step->params);
  steps_.resize(done_);
  if (steps_.size() == max_undo) steps_.erase(steps_.begin());
  steps_.push_back(std::move(*step));
  done_ = steps_.size();
  unsaved_ = true;
}

void TuningEditor::go_to(const Step& step, const Tuning& side) {
  Tuning next = side;
  next.params = world_.state.tuning.params;
  for (const std::size_t index : step.params) {
    put_param(world_.names, next, world_.params[index], value_in(side, world_.params[index]));
  }
  set_tuning(world_.tuning_parts, world_.sprite_parts, std::move(next));
  unsaved_ = true;
}

void TuningEditor::undo() {
  finish();
  if (!can_undo()) return;
  const Step& step = steps_[--done_];
  go_to(step, step.before);
}

void TuningEditor::redo() {
  finish();
  if (!can_redo()) return;
  const Step& step = steps_[done_++];
  go_to(step, step.after);
}

TuningFile TuningEditor::changes() const {
  Tuning own = world_.state.tuning;
  std::erase_if(own.movers, [&](const Tuning::MoverValue& value) { return !changed(value); });
  std::erase_if(own.boxes, [&](const Tuning::Boxes& boxes) { return !changed(boxes); });
  own.params.clear();
  for (std::size_t index = 0; index < claimed_.size(); ++index) {
    const ParamDefinition& param = world_.params[index];
    if (claimed_[index] && changed(param)) own.params.push_back({param.name, param_value(world_.tuning_parts, param)});
  }
  TuningFile file = file_of_tuning(world_.tuning_parts, own);
  add_missing(file, waiting_);
  return file;
}

void TuningEditor::resume(const TuningFile& changes) {
  const Tuning before = world_.state.tuning;
  Tuning next = before;
  waiting_ = merge_tuning(world_, changes, next);
  definitions_tried_ = world_.params.size() + world_.library.images().size();
  set_tuning(world_.tuning_parts, world_.sprite_parts, std::move(next));
  claim(differing_params(before));
}

void TuningEditor::retry_waiting() {
  const std::size_t definitions = world_.params.size() + world_.library.images().size();
  if (definitions != definitions_tried_ && waiting_ != TuningFile{}) resume(std::exchange(waiting_, {}));
}

void TuningEditor::forget_waiting() {
  waiting_ = {};
  unsaved_ = true;
}

}  // namespace graze::core::overlay
