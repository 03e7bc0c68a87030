// Dragging sprites with the pointer.
#pragma once

#include <graze/geometry.h>

#include "sprites/slot.h"

namespace graze::core {

struct World;

struct Drag {
  SpriteLink sprite;
  /// From the pointer to the sprite.
  Vec2 offset;
};

/// Runs after input is latched, before the game's callbacks.
void update_drag(World& world);

void archive(StateArchive& archive, Drag& drag);

}  // namespace graze::core
