#include "input/input.h"

#include <algorithm>
#include <array>

#include "base/fail.h"

namespace graze::core {
namespace {

struct DefaultAction {
  const char* name;
  std::array<const char*, 5> codes;
};

constexpr std::array<DefaultAction, move_count> default_actions{{
    {"left", {"ArrowLeft", "KeyA", "PadLeft", "StickLeft", "TouchLeft"}},
    {"right", {"ArrowRight", "KeyD", "PadRight", "StickRight", "TouchRight"}},
    {"up", {"ArrowUp", "KeyW", "PadUp", "StickUp", "TouchUp"}},
    {"down", {"ArrowDown", "KeyS", "PadDown", "StickDown", "TouchDown"}},
    {"jump", {"Space", "PadSouth", "TouchA"}},
    {"run", {"ShiftLeft", "ShiftRight", "PadWest"}},
}};

/// Adds controls up to one signal. Passing from one of them to another is neither a press nor a release.
class Tally {
 public:
  void add(const ControlState& state) {
    const bool tap = state.has(ControlState::pressed) && !state.has(ControlState::held);
    push_ = std::max(push_, tap ? full_push : state.push);
    any_.flags |= state.flags;
    steady_ = steady_ || (state.has(ControlState::was_held) && !state.has(ControlState::released));
    bounced_ = bounced_ || (state.has(ControlState::pressed) && state.has(ControlState::released));
  }

  [[nodiscard]] Signal signal() const {
    const bool bounced = bounced_ && !steady_;
    return {.push = push_,
            .down = any_.has(ControlState::held | ControlState::pressed),
            .pressed = bounced || (any_.has(ControlState::pressed) && !any_.has(ControlState::was_held)),
            .released = bounced || (any_.has(ControlState::released) && !any_.has(ControlState::held))};
  }

