// Changing one entry of a tuning, which need not be the world's own. The lists stay sorted, as hashes need them to be.
#pragma once

#include "tuning/tuning.h"

namespace graze::core {

/// The value has been checked.
void put_mover_value(const Names& names, Tuning& tuning, const Tuning::MoverValue& value);
/// Without geometry, the entry is taken out.
void put_boxes(const Names& names, Tuning& tuning, const Tuning::Boxes& boxes);

}  // namespace graze::core
