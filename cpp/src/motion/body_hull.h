// How a sprite has moved, and the shape that it moves with among solids.
#pragma once

#include "motion/motion_parts.h"

namespace graze::core {

enum class Moment : std::uint8_t {
  /// When the step began.
  start,
  /// As if only its velocity, its spin and its tweens had moved it since then: what the game wrote is left out.
  steady_start,
};

/// How far a sprite has carried a point of the world since that moment.
Vec2 travel_at(const MotionParts& parts, const SpriteRecord& sprite, Vec2 point, Moment since = Moment::start);

/// Its box named "body", else its circle, else the bounds of its shape: upright in the world, and from its position.
/// Without area if it has none of these.
Hull hull_of(const SpriteStore& sprites, const SpriteRecord& sprite);
/// The same, where it is in the world.
Hull placed_hull_of(const SpriteStore& sprites, const SpriteRecord& sprite);

/// For a mask, the slope of its surface over a few texels, instead of the side of the one that a hull has come to.
Vec2 smooth_normal(const SpriteStore& sprites, const Hull& hull, Vec2 position, const Impact& impact);

}  // namespace graze::core
