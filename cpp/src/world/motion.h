// The third phase of a step: movers and velocities, against solids.
#pragma once

#include <graze/error.h>

#include <memory>
#include <vector>

#include "world/slot.h"

namespace graze::core {

/// Moves the sprites that solids stop.
class Solver {
 public:
  virtual ~Solver() = default;
  /// Past its limit of work it fails, and the bodies that are left stay where they are.
  virtual Status move_bodies() = 0;
};

class TerrainCanvas;
class TileSolids;

/// Working memory, kept from step to step. Nothing in it decides the future.
struct MotionCache {
  // Set when a game first needs them, so that other games do not link their code.
  void (*steer)(World&, SpriteRecord&) = nullptr;
  std::unique_ptr<Solver> solver;
  std::shared_ptr<TileSolids> tiles;

  // This step's, in the order of slots. A body is a sprite whose response is not `cross`.
  std::vector<SpriteRecord*> solids;
  std::vector<SpriteRecord*> bodies;

  /// The last one made, so that rewinding to before the first carve does not cost a new copy each time.
  std::shared_ptr<TerrainCanvas> spare_canvas;
};

void install_solver(World& world);

/// Moves every sprite. It may leave `indexed` stale, as the step drops the query index afterwards.
Status move_sprites(World& world);

}  // namespace graze::core
