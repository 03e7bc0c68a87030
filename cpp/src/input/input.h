// All of the players' input. Events change what is pending; a step latches that, and sees nothing else.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "input/input_frame.h"

namespace graze::core {

inline constexpr std::size_t max_action_codes = 64;
inline constexpr std::size_t max_action_name_bytes = 128;

/// A control, or `first_action` plus the index of an action. Actions are never removed, so it can be saved.
using Source = std::uint16_t;
inline constexpr Source first_action = 1024;

/// The actions that every game has.
enum class Move : std::uint8_t { left, right, up, down, jump, run };
inline constexpr std::size_t move_count = 6;
constexpr Source source_of(Move move) { return static_cast<Source>(first_action + static_cast<Source>(move)); }

/// What a step sees of a control, or of several taken as one.
struct Signal {
  /// A stick can be pushed a little without being down.
  std::uint8_t push = 0;
  bool down = false;
  bool pressed = false;
  bool released = false;

  /// From 0 to 1.
  [[nodiscard]] double value() const { return static_cast<double>(push) / full_push; }
  friend bool operator==(const Signal&, const Signal&) = default;
};

struct Action {
  std::string name;
  std::vector<Control> controls;
  /// Of all players together. Derived from what is latched.
  Signal signal;
};

class Input {
 public:
  Input();

  /// A lone player has the machine's controls as well as their own.
  std::size_t player_count = 1;

  // Events. They count from the next latch().
  void set(Control control, std::uint8_t push) { pending_.set(control, push); }
  void move_pointer(Vec2 point) { pending_.move_pointer(point); }
  void turn_wheel(Vec2 notches) { pending_.turn_wheel(notches); }
  void release_all() { pending_.release_all(); }
  PlayerFrame& pending_of(std::size_t player) { return pending_.add_player(player); }

  /// What the next step will latch. Setting a recorded one and latching repeats that step's input exactly.
  [[nodiscard]] const InputFrame& pending() const { return pending_; }
  void set_pending(const InputFrame& frame) { pending_ = frame; }
  void latch();
  /// For the rest of this step, its controls count as held since before it.
  void use_up_press(Source source);
  [[nodiscard]] const InputFrame& latched() const { return latched_; }

  /// Makes the action, or replaces its controls.
  Status bind(std::string_view action, std::span<const std::string> codes);
  /// Binds each of another's actions as it is bound there. Returns whether that changed anything.
  bool bind_like(const Input& other);
  /// Takes just another's actions, in their order.
  void copy_actions(const Input& other);
  [[nodiscard]] std::span<const Action> actions() const { return actions_; }
  [[nodiscard]] Result<Source> require_action(std::string_view name) const;
  /// By the name of an action, or by a code.
  [[nodiscard]] Result<Source> require_source(std::string_view name) const;
  /// For checking a saved source.
  [[nodiscard]] bool has(Source source) const;
  [[nodiscard]] std::string_view name_of(Source source) const;

  /// A source that does not exist reads as at rest.
  [[nodiscard]] Signal read(Source source) const;
  [[nodiscard]] Signal read(Move move) const { return actions_[static_cast<std::size_t>(move)].signal; }
  /// As one action of all their controls.
  [[nodiscard]] Signal read(std::span<const Source> sources) const;
  /// The same, where actions are one player's. Codes are still the machine's.
  [[nodiscard]] Signal read(std::span<const Source> sources, std::size_t player) const;
  [[nodiscard]] Signal read(Source source, std::size_t player) const {
    return player_count == 1 && player == 0 ? read(source) : read({&source, 1}, player);
  }
  /// What has that player's pointer, whose buttons read_button() reads.
  [[nodiscard]] const ControlFrame& pointing(std::size_t player) const;

  friend void archive_frames(Archive& archive, Input& input);
  friend void archive_actions(Archive& archive, Input& input);

 private:
  [[nodiscard]] std::size_t index_of(std::string_view action) const;
  void refresh_actions();

  InputFrame pending_;
  InputFrame latched_;
  std::vector<Action> actions_;
};

Status check_player(const Input& input, int player);
Signal read_button(const ControlFrame& frame, Control button);
Result<std::vector<Control>> require_controls(std::span<const std::string> codes);

/// What is latched and pending. A reader follows it with archive_actions() or copy_actions().
void archive_frames(Archive& archive, Input& input);
void archive_actions(Archive& archive, Input& input);

}  // namespace graze::core
