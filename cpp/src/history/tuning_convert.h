// Between what a tuning file says and a game's tuning.
#pragma once

#include "assets/tuning_file.h"
#include "world/world.h"

namespace graze::core {

/// Names whatever the game does not have, or is out of range. What the file leaves out is as the game made it.
Result<Tuning> tuning_of_file(World& world, const TuningFile& file);
/// Both of the above and set_tuning(), or nothing.
Status apply_tuning(World& world, const TuningFile& file);
TuningFile file_of_tuning(const World& world, const Tuning& tuning);

}  // namespace graze::core
