// The input of one step, as a small value: what a replay stores.
#pragma once

#include <graze/geometry.h>

#include <vector>

#include "base/archive.h"
#include "input/controls.h"

namespace graze::core {

inline constexpr std::uint8_t full_push = 255;
/// A stick or trigger is held from this push on, which gives a stick eight directions of about equal width.
inline constexpr std::uint8_t hold_push = 96;
/// It then stays held down to this push, so that a trembling thumb makes no new presses.
inline constexpr std::uint8_t keep_push = 80;

struct ControlState {
  static constexpr std::uint8_t held = 1;
  /// At the step before.
  static constexpr std::uint8_t was_held = 2;
  // Since the step before.
  static constexpr std::uint8_t pressed = 4;
  static constexpr std::uint8_t released = 8;

  Control control = 0;
  std::uint8_t push = 0;
  std::uint8_t flags = 0;

  [[nodiscard]] bool has(std::uint8_t any_of) const { return (flags & any_of) != 0; }
  friend bool operator==(const ControlState&, const ControlState&) = default;
};

struct ControlFrame {
  /// Those that are not at rest, in the order of their numbers.
  std::vector<ControlState> controls;
  /// In the view.
  Vec2 pointer;
  /// Where the main button went down, if it did since the step before; else (0, 0).
  Vec2 pressed_at;
  /// In notches, since the step before.
  Vec2 wheel;

  [[nodiscard]] ControlState get(Control control) const;
  void put(ControlState state);
  /// Makes this the next step's frame, as it is if no event comes.
  void carry_over();

  // Events.
  void set(Control control, std::uint8_t push);
  /// To a finite point of the view.
  void move_pointer(Vec2 point);
  void turn_wheel(Vec2 notches);
  void release_all();

  friend bool operator==(const ControlFrame&, const ControlFrame&) = default;
};

inline constexpr std::size_t max_players = 8;
inline constexpr std::size_t max_actions = 256;

/// What a player means, on whatever device: its controls are the pointer's buttons, and then the actions.
struct PlayerFrame : ControlFrame {
  bool connected = false;
  friend bool operator==(const PlayerFrame&, const PlayerFrame&) = default;
};

constexpr Control control_of_action(std::size_t index) { return static_cast<Control>(pointer_button_count + index); }

/// Its own controls are the machine's: those of all devices together.
struct InputFrame : ControlFrame {
  /// Those that are left out are at rest.
  std::vector<PlayerFrame> players;

  [[nodiscard]] const PlayerFrame& player(std::size_t index) const;
  PlayerFrame& add_player(std::size_t index);
  void carry_over();
  void release_all();

  friend bool operator==(const InputFrame&, const InputFrame&) = default;
};

/// A frame, as its difference from another: one byte if they are equal. A replay needs to store only the frames that
/// differ from the one before after its carry_over(). `frame` and `base` must be different objects.
void archive_change(Archive& archive, InputFrame& frame, const InputFrame& base);
/// The same, for a player's controls.
void archive_player_change(Archive& archive, ControlFrame& frame, const ControlFrame& base);

}  // namespace graze::core
