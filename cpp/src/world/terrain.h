// One sprite's own copy of its frame, which the game carves and fills: picture and mask together.
#pragma once

#include "assets/sheet.h"
#include "collision/geometry.h"
#include "world/slot.h"

namespace graze::core {

struct Terrain {
  /// Untrimmed and upright, on a picture of its own.
  Frame frame;
};

/// The mask of a sprite that has terrain, at its present threshold.
GeometryRef terrain_mask(SpriteRecord& sprite);

/// The sprite's image, frame_index and alpha_threshold have been read by then.
void archive_terrain(StateArchive& archive, SpriteRecord& sprite);

}  // namespace graze::core
