// Keeping track of where a body last fitted, and of who has moved it since: the runtime's moves are swept, and the
// game's are not.
#pragma once

#include "motion/travels.h"

namespace graze::core {

/// Where a body's move begins.
struct Start {
  /// For one that is `placed`, as it is now.
  Fit fit;
  /// In its parent's space, before any tween of this step.
  Vec2 local;
  /// The game has put it there, so it has no side of any solid to keep to.
  bool placed = false;
};

Start start_of(const SpriteStore& sprites, const Travels& travels, const SpriteRecord& body, const Body& state);
/// As it last fitted or, if the game has placed it since, as it is now.
Fit fit_of(const SpriteStore& sprites, const SpriteRecord& sprite);

/// For a sprite that has been teleported, and its descendants.
void forget_fits(const SpriteStore& sprites, const SpriteRecord& sprite);
/// After a tween has moved a body from that place in its parent's space.
void note_tweened(SpriteRecord& body, Vec2 from);
/// Moves it in its parent's space. A body is swept along that way when the step ends, or else in its next move.
void shift_sprite(const SpriteStore& sprites, SpriteRecord& sprite, Vec2 amount);

}  // namespace graze::core
