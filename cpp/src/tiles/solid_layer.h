// The solid tiles or shapes of one layer of a level, as bodies, paths and shadows all find them.
#pragma once

#include "math/figures.h"
#include "tiles/level.h"
#include "tiles/tile_outlines.h"

namespace graze::core {

struct SolidTile {
  /// For a shape, its slot is its index among its layer's objects.
  GridPlace cell;
  bool one_way;
  /// Without any, it is the whole rectangle of its size.
  std::span<const Outline> pieces;
  Vec2 size;
  Transform place;
};

class SolidLayer {
 public:
  /// Tiles are placed as if the map's (0, 0) were at `position`.
  SolidLayer(const LevelState& level, const MapOutlines& outlines, std::uint32_t index, Vec2 position)
      : level_(level),
        map_(*level.record->map),
        index_(index),
        layer_(map_.layers[index]),
        outlines_(outlines),
        state_(level.layers[index]),
        solidity_(outlines.layers[index]),
        solid_ids_(level.solid_tiles),
        origin_(layer_.kind == LayerKind::objects ? position : position + layer_.offset) {}

  [[nodiscard]] bool is_empty() const {
    return layer_.objects.empty() ? state_.grid.chunks().empty() : outlines_.shapes_of(index_, state_.solid).empty();
  }

  /// Visits those that may reach the area, asking `goes_on()` before each chunk and each row. With `only_if_any`, it
  /// visits none, and returns whether there may be any. It walks the chunks that exist, so neither the map's size nor
  /// the area's emptiness costs anything.
  template <class GoesOn, class Visit>
  bool each(const Bounds& area, bool only_if_any, GoesOn goes_on, Visit visit) const {
    if (!layer_.objects.empty()) return each_shape(area, only_if_any, goes_on, visit);
    const bool is_chosen = state_.solid || !solid_ids_.empty();
    if (!is_chosen && solidity_.solid == false) return false;
    const Bounds& reach = is_chosen || solidity_.solid ? outlines_.reach : outlines_.marked_reach;
    if (!reach.has_area()) return false;
    const Bounds near = layer_.layout.places_near(swept(area, -origin_, -origin_), reach_on(layer_, map_, reach));
    const std::int32_t left = cell_along(near.left, 1) + 1;
    const std::int32_t top = cell_along(near.top, 1) + 1;
    const std::int32_t right = cell_along(near.right, 1);
    const std::int32_t bottom = cell_along(near.bottom, 1);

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
    const bool is_its_cell = outline.pieces.empty() && !layer_.layout.is_square();
    Transform place = is_its_cell ? Transform() : place_in_cell(layer_.layout, tile, cell);
    place.offset = place.offset + layer_.layout.corner_of({column, row}) + origin_;
    visit(SolidTile{{column, row},
                    solidity_.one_way || outline.solidity.one_way,
                    is_its_cell ? outlines_.cell : outline.pieces,
                    tile.size,
                    place});
  }

  template <class GoesOn, class Visit>
  bool each_shape(const Bounds& area, bool only_if_any, GoesOn& goes_on, Visit& visit) const {
    bool any = false;
    outlines_.shapes_of(index_, state_.solid).each(swept(area, -origin_, -origin_), [&](const SolidShape& shape) {
      if (std::ranges::binary_search(level_.open_shapes, layer_.objects[shape.index].id)) return goes_on();
      any = only_if_any;
      if (any) return false;
      const Vec2 corner = shape.pieces.empty() ? top_left(shape.bounds) : Vec2{};
      visit(SolidTile{{static_cast<std::int32_t>(shape.index), 0},
                      shape.one_way,
                      shape.pieces,
                      bottom_right(shape.bounds) - corner,
                      {.offset = corner + origin_}});
      return goes_on();
    });
    return any;
  }

  const LevelState& level_;
  const TileMap& map_;
  std::uint32_t index_;
  const MapLayer& layer_;
  const MapOutlines& outlines_;
  const LayerState& state_;
  const Solidity& solidity_;
  const std::vector<std::uint32_t>& solid_ids_;
  Vec2 origin_;
};

}  // namespace graze::core
