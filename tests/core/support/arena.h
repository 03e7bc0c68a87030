// A game for several players, in which every press changes the future.
#pragma once

#include <graze/game.h>

namespace graze::testing {

/// Each player flies a ship, and "jump" fires. A hit scores, and is emitted and stored. The game plays the empty seats.
Status set_up_arena(Game& game);

}  // namespace graze::testing
