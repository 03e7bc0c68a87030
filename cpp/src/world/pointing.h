// Which sprite is under the pointer.
#pragma once

#include "sprites/pose.h"
#include "world/world.h"

namespace graze::core {

/// A point of the view, in the space that the sprite's family is placed in.
inline Vec2 point_for(const World& world, const SpriteRecord& sprite, Vec2 screen) {
  return is_fixed(world.state.sprites, sprite) ? screen : screen_to_world(world, screen);
}

/// On its shape or a descendant's, or within the bounds of one that has no shape.
inline bool holds_point(const SpriteStore& sprites, const SpriteRecord& sprite, Vec2 point) {
  return sprite.geometry ? family_contains(sprites, sprite, point) : family_bounds(sprites, sprite).contains(point);
}

/// Of the visible sprites that are wanted, or null.
template <class Wanted>
const SpriteRecord* frontmost(const SpriteStore& sprites, Wanted wanted) {
  const SpriteRecord* front = nullptr;
  sprites.each([&](const SpriteRecord& sprite) {
    if (wanted(sprite) && !is_hidden(sprites, sprite) && (front == nullptr || in_front(sprites, sprite, *front)))
      front = &sprite;
  });
  return front;
}

}  // namespace graze::core