 private:
  ControlState any_;
  std::uint8_t push_ = 0;
  bool steady_ = false;   // one was held all the time
  bool bounced_ = false;  // one went both down and up
};

}  // namespace

Input::Input() {
  for (const DefaultAction& preset : default_actions) {
    Action& action = actions_.emplace_back();
    action.name = preset.name;
    for (const char* code : preset.codes) {
      if (code != nullptr) action.controls.push_back(find_control(code).value_or(0));
    }
  }
}

void Input::set(Control control, std::uint8_t push) {
  ControlState state = pending_.get(control);
  const bool held = state.has(ControlState::held);
  state.push = push;
  if (held && push < keep_push) {
    state.flags ^= ControlState::held;
    state.flags |= ControlState::released;
  } else if (!held && push >= hold_push) {
    state.flags |= ControlState::held | ControlState::pressed;
    if (control == first_pointer_button) pending_.pressed_at = pending_.pointer;
  }
  pending_.put(state);
}

// Adding 0 turns -0 into 0: frames that compare equal have the same bits.
void Input::move_pointer(Vec2 point) { pending_.pointer = {point.x + 0.0, point.y + 0.0}; }

void Input::turn_wheel(Vec2 notches) {
  const auto turned = [](double before, double more) { return std::clamp(before + more, -max_number, max_number); };
  pending_.wheel = {turned(pending_.wheel.x, notches.x), turned(pending_.wheel.y, notches.y)};
}

void Input::release_all() {
  for (std::size_t i = pending_.controls.size(); i > 0; --i) set(pending_.controls[i - 1].control, 0);
}

void Input::latch() {
  latched_ = pending_;
  pending_.carry_over();
  refresh_actions();
}

void Input::use_up_press(Source source) {
  const auto is_its_own = [&](Control control) {
    return source < first_action ? control == source
                                 : std::ranges::count(actions_[source - first_action].controls, control) > 0;
  };
  for (ControlState& state : latched_.controls) {
    if (state.has(ControlState::pressed) && is_its_own(state.control))
      state.flags = (state.flags ^ ControlState::pressed) | ControlState::was_held;
  }
  refresh_actions();
}

void Input::refresh_actions() {
  for (Action& action : actions_) action.signal = read(action.controls);
}

std::size_t Input::index_of(std::string_view action) const {
  std::size_t index = 0;
  while (index < actions_.size() && actions_[index].name != action) ++index;
  return index;
}

Status Input::bind(std::string_view action, std::span<const std::string> codes) {
  GRAZE_TRY(
      check_integer("the length of an action's name", static_cast<double>(action.size()), 1, max_action_name_bytes));
  if (find_control(action)) return fail(ErrorCode::invalid_argument, {"'", action, "' is a code, not an action"});
  const std::size_t index = index_of(action);
  if (index == max_actions || codes.size() > max_action_codes) {
    return fail(ErrorCode::limit,
                {"a game has at most ", max_actions, " actions, of ", max_action_codes, " codes each"});
  }
  std::vector<Control> controls;
  for (const std::string& code : codes) {
    Result<Control> control = require_control(code);
    GRAZE_TRY(control.status());
    controls.push_back(*control);
  }
  if (index == actions_.size()) actions_.emplace_back().name = action;
  actions_[index].controls.swap(controls);
  refresh_actions();
  return {};
}

bool Input::bind_like(const Input& other) {
  bool changed = false;
  std::size_t index = 0;
  for (const Action& wanted : other.actions_) {
    // Mostly the two are in the same order.
    if (index >= actions_.size() || actions_[index].name != wanted.name) index = index_of(wanted.name);
    if (index == actions_.size() && index < max_actions) {
      actions_.push_back(wanted);
      changed = true;
    } else if (index < actions_.size() && actions_[index].controls != wanted.controls) {
      actions_[index].controls = wanted.controls;
      changed = true;
    }
    ++index;
  }
  if (changed) refresh_actions();
  return changed;
}

void Input::copy_actions(const Input& other) {
  actions_ = other.actions_;
  refresh_actions();
}

Result<Source> Input::require_action(std::string_view name) const {
  const std::size_t index = index_of(name);
  if (index == actions_.size()) return fail(ErrorCode::unknown_name, {"unknown action '", name, "'"});
  return static_cast<Source>(first_action + index);
}

Result<Source> Input::require_source(std::string_view name) const {
  return index_of(name) < actions_.size() ? require_action(name) : require_control(name);
}

bool Input::has(Source source) const {
  return source < control_count || (source >= first_action && source < first_action + actions_.size());
}

std::string_view Input::name_of(Source source) const {
  if (!has(source)) return {};
  return source < first_action ? control_code(source) : actions_[source - first_action].name;
}

Signal Input::read(Source source) const {
  if (source >= first_action && has(source)) return actions_[source - first_action].signal;
  return read({&source, 1});
}

Signal Input::read(std::span<const Source> sources) const {
  Tally tally;
  for (const Source source : sources) {
    if (source < first_action) {
      tally.add(latched_.get(source));
    } else if (has(source)) {
      for (const Control control : actions_[source - first_action].controls) tally.add(latched_.get(control));
    }
  }
  return tally.signal();
}

void archive_frames(Archive& archive, Input& input) {
  archive_change(archive, input.latched_, {});
  archive_change(archive, input.pending_, input.latched_);
}

void archive_actions(Archive& archive, Input& input) {
  const auto each_control = [&](Control& control) {
    archive.field(control);
    archive.require(control < control_count, "an action's control");
  };
  const auto each_action = [&](Action& action) {
    archive.field(action.name);
    archive.list(action.controls, each_control, max_action_codes);
  };
  archive.list(input.actions_, each_action, max_actions);
  if (!archive.reading()) return;
  for (std::size_t i = 0; i < move_count; ++i) {
    archive.require(i < input.actions_.size() && input.actions_[i].name == default_actions[i].name, "the actions");
  }
  if (archive.ok()) input.refresh_actions();
}

}  // namespace graze::core
