// Which of a map's tiles are solid, and their collision shapes as convex pieces.
#pragma once

#include <optional>
#include <vector>

#include <memory>
#include "assets/tile_map.h"
#include "math/transform.h"
#include "sprites/library.h"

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

/// The outlines of each map that has been asked about. They follow from loaded maps alone, so a restore keeps them.
class TileCache {
 public:
  const MapOutlines& outlines_of(const MapRecord& record) {
    if (outlines_.size() <= record.index) outlines_.resize(record.index + 1);
    if (!outlines_[record.index]) outlines_[record.index] = std::make_unique<MapOutlines>(*record.map);
    return *outlines_[record.index];
  }

 private:
  std::vector<std::unique_ptr<MapOutlines>> outlines_;
};

}  // namespace graze::core
