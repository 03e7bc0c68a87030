// LDtk draws a layer's tiles in any order, at any place. This deals them out to grids that draw the same picture.
#pragma once

#include <map>

#include "assets/grid_layout.h"

namespace graze::core {

class Stacker {
 public:
  /// Tiles are squares of `tile_size`.
  Stacker(double cell_size, double tile_size) : cell_size_(cell_size), tile_size_(tile_size) {}

  /// The lowest grid in which a tile at `corner`, kept in `cell`, is drawn after all earlier tiles that it may cover.
  std::int32_t add(GridCell cell, Vec2 corner) {
    const double bucket = std::max(cell_size_, tile_size_);
    const auto last_along = [&](double start) { return -cell_along(-(start + tile_size_), bucket) - 1; };
    std::vector<Turn*> met{
        &latest_[key({cell_along(cell.column * cell_size_, bucket), cell_along(cell.row * cell_size_, bucket)})]};
    for (std::int32_t y = cell_along(corner.y, bucket); y <= last_along(corner.y); ++y) {
      for (std::int32_t x = cell_along(corner.x, bucket); x <= last_along(corner.x); ++x)
        met.push_back(&latest_[key({x, y})]);
    }
    Turn turn{0, key(cell)};
    for (const Turn* before : met)
      turn.depth = std::max(turn.depth, before->depth + (before->order >= turn.order ? 1 : 0));
    for (Turn* each : met) *each = turn;
    return turn.depth;
  }

 private:
  /// When a tile is drawn: grid by grid, and then row by row.
  struct Turn {
    std::int32_t depth = -1;
    std::int64_t order = 0;
  };

  static std::int64_t key(GridCell cell) { return (std::int64_t{cell.row} * (std::int64_t{1} << 32U)) + cell.column; }

  double cell_size_;
  double tile_size_;
  /// Of the last tile to reach each part of the layer.
  std::map<std::int64_t, Turn> latest_;
};

}  // namespace graze::core
