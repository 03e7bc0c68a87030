// An orthogonal map as loaded: tile sets merged, templates applied, and groups folded into their layers.
#pragma once

#include <graze/map_object.h>

#include <memory>
#include <string>
#include <vector>

#include "assets/sheet.h"
#include "assets/tile_grid.h"

namespace graze::core {

/// Tile i is drawn with frame i of the map's sheet.
struct Tile {
  /// Tiled's global id.
  std::uint32_t id = 0;
  std::string type;
  /// Its tile set's drawing offset.
  Vec2 offset;
  /// The size that it is drawn at on a tile layer, from the cell's bottom left.
  Vec2 size;
  /// Where a tile object's (x, y) lies in it, as a fraction of its size.
  Vec2 alignment{0, 1};
  /// The index of its animation among the sheet's clips, or -1.
  std::int32_t clip = -1;
  /// Collision shapes, in the frame's own space.
  std::vector<MapObject> shapes;
  Properties properties;
};

enum class LayerKind : std::uint8_t { tiles, image, objects };

struct MapLayer {
  LayerKind kind = LayerKind::tiles;
  std::string name;
  Vec2 offset;
  Vec2 parallax{1, 1};
  double opacity = 1;
  Color tint;
  bool visible = true;
  Properties properties;

  TileGrid grid;

  /// An image layer's frame in the map's sheet, or -1 if it has no image.
  std::int32_t frame = -1;
  bool repeat_x = false;
  bool repeat_y = false;

  /// In drawing order.
  std::vector<MapObject> objects;
};

struct TileMap {
  std::string name;
  std::int32_t tile_width = 0;
  std::int32_t tile_height = 0;
  /// In pixels. For an infinite map, those of its chunks.
  Rect bounds;
  /// The order in which cells are drawn, which shows when tiles stick out.
  bool draws_leftward = false;
  bool draws_upward = false;
  Vec2 parallax_origin;
  /// Transparent if the map has none.
  Color background{0, 0};
  Properties properties;
  SheetRef sheet;
  /// Sorted by id.
  std::vector<Tile> tiles;
  /// From the back.
  std::vector<MapLayer> layers;
  /// Of everything but the name. Snapshots refer to a map by it.
  std::uint64_t checksum = 0;

  /// The index in `tiles` of a cell's tile, or -1.
  [[nodiscard]] std::int32_t tile_index(Cell cell) const;
};

using TileMapRef = std::shared_ptr<const TileMap>;

/// Writes or reads all but a map's name, sheet and checksum.
void archive_map(Archive& archive, TileMap& map);
/// Sets the checksum, after which the map never changes. Its sheet must be set.
TileMapRef seal(TileMap map);

}  // namespace graze::core
