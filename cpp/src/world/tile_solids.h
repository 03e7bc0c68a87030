// Tiles as solid shapes.
#pragma once

#include <optional>

#include "collision/narrow.h"
#include "world/slot.h"

namespace graze::core {

class Obstacles;

/// Adds the solid tiles that may reach the area. Without `out`, it only tells whether there may be any.
bool gather_tiles(World& world, const Bounds& area, Obstacles* out);

/// The first solid tile on the way. One-way tiles stop only a ray that comes down on them.
std::optional<RayHit> raycast_tiles(World& world, Vec2 from, Vec2 to);

}  // namespace graze::core
