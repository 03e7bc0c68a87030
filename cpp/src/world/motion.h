// The third phase of a step: movers and velocities, against solids.
#pragma once

#include <graze/error.h>

#include "world/slot.h"

namespace graze::core {

/// Working memory, kept from step to step. Nothing in it decides the future.
struct MotionCache {};

/// Moves every sprite. It may leave `indexed` stale, as the step drops the query index afterwards.
Status move_sprites(World& world);

}  // namespace graze::core
