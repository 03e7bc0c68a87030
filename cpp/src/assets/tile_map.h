// A map as loaded: tile sets merged, templates applied, and groups folded into their layers.
#pragma once

#include <graze/drawing.h>
#include <graze/map_object.h>

#include <memory>
#include <string>
#include <vector>

#include "assets/grid_layout.h"
#include "assets/sheet.h"
#include "assets/tile_grid.h"

namespace graze::core {

/// An LDtk tile's id, as a game knows it, is this plus its number in its tile set. IntGrid values are below it.
inline constexpr std::uint32_t first_picture_id = 1000;

/// Tile i is drawn with frame i of the map's sheet.
struct Tile {
  /// What cells hold. In Tiled, its global id.
  std::uint32_t id = 0;
  /// What a game calls it, if not that. In LDtk, a tile that is moved or faded is another one with the same alias.
  std::uint32_t alias = 0;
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
  double opacity = 1;
  /// As an object, it is fitted within its size and not stretched to it, with this offset in its own pixels.
  bool keeps_shape = false;
  Vec2 object_offset;

  [[nodiscard]] std::uint32_t public_id() const { return alias != 0 ? alias : id; }
  [[nodiscard]] bool is_int_grid_value() const { return alias != 0 && alias < first_picture_id; }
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
  Blend blend = Blend::normal;
  /// It is drawn that much larger, about its (0, 0).
  Vec2 scale{1, 1};

  GridLayout layout;
  TileGrid grid;
  /// An LDtk layer is several of these: its IntGrid values, and then as many as its tiles are stacked deep.
  bool continues_previous = false;
  bool holds_values = false;
  /// In LDtk, the ids of the tiles that it may hold, from the first up to the end.
  std::uint32_t first_id = 0;
  std::uint32_t end_id = 0;

  /// An image layer's frame in the map's sheet, or -1 if it has no image.
  std::int32_t frame = -1;
  bool repeat_x = false;
  bool repeat_y = false;
  /// If it has an area, the image is cut to it, in its own pixels.
  Bounds crop{0, 0, 0, 0};

  /// In drawing order.
  std::vector<MapObject> objects;
};

struct TileMap {
  std::string name;
  std::int32_t tile_width = 0;
  std::int32_t tile_height = 0;
  GridLayout layout;
  /// Of a finite isometric map, whose bounds hold more than its cells. Otherwise 0.
  std::int32_t diamond_columns = 0;
  std::int32_t diamond_rows = 0;
  /// In pixels. For an infinite map, those of its chunks.
  Rect bounds;
  /// The order in which cells are drawn, which shows when tiles stick out.
  bool draws_leftward = false;
  bool draws_upward = false;
  Vec2 parallax_origin;
  /// Transparent if the map has none.
  Color background{0, 0};
  Properties properties;
  std::vector<TileSetInfo> tile_sets;
  SheetRef sheet;
  /// Sorted by id.
  std::vector<Tile> tiles;
  /// From the back.
  std::vector<MapLayer> layers;
  /// Of its content, without the name. Snapshots refer to a map by it.
  std::uint64_t checksum = 0;

  /// The index in `tiles` of a cell's tile, or -1.
  [[nodiscard]] std::int32_t tile_index(Cell cell) const;
  /// The bits of a cell that mean something here.
  [[nodiscard]] Cell cell_bits() const { return layout.orientation == Orientation::hexagonal ? ~Cell{0} : ~turn_120; }
};

using TileMapRef = std::shared_ptr<const TileMap>;

void archive_properties(Archive& archive, Properties& properties);
/// Writes or reads all but a map's name, sheet and checksum.
void archive_map(Archive& archive, TileMap& map);
/// Sets the checksum, after which the map never changes. Its sheet must be set.
TileMapRef seal(TileMap map);

}  // namespace graze::core
