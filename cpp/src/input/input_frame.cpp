#include "input/input_frame.h"

#include <cmath>

#include "base/fail.h"

namespace graze::core {
namespace {

bool at_rest(const ControlState& state) { return state.push == 0 && state.flags == 0; }

/// The page reports sixteenths of a pixel, which an archive writes briefly as whole numbers.
void archive_point(Archive& archive, Vec2& point) {
  constexpr double scale = 16;
  for (double* coordinate : {&point.x, &point.y}) {
    double scaled = *coordinate * scale;
    archive.field(scaled);
    archive.require(std::fabs(scaled) <= max_number * scale, "the pointer");
    // Adding 0 turns -0 into 0: frames that compare equal have the same bits.
    if (archive.reading()) *coordinate = (scaled / scale) + 0.0;
  }
}

void archive_control(Archive& archive, ControlState& state) {
  archive.fields(state.control, state.push, state.flags);
  const bool possible = state.has(ControlState::held) ? state.push >= keep_push : state.push < hold_push;
  archive.require(state.control < control_count && state.flags < 2 * ControlState::released && possible, "a control");
}

}  // namespace

ControlState InputFrame::get(Control control) const {
  for (const ControlState& state : controls) {
    if (state.control == control) return state;
  }
  return {.control = control};
}

void InputFrame::put(ControlState state) {
  std::size_t at = 0;
  while (at < controls.size() && controls[at].control < state.control) ++at;
  if (at == controls.size() || controls[at].control != state.control) {
    controls.push_back(state);
    for (std::size_t i = controls.size() - 1; i > at; --i) controls[i] = controls[i - 1];
  }
  controls[at] = state;
  if (at_rest(state)) controls.erase(controls.begin() + static_cast<std::ptrdiff_t>(at));
}

void InputFrame::carry_over() {
  for (ControlState& state : controls) {
    state.flags = state.has(ControlState::held) ? ControlState::held | ControlState::was_held : 0;
  }
  std::erase_if(controls, at_rest);
  pressed_at = wheel = {};
}

void archive_change(Archive& archive, InputFrame& frame, const InputFrame& base) {
  if (archive.reading()) frame = base;
  const auto each_change = [&](auto visit) {
    for (const ControlState& state : base.controls) {
      if (at_rest(frame.get(state.control))) visit(ControlState{.control = state.control});
    }
    for (const ControlState& state : frame.controls) {
      if (state != base.get(state.control)) visit(state);
    }
  };

  // Four times the number of changed controls, and a bit for each point that changed.
  std::uint64_t head = (frame.pointer == base.pointer ? 0U : 1U) | (frame.pressed_at == base.pressed_at ? 0U : 2U);
  each_change([&](ControlState /*state*/) { head += 4; });
  constexpr std::uint64_t has_wheel = 1024;
  static_assert((control_count * 4) + 3 < has_wheel);
  if (frame.wheel != base.wheel) head += has_wheel;
  archive.varint(head, has_wheel + (std::uint64_t{control_count} * 4) + 3);
  if (head >= has_wheel) archive_point(archive, frame.wheel);
  head %= has_wheel;
  if ((head & 1U) != 0) archive_point(archive, frame.pointer);
  if ((head & 2U) != 0) archive_point(archive, frame.pressed_at);
  if (!archive.reading()) {
    each_change([&](ControlState state) { archive_control(archive, state); });
    return;
  }
  for (; head >= 4; head -= 4) {
    ControlState state;
    archive_control(archive, state);
    if (archive.ok()) frame.put(state);
  }
}

}  // namespace graze::core
