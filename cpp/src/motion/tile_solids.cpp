// Hot path: every body gathers the tiles round it on every step.
#include "motion/tile_solids.h"

#include "tiles/solid_layer.h"

namespace graze::core {
namespace {

constexpr std::int64_t layer_work = 20;
constexpr std::int64_t row_work = 16;

void add_tile(Obstacles& out, const SolidTile& tile) {
  if (tile.pieces.empty()) {
    // No flip makes a whole tile other than upright.
    const Hull whole{tile.place.apply(Bounds{0, 0, tile.size.x, tile.size.y})};
    if (whole.box.has_area()) out.add_hull(whole);
  }
  for (const std::vector<Vec2>& piece : tile.pieces) {
    if (out.spend(piece.size())) out.add_polygon(piece, tile.place);
  }
}

}  // namespace

bool SolidTiles::gather(Obstacles& out, const Bounds& area, Gathering gathering) const {
  const auto goes_on = [&] { return out.work.spend(row_work); };
  for (const LevelState& level : levels) {
    const MapOutlines& outlines = cache.outlines_of(*level.record);
    const auto level_index = static_cast<std::uint16_t>(&level - levels.data());
    for (std::uint32_t index = 0; index < level.layers.size() && out.work.spend(layer_work); ++index) {
      const SolidLayer layer(level, outlines, index, level.position);
      if (layer.is_empty()) continue;
      const auto add = [&](const SolidTile& tile) {
        out.source = {nullptr, tile.cell.slot, tile.cell.line, index, level_index, tile.one_way};
        add_tile(out, tile);
      };
      if (layer.each(area, gathering == Gathering::any, goes_on, add)) return true;
    }
  }
  return false;
}

}  // namespace graze::core
