// One sprite's own copy of its frame, which the game carves and fills: picture and mask together.
#pragma once

#include "assets/sheet.h"
#include "collision/geometry.h"
#include "math/vector.h"
#include "world/slot.h"

namespace graze::core {

/// Its methods are virtual so that a game that never carves does not link them.
class Terrain {
 public:
  Terrain(const Frame& own_frame, Bounds& unseen_pixels) : frame(own_frame), unseen(unseen_pixels) {}
  virtual ~Terrain() = default;

  /// Brings the picture up to date, which it is not until a restored state has become the world's.
  virtual void show() = 0;
  /// It is changed in place by carving.
  virtual GeometryRef mask(std::uint8_t threshold) = 0;

  /// Untrimmed and upright, on a picture of its own. A restore keeps the picture, and changes only what differs.
  const Frame& frame;
  /// Holds the picture's pixels that have changed since the renderer last emptied this.
  Bounds& unseen;
};

/// The mask of a sprite that has terrain, at its present threshold.
GeometryRef terrain_mask(SpriteRecord& sprite);

/// Gives a colour to the texels whose centres are in a circle of the world; an alpha of 0 carves. Returns how many
/// changed.
Result<int> paint_terrain(World& world, SpriteRecord& sprite, Vec2 center, double radius, Color color);

/// For a sprite that has terrain, or is to get it. Its slot, image and frame_index have been read by then.
void archive_terrain(StateArchive& archive, SpriteRecord& sprite);

}  // namespace graze::core
