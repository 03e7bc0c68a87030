#include "sprites/pose.h"

namespace graze::core {

Transform transform_at(const SpriteRecord& sprite, double x, double y, double angle) {
  return Transform::of({x, y}, angle, {sprite.scale_x, sprite.scale_y});
}

Transform local_transform(const SpriteRecord& sprite) { return transform_at(sprite, sprite.x, sprite.y, sprite.angle); }

Transform parent_transform(const SpriteStore& sprites, const SpriteRecord& sprite) {
  return sprite.parent == no_slot ? Transform() : world_transform(sprites, sprites[sprite.parent]);
}

Transform world_transform(const SpriteStore& sprites, const SpriteRecord& sprite) {
  if (sprite.parent == no_slot) return local_transform(sprite);
  return world_transform(sprites, sprites[sprite.parent]).after(local_transform(sprite));
}

Transform frame_transform(const SpriteStore& sprites, const SpriteRecord& sprite) {
  return from_frame_point(world_transform(sprites, sprite), sprite, 0);
}

Collider collider_of(const SpriteStore& sprites, const SpriteRecord& sprite) {
  return collider_at(sprite, world_transform(sprites, sprite));
}

bool is_fixed(const SpriteStore& sprites, const SpriteRecord& sprite) {
  return sprite.fixed || (sprite.parent != no_slot && is_fixed(sprites, sprites[sprite.parent]));
}

bool is_hidden(const SpriteStore& sprites, const SpriteRecord& sprite) {
  return !sprite.visible || (sprite.parent != no_slot && is_hidden(sprites, sprites[sprite.parent]));
}

double sorting_y(const SpriteStore& sprites, const SpriteRecord& sprite) {
  if (!sprite.y_sort) return sprite.parent == no_slot ? unsorted_y : sorting_y(sprites, sprites[sprite.parent]);
  const double y = sprite.parent == no_slot ? sprite.y : world_transform(sprites, sprite).offset.y;
  // Absurd scales in a chain of parents can overflow.
  return std::isfinite(y) ? y : unsorted_y;
}

bool in_front(const SpriteStore& sprites, const SpriteRecord& a, const SpriteRecord& b) {
  if (a.z != b.z) return a.z > b.z;
  const double a_y = sorting_y(sprites, a);
  const double b_y = sorting_y(sprites, b);
  return a_y != b_y ? a_y > b_y : a.id > b.id;
}

Vec2 travel_of(const SpriteStore& sprites, const SpriteRecord& sprite) {
  Vec2 now{sprite.x, sprite.y};
  Vec2 before = sprite.previous;
  for (Slot slot = sprite.parent; slot != no_slot; slot = sprites[slot].parent) {
    const SpriteRecord& above = sprites[slot];
    now = local_transform(above).apply(now);
    before = transform_at(above, above.previous.x, above.previous.y, above.previous_angle).apply(before);
  }
  return now - before;
}

}  // namespace graze::core
