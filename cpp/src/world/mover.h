// Movers: from held actions to velocity.
#pragma once

#include <graze/error.h>
#include <graze/mover.h>

#include "world/slot.h"

namespace graze::core {

struct MoverState {};

/// Checks everything before it changes anything. A mover of the same type keeps its motion.
Status set_mover(World& world, SpriteRecord& sprite, const Mover& mover);

void archive(StateArchive& archive, MoverState& mover);

}  // namespace graze::core
