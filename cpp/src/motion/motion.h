// The third phase of a step: movers and velocities, against solids.
#pragma once

#include <graze/error.h>

#include <span>
#include <vector>

#include "motion/mover.h"
#include "motion/solid_index.h"

namespace graze::core {

/// Working memory, kept from step to step. Nothing in it decides the future.
struct MotionCache {
  explicit MotionCache(const MotionParts& parts) : solid_index(parts), tile_ray(parts.tiles) {}

  /// Forgets the sprites that it points at.
  void reset() {
    solids.clear();
    bodies.clear();
  }

  // This step's, in the order of slots. A body is a sprite whose response is not `cross`.
  std::vector<SpriteRecord*> solids;
  std::vector<SpriteRecord*> bodies;
  std::vector<SpriteRecord*> nearby;
  SolidIndex solid_index;
  TileRay tile_ray;
};

/// Moves every sprite, without note_moved().
Status move_sprites(const MotionParts& parts, MotionCache& cache, const Input& input,
                    std::span<const MoverOverride> tuned);
/// Its last part. Past its limit of work it fails, and the bodies that are left stay where they are.
Status move_bodies(const MotionParts& parts, MotionCache& cache);

}  // namespace graze::core
