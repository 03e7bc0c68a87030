// Saying where two states part.
#pragma once

#include "world/world.h"

namespace graze::core {

/// Such as "the x of a sprite tagged 'hero'". `own` is the world's state as it is now; `other` has another hash.
std::string first_difference(World& world, ByteView own, ByteView other);

}  // namespace graze::core
