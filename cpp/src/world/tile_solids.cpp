#include "world/tile_solids.h"

namespace graze::core {

std::optional<RayHit> raycast_tiles(World& /*world*/, Vec2 /*from*/, Vec2 /*to*/) { return std::nullopt; }

}  // namespace graze::core
