// What decides where a body can go.
#pragma once

#include <vector>

#include "contacts/filters.h"
#include "motion/tile_solids.h"
#include "sprites/sprite_store.h"

namespace graze::core {

struct MotionParts {
  const SpriteStore& sprites;
  SolidTiles tiles;
  const Filters& filters;
  /// By slot, a bit each for x, y, angle and the two scales: whether a tween has moved it in this step.
  const std::vector<std::uint8_t>& tweened;
};

}  // namespace graze::core
