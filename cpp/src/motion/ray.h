// A ray among tiles and sprites.
#pragma once

#include "motion/tile_queries.h"
#include "sprites/sprite_store.h"

namespace graze::core {

/// What a ray may strike.
struct Targets {
  const SpriteStore& sprites;
  std::span<const Slot> slots;
  /// Null for a ray that passes them.
  TileQueries* tiles = nullptr;
};

struct Strike {
  RayHit hit;
  /// Without one, it is the tile.
  Slot slot = no_slot;
  SolidSource tile{};
};

/// Where pieces meet, the normal is that of a face in the open.
std::optional<Strike> first_strike(const Targets& targets, Vec2 from, Vec2 to);

}  // namespace graze::core
