// Movers steer a sprite from the player's input. Speeds are in pixels, or degrees, a step.
#pragma once

#include <string>
#include <variant>
#include <vector>

namespace graze {

/// For each input, the codes or the names of actions that hold it. An empty list follows the action of that name.
struct MoverKeys {
  std::vector<std::string> left{};
  std::vector<std::string> right{};
  std::vector<std::string> up{};
  std::vector<std::string> down{};
  std::vector<std::string> jump{};
  std::vector<std::string> run{};
};

/// Moves while a direction is held.
struct Axis {
  double speed = 5;
  /// Makes a diagonal as fast as a straight line.
  bool normalize = false;
  /// How fast the speed from an impulse or a bounce fades.
  double drag = 0.25;
  MoverKeys keys{};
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
};

/// Speeds up while a direction is held, and glides on.
struct Inertia {
  double acceleration = 0.2;
  double friction = 0.02;
  double max_speed = 5;
  MoverKeys keys{};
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
};

using Mover = std::variant<std::monostate, Axis, Heading, Inertia, Platformer>;

}  // namespace graze
