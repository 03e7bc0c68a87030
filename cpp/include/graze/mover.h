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

struct Axis {
  double speed = 5;
  bool normalize = false;
  MoverKeys keys{};
};

struct Heading {
  double speed = 5;
  double turn = 5;
  double acceleration = 0;
  double friction = 0;
  MoverKeys keys{};
};

struct Inertia {
  double acceleration = 0.2;
  double friction = 0.02;
  double max_speed = 5;
  MoverKeys keys{};
};

struct Platformer {
  MoverKeys keys{};
};

using Mover = std::variant<std::monostate, Axis, Heading, Inertia, Platformer>;

}  // namespace graze
