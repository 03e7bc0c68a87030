// One sprite's own copy of its frame, which the game carves and fills: picture and mask together.
#pragma once

#include <functional>
#include <memory>

#include "sprites/slot.h"
#include "sprites/terrain_canvas.h"

namespace graze::core {

struct SpriteParts;

struct Terrain {
  /// Brings the picture up to date, which it is not until a restored state has become the world's.
  void show();
  /// It is changed in place by carving.
  GeometryRef mask(std::uint8_t threshold);
  /// Untrimmed and upright, on a picture of its own. A restore keeps the picture, and changes only what differs.
  [[nodiscard]] const Frame& frame() const { return canvas->frame; }

  /// Shared with this slot's terrain in other states, of which only one is the world's.
  std::shared_ptr<TerrainCanvas> canvas;
  /// Null only while it has had the canvas to itself.
  std::shared_ptr<TerrainVersion> version{};
};

/// Gives a colour to the texels whose centres are in a circle of the world; an alpha of 0 carves. Returns how many
/// changed. `before_change` runs before the first does.
Result<int> paint_terrain(const SpriteParts& sprites, SpriteRecord& sprite, Vec2 center, double radius, Color color,
                          const std::function<void()>& before_change);

/// For a sprite that has terrain, or is to get it. Its slot, image and frame_index have been read by then. `live` are
/// the sprites that those being read will replace.
void archive_terrain(StateArchive& archive, SpriteRecord& sprite, const SpriteParts& live);
/// The same, for any terrain of a frame. `replaced` may be null.
void archive_terrain(StateArchive& archive, Terrain& terrain, const Frame& original, Terrain* replaced,
                     std::shared_ptr<TerrainCanvas>& spare);
/// Reads past that of a frame of this size.
void skip_terrain(StateArchive& archive, std::int32_t width, std::int32_t height);

}  // namespace graze::core
