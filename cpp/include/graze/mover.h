// Movers steer a sprite from the player's input, or after another sprite. Speeds are in pixels, or degrees, a step.
#pragma once

#include <graze/sprite.h>

#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace graze {

/// Codes, or the names of actions. An empty list holds nothing.
class KeyList : public std::vector<std::string> {
 public:
  using vector::vector;
  KeyList() = default;
  KeyList(vector names) : vector(std::move(names)) {}  // NOLINT(google-explicit-constructor)

  /// What a list is until it is given: it follows the action of its own name.
  static KeyList action() {
    KeyList list;
    list.unset_ = true;
    return list;
  }
  [[nodiscard]] bool follows_action() const { return unset_ && empty(); }

 private:
  bool unset_ = false;
};

/// For each input, what holds it.
struct MoverKeys {
  KeyList left = KeyList::action();
  KeyList right = KeyList::action();
  KeyList up = KeyList::action();
  KeyList down = KeyList::action();
  KeyList jump = KeyList::action();
  KeyList run = KeyList::action();
};

/// Moves while a direction is held.
struct Axis {
  double speed = 5;
  /// Makes a diagonal as fast as a straight line.
  bool normalize = false;
  /// How fast the speed from an impulse or a bounce fades.
  double drag = 0.25;
  MoverKeys keys{};
  /// Its speed follows how far a stick is pushed.
  bool analog = false;
  /// While it is false, the sprite moves as if it had no mover.
  bool enabled = true;
  /// Whose actions it follows.
  int player = 0;
  /// See Sprite::set_mover().
  bool is_complete = false;
};

/// Left and right turn, up sets off and down stops.
struct Heading {
  double speed = 5;
  /// Degrees a step.
  double turn = 5;
  /// At 0, starting and stopping are instant.
  double acceleration = 0;
  /// Slows it while neither up nor down is held.
  double friction = 0;
  double drag = 0.25;
  MoverKeys keys{};
  /// While it is false, the sprite moves as if it had no mover.
  bool enabled = true;
  /// Whose actions it follows.
  int player = 0;
  /// See Sprite::set_mover().
  bool is_complete = false;
};

/// Speeds up while a direction is held, and glides on.
struct Inertia {
  double acceleration = 0.2;
  double friction = 0.02;
  double max_speed = 5;
  MoverKeys keys{};
  /// While it is false, the sprite moves as if it had no mover.
  bool enabled = true;
  /// Whose actions it follows.
  int player = 0;
  /// See Sprite::set_mover().
  bool is_complete = false;
};

/// Walks, runs, crouches and jumps on solids.
struct Platformer {
  double speed = 1.5;
  double run_speed = 2.5;
  double crouch_speed = 0.75;
  double acceleration = 0.25;
  double friction = 0.3;
  double air_acceleration = 0.15;
  double air_friction = 0.05;
  /// Unless the sprite has a gravity of its own.
  double gravity = 0.23;
  double jump_speed = 5;
  /// The part of its upward speed that it keeps when jump is let go.
  double jump_cut = 0.45;
  double max_fall = 6;
  /// For how many steps after leaving the ground it can still jump.
  double coyote_time = 6;
  /// For how many steps before landing a press of jump counts.
  double jump_buffer = 6;
  MoverKeys keys{};
  /// While it is false, the sprite moves as if it had no mover.
  bool enabled = true;
  /// Whose actions it follows.
  int player = 0;
  /// See Sprite::set_mover().
  bool is_complete = false;
};

/// Goes after a sprite, round solid tiles.
struct Chase {
  /// Without one, it stands still.
  Sprite target{};
  double speed = 1;
  /// It stops this near, if no tile is in between.
  double distance = 0;
  /// How fast the speed from an impulse or a bounce fades.
  double drag = 0.25;
  /// While it is false, the sprite moves as if it had no mover.
  bool enabled = true;
  /// See Sprite::set_mover().
  bool is_complete = false;
};

}  // namespace graze
