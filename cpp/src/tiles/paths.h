// Ways round a level's solid tiles. Points are in the world.
#pragma once

#include "tiles/tile_cache.h"

namespace graze::core {

// In cells.
inline constexpr double max_path_radius = 32;
inline constexpr std::int32_t max_path_reach = 4096;
inline constexpr std::int32_t max_chase_reach = 256;

/// Empty if there is none.
Result<Outline> find_path(TileCache& cache, const LevelState& level, Vec2 from, Vec2 to, const PathOptions& options);

struct Pursuit {
  /// The middle of the chaser's box, and half its size.
  Vec2 from;
  Vec2 half;
  /// Whether it is the circle in that box.
  bool is_round = false;
  /// Where it wants that to be.
  Vec2 aim;
  /// The middle of its target, which no wall holds.
  Vec2 target;
};

/// Where to head for now. Empty if that is straight for the aim: nothing is in the way, or there is no other way.
std::optional<Vec2> next_waypoint(TileCache& cache, const LevelState& level, const Pursuit& pursuit);

}  // namespace graze::core
