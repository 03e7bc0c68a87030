// Finding out a game whose steps depend on something that a snapshot does not hold.
#pragma once

#include "world/world.h"

namespace graze::core {

/// The plain step, or the checked one.
using StepFunction = Status (*)(World& world);

/// Takes the step silently, goes back, and takes it again. Fails, naming what differs, unless the two end alike.
Status checked_step(World& world);

}  // namespace graze::core
