// Tiles as solid shapes.
#pragma once

#include <vector>

#include "motion/obstacles.h"
#include "tiles/level.h"
#include "tiles/tile_cache.h"

namespace graze::core {

struct SolidTiles {
  /// Adds those that may reach the area; or only tells whether there may be any.
  bool gather(Obstacles& out, const Bounds& area, Gathering gathering) const;

  const std::vector<LevelState>& levels;
  TileCache& cache;
};

}  // namespace graze::core
