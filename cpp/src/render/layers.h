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

  // Layers that are sorted by y are drawn a row at a time. Add all of one z, and then draw their rows from the top.
  void add(Stage& stage, const LevelState& level, std::size_t layer_index);
  /// The `z` of each is the y of its foot in the world.
  std::span<const Rank> sorted_rows(std::vector<Rank>& scratch);
  void draw_row(const Rank& row) const;
  void forget_sorted();

 private:
  /// One layer, in one frame.
  struct Pass {
    DrawList& list;
    const TileMap& map;
    const MapLayer& layer;
    /// From the layer's own space, once that is scaled.
    Projection projection;
    /// In its own space.
    Bounds seen;
    Paint paint;
    double milliseconds;
    /// Those whose tiles may be seen, and how many each way one tile stands for.
    Bounds cells{};
    std::int32_t stride = 1;

    void fill(const Frame& frame, const Bounds& bounds, Cell flips, Paint look) const;
    void tile(Cell cell, GridPlace place) const;
    /// One row of cells, across chunks that lie side by side.
    void row(std::span<const TileGrid::Chunk* const> band, std::int32_t y) const;
    void cropped(const Frame& frame, const Bounds& bounds) const;
    void image() const;
  };
  struct Row {
    std::size_t pass;
    // Of `chunks_`.
    std::size_t first;
    std::size_t count;
    std::int32_t y;
  };

  /// Holds all that a tile of the map may cover, from its cell's top left.
  const Bounds& reach_of(const MapRecord& record);
  void find_chunks(const TileGrid& grid, const Bounds& cells);

  std::vector<Bounds> reaches_;  // by the map's index
  std::vector<Pass> passes_;
  std::vector<const TileGrid::Chunk*> chunks_;
  std::vector<Row> rows_;
  std::vector<Rank> ranks_;
};

}  // namespace graze::core::render
