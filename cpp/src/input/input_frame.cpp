#include "input/input_frame.h"

#include <algorithm>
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

void archive_control(Archive& archive, ControlState& state, Control count) {
  archive.fields(state.control, state.push, state.flags);
  const bool possible = state.has(ControlState::held) ? state.push >= keep_push : state.push < hold_push;
  archive.require(state.control < count && state.flags < 2 * ControlState::released && possible, "a control");
}

template <class Visit>
void each_change(const ControlFrame& frame, const ControlFrame& base, Visit visit) {
  for (const ControlState& state : base.controls) {
    if (at_rest(frame.get(state.control))) visit(ControlState{.control = state.control});
  }
  for (const ControlState& state : frame.controls) {
    if (state != base.get(state.control)) visit(state);
  }
}

struct Changes {
  bool wheel = false;
  bool pointer = false;
  bool pressed_at = false;
  std::uint64_t controls = 0;
};

Changes changes_of(const ControlFrame& frame, const ControlFrame& base) {
  Changes changes{frame.wheel != base.wheel, frame.pointer != base.pointer, frame.pressed_at != base.pressed_at};
  each_change(frame, base, [&](ControlState /*state*/) { ++changes.controls; });
  return changes;
}

void archive_changes(Archive& archive, Changes changes, ControlFrame& frame, const ControlFrame& base, Control count) {
  if (changes.wheel) archive_point(archive, frame.wheel);
  if (changes.pointer) archive_point(archive, frame.pointer);
  if (changes.pressed_at) archive_point(archive, frame.pressed_at);
  if (!archive.reading())
    return each_change(frame, base, [&](ControlState state) { archive_control(archive, state, count); });
  for (; changes.controls > 0 && archive.ok(); --changes.controls) {
    ControlState state;
    archive_control(archive, state, count);
    if (archive.ok()) frame.put(state);
  }
}

constexpr std::uint64_t bit_if(bool condition, std::uint64_t bit) { return condition ? bit : 0; }

const PlayerFrame resting_player;

}  // namespace

ControlState ControlFrame::get(Control control) const {
  for (const ControlState& state : controls) {
    if (state.control == control) return state;
  }
  return {.control = control};
}

void ControlFrame::put(ControlState state) {
  std::size_t at = 0;
  while (at < controls.size() && controls[at].control < state.control) ++at;
  if (at == controls.size() || controls[at].control != state.control) {
    controls.push_back(state);
    for (std::size_t i = controls.size() - 1; i > at; --i) controls[i] = controls[i - 1];
  }
  controls[at] = state;
  if (at_rest(state)) controls.erase(controls.begin() + static_cast<std::ptrdiff_t>(at));
}

void ControlFrame::carry_over() {
  for (ControlState& state : controls) {
    state.flags = state.has(ControlState::held) ? ControlState::held | ControlState::was_held : 0;
  }
  std::erase_if(controls, at_rest);
  pressed_at = wheel = {};
}

void ControlFrame::set(Control control, std::uint8_t push) {
  ControlState state = get(control);
  const bool held = state.has(ControlState::held);
  state.push = push;
  if (held && push < keep_push) {
    state.flags ^= ControlState::held;
    state.flags |= ControlState::released;
  } else if (!held && push >= hold_push) {
    state.flags |= ControlState::held | ControlState::pressed;
    if (control == first_pointer_button) pressed_at = pointer;
  }
  put(state);
}

// Adding 0 turns -0 into 0: frames that compare equal have the same bits.
void ControlFrame::move_pointer(Vec2 point) { pointer = {point.x + 0.0, point.y + 0.0}; }

void ControlFrame::turn_wheel(Vec2 notches) {
  const auto turned = [](double before, double more) { return std::clamp(before + more, -max_number, max_number); };
  wheel = {turned(wheel.x, notches.x), turned(wheel.y, notches.y)};
}

void ControlFrame::release_all() {
  for (std::size_t i = controls.size(); i > 0; --i) set(controls[i - 1].control, 0);
}

const PlayerFrame& InputFrame::player(std::size_t index) const {
  return index < players.size() ? players[index] : resting_player;
}

PlayerFrame& InputFrame::add_player(std::size_t index) {
  if (index >= players.size()) players.resize(index + 1);
  return players[index];
}

void InputFrame::carry_over() {
  ControlFrame::carry_over();
  for (PlayerFrame& each : players) each.carry_over();
}

void InputFrame::release_all() {
  ControlFrame::release_all();
  for (PlayerFrame& each : players) each.release_all();
}

void archive_player_change(Archive& archive, ControlFrame& frame, const ControlFrame& base) {
  constexpr Control count = control_of_action(max_actions);
  if (archive.reading()) frame = base;
  const Changes own = changes_of(frame, base);
  std::uint64_t head = bit_if(own.pointer, 1) | bit_if(own.pressed_at, 2) | bit_if(own.wheel, 4) | (own.controls * 8);
  archive.varint(head, (std::uint64_t{count} * 8) + 7);
  archive_changes(archive, {(head & 4U) != 0, (head & 1U) != 0, (head & 2U) != 0, head / 8}, frame, base, count);
}

void archive_change(Archive& archive, InputFrame& frame, const InputFrame& base) {
  constexpr std::uint64_t has_wheel = 1024;
  constexpr std::uint64_t has_players = 2048;
  static_assert((control_count * 4) + 3 < has_wheel);
  if (archive.reading()) frame = base;
  const Changes own = changes_of(frame, base);
  std::uint64_t head = bit_if(own.pointer, 1) | bit_if(own.pressed_at, 2) | (own.controls * 4) |
                       bit_if(own.wheel, has_wheel) | bit_if(frame.players != base.players, has_players);
  archive.varint(head, (2 * has_players) - 1);
  const Changes changes{(head & has_wheel) != 0, (head & 1U) != 0, (head & 2U) != 0, head % has_wheel / 4};
  archive_changes(archive, changes, frame, base, control_count);
  if ((head & has_players) == 0) return;
  std::size_t index = 0;
  const auto each = [&](PlayerFrame& player) {
    archive.field(player.connected);
    archive_player_change(archive, player, base.player(index++));
  };
  archive.list(frame.players, each, max_players);
}

}  // namespace graze::core
