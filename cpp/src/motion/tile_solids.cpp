// Hot path: every body gathers the tiles round it on every step.
#include "motion/tile_solids.h"

namespace graze::core {
namespace {

constexpr std::int64_t layer_work = 20;
constexpr std::int64_t row_work = 16;

std::int32_t cell_at(double pixels, std::int32_t cell_size) {
  return static_cast<std::int32_t>(std::clamp(std::floor(pixels / cell_size), -1e9, 1e9));
}

/// One tile layer of a level.
class SolidLayer {
 public:
  SolidLayer(const LevelState& level, std::uint16_t level_index, const MapOutlines& outlines, std::uint32_t index)
      : level_(level_index),
        layer_(index),
        map_(*level.record->map),
        outlines_(outlines),
        state_(level.layers[index]),
        solidity_(outlines.layers[index]),
        origin_(level.position + map_.layers[index].offset) {}

  // It walks the chunks that exist, so neither the map's size nor the area's emptiness costs anything.
  bool gather(Obstacles& out, const Bounds& area, Gathering gathering) const {
    if (!state_.solid && solidity_.solid == false) return false;
    const Bounds& reach = state_.solid || solidity_.solid ? outlines_.reach : outlines_.marked_reach;
    if (!reach.has_area()) return false;
    const std::int32_t left = cell_at(area.left - origin_.x - reach.right, map_.tile_width) + 1;
    const std::int32_t top = cell_at(area.top - origin_.y - reach.bottom, map_.tile_height) + 1;
    const std::int32_t right = cell_at(area.right - origin_.x - reach.left, map_.tile_width);
    const std::int32_t bottom = cell_at(area.bottom - origin_.y - reach.top, map_.tile_height);

    constexpr std::int32_t shift = TileGrid::chunk_shift;
    constexpr std::int32_t side = TileGrid::chunk_side;
    const std::vector<TileGrid::Chunk>& chunks = state_.grid.chunks();
    std::size_t index = state_.grid.first_chunk_from(left >> shift, top >> shift);
    while (index < chunks.size() && chunks[index].row <= bottom >> shift && out.work.spend(row_work)) {
      const TileGrid::Chunk& chunk = chunks[index++];
      if (chunk.column < left >> shift || chunk.column > right >> shift) {
        index = state_.grid.first_chunk_from(left >> shift, chunk.row + (chunk.column < left >> shift ? 0 : 1));
        continue;
      }
      if (gathering == Gathering::any) return true;
      const std::int32_t x = chunk.column * side;
      const std::int32_t y = chunk.row * side;
      for (std::int32_t row = std::max(top, y); row <= bottom && row < y + side && out.work.spend(row_work); ++row) {
        for (std::int32_t column = std::max(left, x); column <= right && column < x + side; ++column) {
          const Cell cell = (*chunk.cells)[static_cast<std::size_t>(((row - y) * side) + column - x)];
          if (cell != 0) add_cell(cell, column, row, out);
        }
      }
    }
    return false;
  }

 private:
  void add_cell(Cell cell, std::int32_t column, std::int32_t row, Obstacles& out) const {
    const std::int32_t index = map_.tile_index(cell);
    if (index < 0) return;
    const TileOutline& outline = outlines_.tiles[static_cast<std::size_t>(index)];
    if (!state_.solid && !(solidity_.solid ? outline.solidity.solid.value_or(true) : outline.marked())) return;

    const Tile& tile = map_.tiles[static_cast<std::size_t>(index)];
    Transform to_world = place_in_cell(map_, tile, cell);
    const Vec2 corner{static_cast<double>(column) * map_.tile_width, static_cast<double>(row) * map_.tile_height};
    to_world.offset = to_world.offset + corner + origin_;
    out.source = {nullptr, column, row, layer_, level_, solidity_.one_way || outline.solidity.one_way};
    if (outline.pieces.empty()) {
      // No flip makes a whole tile other than upright.
      const Hull whole{to_world.apply(Bounds{0, 0, tile.size.x, tile.size.y})};
      if (whole.box.has_area()) out.add_hull(whole);
    }
    for (const std::vector<Vec2>& piece : outline.pieces) {
      if (out.spend(piece.size())) out.add_polygon(piece, to_world);
    }
  }

  std::uint16_t level_;
  std::uint32_t layer_;
  const TileMap& map_;
  const MapOutlines& outlines_;
  const LayerState& state_;
  const Solidity& solidity_;
  Vec2 origin_;
};

}  // namespace

bool SolidTiles::gather(Obstacles& out, const Bounds& area, Gathering gathering) const {
  for (const LevelState& level : levels) {
    const MapOutlines& outlines = cache.outlines_of(*level.record);
    const auto level_index = static_cast<std::uint16_t>(&level - levels.data());
    for (std::uint32_t index = 0; index < level.layers.size() && out.work.spend(layer_work); ++index) {
      if (level.layers[index].grid.chunks().empty()) continue;
      if (SolidLayer(level, level_index, outlines, index).gather(out, area, gathering)) return true;
    }
  }
  return false;
}

}  // namespace graze::core
