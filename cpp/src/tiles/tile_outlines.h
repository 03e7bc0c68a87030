// Which of a map's tiles are solid, and their collision shapes as convex pieces.
#pragma once

#include <optional>
#include <vector>

#include "assets/tile_map.h"
#include "math/transform.h"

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
  /// In pixels of the tile as it is drawn, from its top left. Without any, it is the whole tile.
  std::vector<std::vector<Vec2>> pieces;

  /// Whether it is solid on a layer that does not say.
  [[nodiscard]] bool marked() const { return solidity.solid.value_or(!pieces.empty()); }
};

struct MapOutlines {
  explicit MapOutlines(const TileMap& map);

  /// For each of the map's tiles.
  std::vector<TileOutline> tiles;
  /// For each of its layers.
  std::vector<Solidity> layers;
  /// From a cell's top left, all that any tile in it can cover, and all that a marked one can.
  Bounds reach;
  Bounds marked_reach;
};

/// From a tile's pixels, as it is drawn, to the top left of its cell.
Transform place_in_cell(const TileMap& map, const Tile& tile, Cell cell);

}  // namespace graze::core
