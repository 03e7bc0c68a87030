// The solid tiles of one layer of a level, as bodies, paths and shadows all find them.
#pragma once

#include "tiles/level.h"
#include "tiles/tile_outlines.h"

namespace graze::core {

struct SolidTile {
  std::int32_t column;
  std::int32_t row;
  bool one_way;
  /// Without any, it is the whole rectangle of its size.
  const std::vector<std::vector<Vec2>>& pieces;
  Vec2 size;
  Transform place;
};

class SolidLayer {
 public:
  /// Tiles are placed as if the map's (0, 0) were at `position`.
  SolidLayer(const LevelState& level, const MapOutlines& outlines, std::uint32_t index, Vec2 position)
      : map_(*level.record->map),
        outlines_(outlines),
        state_(level.layers[index]),
        solidity_(outlines.layers[index]),
        solid_ids_(level.solid_tiles),
        origin_(position + map_.layers[index].offset) {}

  /// Visits those that may reach the area, asking `goes_on()` before each chunk and each row. With `only_if_any`, it
  /// visits none, and returns whether there may be any. It walks the chunks that exist, so neither the map's size nor
  /// the area's emptiness costs anything.
  template <class GoesOn, class Visit>
  bool each(const Bounds& area, bool only_if_any, GoesOn goes_on, Visit visit) const {
    const bool is_chosen = state_.solid || !solid_ids_.empty();
    if (!is_chosen && solidity_.solid == false) return false;
    const Bounds& reach = is_chosen || solidity_.solid ? outlines_.reach : outlines_.marked_reach;
    if (!reach.has_area()) return false;
    const std::int32_t left = cell_along(area.left - origin_.x - reach.right, map_.tile_width) + 1;
    const std::int32_t top = cell_along(area.top - origin_.y - reach.bottom, map_.tile_height) + 1;
    const std::int32_t right = cell_along(area.right - origin_.x - reach.left, map_.tile_width);
    const std::int32_t bottom = cell_along(area.bottom - origin_.y - reach.top, map_.tile_height);

    constexpr std::int32_t shift = TileGrid::chunk_shift;
    constexpr std::int32_t side = TileGrid::chunk_side;
    const std::vector<TileGrid::Chunk>& chunks = state_.grid.chunks();
    std::size_t index = state_.grid.first_chunk_from(left >> shift, top >> shift);
    while (index < chunks.size() && chunks[index].row <= bottom >> shift && goes_on()) {
      const TileGrid::Chunk& chunk = chunks[index++];
      if (chunk.column < left >> shift || chunk.column > right >> shift) {
        index = state_.grid.first_chunk_from(left >> shift, chunk.row + (chunk.column < left >> shift ? 0 : 1));
        continue;
      }
      if (only_if_any) return true;
      const std::int32_t x = chunk.column * side;
      const std::int32_t y = chunk.row * side;
      for (std::int32_t row = std::max(top, y); row <= bottom && row < y + side && goes_on(); ++row) {
        for (std::int32_t column = std::max(left, x); column <= right && column < x + side; ++column) {
          const Cell cell = (*chunk.cells)[static_cast<std::size_t>(((row - y) * side) + column - x)];
          if (cell != 0) visit_cell(cell, column, row, visit);
        }
      }
    }
    return false;
  }

 private:
  [[nodiscard]] bool is_solid(const TileOutline& outline, Cell cell) const {
    if (state_.solid || (solidity_.solid ? *solidity_.solid && outline.solidity.solid != false : outline.marked()))
      return true;
    return std::ranges::binary_search(solid_ids_, cell & tile_id_bits);
  }

  template <class Visit>
  void visit_cell(Cell cell, std::int32_t column, std::int32_t row, Visit& visit) const {
    const std::int32_t index = map_.tile_index(cell);
    if (index < 0) return;
    const TileOutline& outline = outlines_.tiles[static_cast<std::size_t>(index)];
    if (!is_solid(outline, cell)) return;
    const Tile& tile = map_.tiles[static_cast<std::size_t>(index)];
    Transform place = place_in_cell(map_, tile, cell);
    const Vec2 corner{static_cast<double>(column) * map_.tile_width, static_cast<double>(row) * map_.tile_height};
    place.offset = place.offset + corner + origin_;
    visit(SolidTile{column, row, solidity_.one_way || outline.solidity.one_way, outline.pieces, tile.size, place});
  }

  const TileMap& map_;
  const MapOutlines& outlines_;
  const LayerState& state_;
  const Solidity& solidity_;
  const std::vector<std::uint32_t>& solid_ids_;
  Vec2 origin_;
};

}  // namespace graze::core
