// Sprites that are pressed, and the focus that keys and pads move among them.
#pragma once

#include <graze/error.h>

#include <string_view>

#include "sprites/slot.h"

namespace graze::core {

struct World;

struct Buttons {
  SpriteLink focus;
  /// The pointer went down on it, and presses it by going up on it.
  SpriteLink held;
};

/// Null if there is none, or if it can no longer have it.
const SpriteRecord* focused_sprite(const World& world);
/// Null for none.
Status set_focus(World& world, const SpriteRecord* sprite);
/// What a screen reader is told: its label, else its text or a descendant's, else its tag.
std::string_view focus_name(const World& world);
/// Runs before the step callbacks, so that the key which opens a menu presses nothing in it.
void update_buttons(World& world, bool pointer_has_moved);

void archive(StateArchive& archive, Buttons& buttons);

}  // namespace graze::core
