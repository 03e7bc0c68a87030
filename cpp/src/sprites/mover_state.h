// What a sprite's mover remembers from step to step. motion/ steers by it.
#pragma once

#include <array>
#include <vector>

#include "input/input.h"

namespace graze::core {

/// The index of the type in graze::Mover.
enum class MoverType : std::uint8_t { none, axis, heading, inertia, platformer };
inline constexpr std::size_t mover_type_count = 5;
inline constexpr std::size_t max_mover_parameters = 13;

using MoverValues = std::array<double, max_mover_parameters>;

struct MoverState {
  MoverType type = MoverType::none;
  /// The sprite's own, in the order of its parameters.
  MoverValues values{};
  /// By Move. An empty list follows the action.
  std::array<std::vector<Source>, move_count> keys;

  // Axis and heading set the velocity anew on each step, so they keep apart what comes from gravity, pushes and the
  // game.
  Vec2 drift;
  /// The velocity as it was left. If the sprite's differs, the game has set it.
  Vec2 last_velocity;
  /// Of a heading.
  double speed = 0;

  // Of a platformer. Both counts are of steps left.
  std::uint32_t coyote = 0;
  std::uint32_t buffered = 0;
  /// Rising from a jump that can still be cut short.
  bool jumping = false;
  bool wants_crouch = false;
  bool crouching = false;
  /// Of its body in the last step, and before it crouched.
  double height = 0;
  double standing_height = 0;

  [[nodiscard]] bool drifts() const { return type == MoverType::axis || type == MoverType::heading; }
};

}  // namespace graze::core
