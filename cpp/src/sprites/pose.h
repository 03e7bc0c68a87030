// Where a sprite, its picture and its shape are in the world.
#pragma once

#include "collision/geometry.h"
#include "sprites/sprite_store.h"

namespace graze::core {

/// From the sprite's own space, whose (0, 0) is its origin, to its parent's.
Transform local_transform(const SpriteRecord& sprite);
/// The same, if it had this pose.
Transform transform_at(const SpriteRecord& sprite, double x, double y, double angle);
/// From the sprite's parent's space to the world.
Transform parent_transform(const SpriteStore& sprites, const SpriteRecord& sprite);
/// From the sprite's own space to the world.
Transform world_transform(const SpriteStore& sprites, const SpriteRecord& sprite);

/// Moves a sprite's transform on, so that it starts from a point of its frame, given as a fraction of the frame's size.
inline Transform from_frame_point(Transform own, const SpriteRecord& sprite, double fraction) {
  if (sprite.frame != nullptr) {
    own.offset = own.apply(Vec2{(fraction - sprite.origin_x) * sprite.frame->full_width,
                                (fraction - sprite.origin_y) * sprite.frame->full_height});
  }
  return own;
}

/// From the frame's own space, which its boxes are in too, to the world.
Transform frame_transform(const SpriteStore& sprites, const SpriteRecord& sprite);

/// Without geometry if the sprite has no shape.
Collider collider_of(const SpriteStore& sprites, const SpriteRecord& sprite);

/// The same, from the sprite's own transform to the world.
inline Collider collider_at(const SpriteRecord& sprite, const Transform& own) {
  return {sprite.geometry.get(), from_frame_point(own, sprite, sprite.shape == ShapeKind::circle ? 0.5 : 0)};
}

/// Whether it, or an ancestor, is placed in the view instead of the world.
bool is_fixed(const SpriteStore& sprites, const SpriteRecord& sprite);

/// Whether it, or an ancestor, is not visible.
bool is_hidden(const SpriteStore& sprites, const SpriteRecord& sprite);

inline constexpr double unsorted_y = -std::numeric_limits<double>::infinity();
/// The y in the world of the nearest of itself and its ancestors that is sorted by y.
double sorting_y(const SpriteStore& sprites, const SpriteRecord& sprite);
/// Whether `a` is drawn over `b`.
bool in_front(const SpriteStore& sprites, const SpriteRecord& a, const SpriteRecord& b);

/// How far its origin has moved through the world since the step began.
Vec2 travel_of(const SpriteStore& sprites, const SpriteRecord& sprite);

/// Forgets the way that it came, for sweeps and for drawing between steps.
inline void settle(SpriteRecord& sprite) {
  sprite.previous = {sprite.x, sprite.y};
  sprite.previous_angle = sprite.angle;
  sprite.previous_scale = {sprite.scale_x, sprite.scale_y};
  sprite.marked = false;
}

}  // namespace graze::core
