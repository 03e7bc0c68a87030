// Tiles as solid shapes.
#pragma once

#include <vector>

#include "collision/narrow.h"
#include "motion/surroundings.h"
#include "tiles/level.h"
#include "tiles/tile_outlines.h"

namespace graze::core {

struct SolidTiles {
  /// Adds those that may reach the area; or only tells whether there may be any.
  bool gather(Obstacles& out, const Bounds& area, Gathering gathering) const;

  const std::vector<LevelState>& levels;
  TileCache& cache;
};

class TileRay final : private Surroundings {
 public:
  explicit TileRay(SolidTiles tiles);
  /// The first solid tile on the way. One-way tiles stop only a ray that comes down on them.
  std::optional<RayHit> cast(Vec2 from, Vec2 to);

 private:
  bool gather(const Bounds& area, Gathering gathering) override { return tiles_.gather(obstacles, area, gathering); }

  SolidTiles tiles_;
};

}  // namespace graze::core
