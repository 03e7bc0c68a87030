// The tile and image layers of levels. Only the part in view costs anything.
#pragma once

#include <vector>

#include "render/stage.h"

namespace graze::core::render {

class LayerPainter {
 public:
  /// With more cells than this in view, each drawn tile stands for a square of them.
  static constexpr std::size_t max_cells = 1 << 18;

  void draw(Stage& stage, const LevelState& level, std::size_t layer_index);

 private:
  struct Pass;

  /// Holds all that a tile of the map may cover, from its cell's top left.
  const Bounds& reach_of(const MapRecord& record);
  void find_chunks(const TileGrid& grid, const Bounds& cells);
  void draw_tiles(const Pass& pass, const TileGrid& grid, const Bounds& reach);

  std::vector<Bounds> reaches_;  // by the map's index
  std::vector<const TileGrid::Chunk*> chunks_;
};

}  // namespace graze::core::render
