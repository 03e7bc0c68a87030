// Where a sprite, its picture and its shape are in the world.
#pragma once

#include "collision/geometry.h"
#include "world/sprite_store.h"

namespace graze::core {

/// From the sprite's own space, whose (0, 0) is its origin, to its parent's.
[[gnu::always_inline]] inline Transform local_transform(const SpriteRecord& sprite) {
  return Transform::of({sprite.x, sprite.y}, sprite.angle, {sprite.scale_x, sprite.scale_y});
}

/// From the sprite's parent's space to the world.
Transform parent_transform(const SpriteStore& sprites, const SpriteRecord& sprite);

/// From the sprite's own space to the world.
[[gnu::always_inline]] inline Transform world_transform(const SpriteStore& sprites, const SpriteRecord& sprite) {
  const Transform local = local_transform(sprite);
  return sprite.parent == no_slot ? local : parent_transform(sprites, sprite).after(local);
}

/// Moves a sprite's transform on, so that it starts from a point of its frame, given as a fraction of the frame's size.
[[gnu::always_inline]] inline Transform from_frame_point(Transform own, const SpriteRecord& sprite, double fraction) {
  if (sprite.frame != nullptr) {
    own.offset = own.apply(Vec2{(fraction - sprite.origin_x) * sprite.frame->full_width,
                                (fraction - sprite.origin_y) * sprite.frame->full_height});
  }
  return own;
}

/// From the frame's own space, which its boxes are in too, to the world.
inline Transform frame_transform(const SpriteStore& sprites, const SpriteRecord& sprite) {
  return from_frame_point(world_transform(sprites, sprite), sprite, 0);
}

/// Without geometry if the sprite has no shape.
[[gnu::always_inline]] inline Collider collider_of(const SpriteStore& sprites, const SpriteRecord& sprite) {
  const double anchor = sprite.shape == ShapeKind::circle ? 0.5 : 0;
  return {sprite.geometry.get(), from_frame_point(world_transform(sprites, sprite), sprite, anchor)};
}

/// How far its origin has moved through the world since the step began.
Vec2 travel_of(const SpriteStore& sprites, const SpriteRecord& sprite);

}  // namespace graze::core
