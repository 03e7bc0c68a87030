// Which of a map's tiles are solid, and their collision shapes as convex pieces.
#pragma once

#include <optional>
#include <vector>

#include "assets/tile_map.h"
#include "math/transform.h"
#include "tiles/shape_tree.h"

namespace graze::core {

/// What the properties of a tile, a layer or an object say.
struct Solidity {
  explicit Solidity(const Properties& properties);

  /// Empty if they do not say.
  std::optional<bool> solid;
  bool one_way = false;
};

struct TileOutline {
  Solidity solidity;
  /// In pixels of the tile as it is drawn, from its top left. Without any, it is the whole tile, or among diamonds and
  /// hexagons the cell.
  std::vector<std::vector<Vec2>> pieces;

  /// Whether it is solid on a layer that does not say.
  [[nodiscard]] bool marked() const { return solidity.solid.value_or(!pieces.empty()); }
};

class MapOutlines {
 public:
  explicit MapOutlines(const TileMap& map);

  /// The shapes of an object layer that are marked solid, or all of them.
  const ShapeTree& shapes_of(std::uint32_t layer, bool takes_all) const;

  /// For each of the map's tiles.
  std::vector<TileOutline> tiles;
  /// For each of its layers.
  std::vector<Solidity> layers;
  /// A cell's own outline, as its one piece.
  std::vector<Outline> cell;
  /// From a cell's top left, all that any tile in it can cover, and all that a marked one can.
  Bounds reach;
  Bounds marked_reach;

 private:
  const TileMap& map_;
  mutable std::vector<std::unique_ptr<ShapeTree>> trees_;
};

bool is_solid_shape(const MapObject& object, const Solidity& layer);

/// From a tile's pixels, as it is drawn, to the top left of its cell.
Transform place_in_cell(const GridLayout& grid, const Tile& tile, Cell cell);
/// Holds those of its pixels however it is flipped, from the top left of a cell of the map's own grid.
Bounds reach_in_cell(const TileMap& map, const Tile& tile, const Bounds& covered);
/// The same for a layer, whose cells may be of another height.
inline Bounds reach_on(const MapLayer& layer, const TileMap& map, const Bounds& reach) {
  const double lower = layer.layout.size.y - map.layout.size.y;
  return {reach.left, reach.top + lower, reach.right, reach.bottom + lower};
}

}  // namespace graze::core
