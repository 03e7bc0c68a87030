// The shape that a sprite moves with among solids.
#pragma once

#include "motion/motion_parts.h"

namespace graze::core {

/// Its box named "body", else its circle, else the bounds of its shape: upright in the world, and from its position.
/// Without area if it has none of these.
Hull hull_of(const SpriteStore& sprites, const SpriteRecord& sprite);

/// For a mask, the slope of its surface over a few texels, instead of the side of the one that a hull has come to.
Vec2 smooth_normal(const SpriteStore& sprites, const Hull& hull, Vec2 position, const Impact& impact);

}  // namespace graze::core
