// Between what a tuning file says and a game's tuning.
#pragma once

#include "assets/tuning_file.h"
#include "tuning/tuning.h"

namespace graze::core {

/// Names whatever the game does not have, or is out of range. What the file leaves out is as the game made it.
Result<Tuning> tuning_of_file(const TuningParts& parts, const TuningFile& file);
TuningFile file_of_tuning(const TuningParts& parts, const Tuning& tuning);

}  // namespace graze::core
