// Particles. A burst keeps only how and when it began; where each particle is follows from that.
#pragma once

#include <vector>

#include "world/slot.h"

namespace graze::core {

struct Burst {};

/// Forgets the bursts that have ended.
void expire_bursts(World& world);

void archive(StateArchive& archive, Burst& burst);

}  // namespace graze::core
