// Plays Dragon Keep with a keyboard, knowing nothing of its maps. It tries moves from snapshots until it finds a way.
#pragma once

#include "keep_game.h"

namespace graze::testing {

/// One bit for each key that is held during a step.
using Keys = std::uint8_t;

/// The keys for each step from now to the level's gate, or the dragon's fall, with no heart lost.
/// It leaves the game in some other state.
std::vector<Keys> find_way(KeepGame& game);

void play_keys(KeepGame& game, std::span<const Keys> steps);

}  // namespace graze::testing
