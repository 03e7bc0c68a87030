#include "world/pose.h"

namespace graze::core {

Transform parent_transform(const SpriteStore& sprites, const SpriteRecord& sprite) {
  return sprite.parent == no_slot ? Transform() : world_transform(sprites, sprites[sprite.parent]);
}

Vec2 travel_of(const SpriteStore& sprites, const SpriteRecord& sprite) {
  Vec2 now{sprite.x, sprite.y};
  Vec2 before = sprite.previous;
  for (Slot slot = sprite.parent; slot != no_slot; slot = sprites[slot].parent) {
    const SpriteRecord& above = sprites[slot];
    now = local_transform(above).apply(now);
    before = Transform::of(above.previous, above.previous_angle, {above.scale_x, above.scale_y}).apply(before);
  }
  return now - before;
}

}  // namespace graze::core
