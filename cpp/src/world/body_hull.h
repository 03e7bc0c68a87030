// The shape that a sprite moves with among solids.
#pragma once

#include "world/obstacles.h"

namespace graze::core {

class SpriteStore;

// world_transform() and collider_of() are inlined wherever they are called. One shared copy keeps the download small.
Transform pose_of(const SpriteStore& sprites, const SpriteRecord& sprite);
Collider shape_of(const SpriteStore& sprites, const SpriteRecord& sprite);

/// Its box named "body", else its circle, else the bounds of its shape: upright in the world, and from its position.
/// Without area if it has none of these.
Hull hull_of(World& world, const SpriteRecord& sprite);

}  // namespace graze::core
