// A map that has been added to the world.
#pragma once

#include <graze/sprite.h>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace graze {

struct LevelOptions {
  /// Where the map's (0, 0) goes.
  double x = 0;
  double y = 0;
  /// Whether its tile objects become sprites, tagged with their type, and its solid shapes block.
  bool objects = true;
  /// Layers on which every tile or shape is solid, beside what the map itself marks; or names of IntGrid values.
  std::vector<std::string> solid{};
  /// Tiles that are solid on any layer, by their ids.
  std::vector<std::uint32_t> solid_tiles{};
  /// Layers whose tiles, or tile objects, are sorted by y among the sprites that are.
  std::vector<std::string> y_sort{};
  /// Mixes neighbouring texels, for painted art.
  bool smooth = false;
};

struct PathOptions {
  /// Of the circle that is to walk it.
  double radius = 0;
  /// Where there is no way to the goal, gives the one that ends nearest to it.
  bool nearest = false;
};

struct TileFlips {
  bool flip_x = false;
  bool flip_y = false;
  /// On a hexagonal map, a turn by 60 degrees.
  bool flip_diagonal = false;
  /// Only there.
  bool turn_120 = false;
};

/// It can be given to set_tile() as the flips. Its type and properties last as long as the game.
struct TileInfo : TileFlips {
  /// Tiled's global id or an IntGrid value, or 0 for an empty cell.
  std::uint32_t id = 0;
  std::string_view type{};
  std::span<const Property> properties{};
};

class Level {
 public:
  [[nodiscard]] bool alive() const;
  /// The sprites of its tile objects go with it.
  Status remove() const;
  /// In the world.
  [[nodiscard]] Rect bounds() const;
  /// The map's objects, placed in the world.
  [[nodiscard]] std::vector<MapObject> objects() const;
  /// The sprite that a tile object became, if it is still there.
  [[nodiscard]] Sprite sprite(std::uint32_t object_id) const;
  [[nodiscard]] TileInfo tile(std::string_view layer, int column, int row) const;
  /// An id of 0 empties the cell. Flips in its top bits, as in MapObject::tile, hold beside those that are given.
  Status set_tile(std::string_view layer, int column, int row, std::uint32_t id, const TileFlips& flips = {}) const;
  /// Objects that are hidden in the map stay hidden.
  Status show_layer(std::string_view layer, bool visible) const;
  /// Opens or shuts a shape object that is marked solid, such as a door.
  Status set_solid(std::uint32_t object_id, bool solid) const;
  // Points are in the world. A layer need be named only in LDtk, where each has its own grid.
  [[nodiscard]] bool solid_at(double x, double y) const;
  [[nodiscard]] GridCell cell_at(double x, double y, std::string_view layer = {}) const;
  [[nodiscard]] Vec2 cell_center(int column, int row, std::string_view layer = {}) const;
  /// Clockwise.
  [[nodiscard]] std::vector<Vec2> cell_corners(int column, int row, std::string_view layer = {}) const;
  /// The corners of a short way round its solid tiles, with both ends. Empty where there is none.
  [[nodiscard]] std::optional<std::vector<Vec2>> path(Vec2 from, Vec2 to, const PathOptions& options = {}) const;
  friend bool operator==(const Level&, const Level&) = default;

 private:
  friend struct detail::Access;
  detail::Engine* engine_ = nullptr;
  double ticket_ = 0;
};

/// Where a solid tile is. The name of its layer lasts as long as the game.
struct TileCell {
  Level level{};
  std::string_view layer{};
  int column = 0;
  int row = 0;
  /// The id of a solid shape object, in place of a tile. The cell is then that of its position.
  std::uint32_t object = 0;
};

/// A solid sprite, or a solid tile if `sprite` is empty. The normal points out of it.
struct Touch {
  Sprite sprite{};
  int column = 0;
  int row = 0;
  Vec2 normal{};
  Level level{};
  std::string_view layer{};
  std::uint32_t object = 0;
};

}  // namespace graze
