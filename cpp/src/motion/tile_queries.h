// Solid tiles at a point, in a rectangle, and along a ray.
#pragma once

#include "collision/narrow.h"
#include "motion/surroundings.h"
#include "motion/tile_solids.h"

namespace graze::core {

struct TileHit {
  RayHit hit;
  SolidSource tile;
};

class TileQueries final : private Surroundings {
 public:
  explicit TileQueries(SolidTiles tiles) : tiles_(tiles) {}

  // Both give a list that the next query reuses.
  Result<std::span<const SolidSource>> at(Vec2 point);
  Result<std::span<const SolidSource>> within(const Bounds& area);
  /// The first solid tile on the way. One-way tiles stop only a ray that comes down on them.
  std::optional<TileHit> cast(Vec2 from, Vec2 to);
  /// The same, if no tile has changed since that. It is quick for a short way near the last hit.
  std::optional<TileHit> cast_again(Vec2 from, Vec2 to);

 private:
  bool gather(const Bounds& area, Gathering gathering) override { return tiles_.gather(obstacles, area, gathering); }
  Result<std::span<const SolidSource>> overlapped(const Hull& shape, Vec2 position);

  SolidTiles tiles_;
  std::vector<SolidSource> found_;
};

}  // namespace graze::core
