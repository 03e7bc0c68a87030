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

Status past_limits() {
  return fail(ErrorCode::limit, {"a game has at most ", max_actions, " actions, of ", max_action_codes, " codes each"});
}

}  // namespace

Result<std::vector<Control>> require_controls(std::span<const std::string> codes) {
  if (codes.size() > max_action_codes) return past_limits();
  std::vector<Control> controls;
  for (const std::string& code : codes) {
    Result<Control> control = require_control(code);
    GRAZE_TRY(control.status());
    controls.push_back(*control);
  }
  return controls;
}

Status check_player(const Input& input, int player) {
  if (player >= 0 && static_cast<std::size_t>(player) < input.player_count) return {};
  return fail(ErrorCode::invalid_argument,
              {"there is no player ", player, ": they count from 0, and the option players is ", input.player_count});
}

Signal read_button(const ControlFrame& frame, Control button) {
  Tally tally;
  tally.add(frame.get(button));
  return tally.signal();
}

Input::Input() {
  for (const DefaultAction& preset : default_actions) {
    Action& action = actions_.emplace_back();
    action.name = preset.name;
    for (const char* code : preset.codes) {
      if (code != nullptr) action.controls.push_back(find_control(code).value_or(0));
    }
  }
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
  const auto use_up = [](ControlState& state) {
    if (state.has(ControlState::pressed)) state.flags = (state.flags ^ ControlState::pressed) | ControlState::was_held;
  };
  for (ControlState& state : latched_.controls) {
    if (is_its_own(state.control)) use_up(state);
  }
  for (PlayerFrame& player : latched_.players) {
    for (ControlState& state : player.controls) {
      if (source >= first_action && state.control == control_of_action(source - first_action)) use_up(state);
    }
  }
  refresh_actions();
}

void Input::refresh_actions() {
  Source source = first_action;
  for (Action& action : actions_) {
    action.signal = read({&source, 1});
    ++source;
  }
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
  if (index == max_actions) return past_limits();
  Result<std::vector<Control>> controls = require_controls(codes);
  GRAZE_TRY(controls.status());
  if (index == actions_.size()) actions_.emplace_back().name = action;
  actions_[index].controls.swap(*controls);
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
      for (const PlayerFrame& player : latched_.players)
        tally.add(player.get(control_of_action(source - first_action)));
    }
  }
  return tally.signal();
}

Signal Input::read(std::span<const Source> sources, std::size_t player) const {
  if (player_count == 1 && player == 0) return read(sources);
  Tally tally;
  for (const Source source : sources) {
    if (source < first_action) {
      tally.add(latched_.get(source));
    } else if (has(source)) {
      tally.add(latched_.player(player).get(control_of_action(source - first_action)));
    }
  }
  return tally.signal();
}

const ControlFrame& Input::pointing(std::size_t player) const {
  if (player_count == 1) return latched_;
  return latched_.player(player);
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
