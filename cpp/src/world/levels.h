// Adding a map to the world, with the sprites of its objects, and taking it out again.
#pragma once

#include "tiles/level.h"

namespace graze::core {

struct World;

/// The pointer is good until the next level is added or removed.
Result<LevelState*> add_level(World& world, MapRecord& record, const LevelOptions& options);
void remove_level(World& world, LevelState& level);

}  // namespace graze::core
