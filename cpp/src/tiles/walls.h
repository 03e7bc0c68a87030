// The solid tiles of all of a level's layers as one grid of rectangles, for paths and shadows. Points count from its
// `origin`.
#pragma once

#include "math/polygon.h"
#include "tiles/level.h"
#include "tiles/pages.h"
#include "tiles/tile_outlines.h"

namespace graze::core {

/// A part of a solid's outline, which runs clockwise: the solid is on its right.
struct Edge {
  Vec2 from;
  Vec2 to;
};

class Walls {
 public:
  enum class Cover : std::uint8_t { none, whole, pieces };

  Walls(const LevelState& level, const MapOutlines& outlines);

  /// Call it before each use, as levels move.
  void attach(const LevelState& level) { level_ = &level; }
  /// For an area in which tiles have changed.
  void forget(const Bounds& area);

  Cover cover(std::int32_t column, std::int32_t row) { return page_of(column, row).covers[place_of(column, row)]; }
  [[nodiscard]] Bounds bounds_of(std::int32_t column, std::int32_t row) const {
    return {column * cell.x, row * cell.y, (column + 1) * cell.x, (row + 1) * cell.y};
  }
  /// Whether any piece that reaches a cell stands in the way. The cell's cover is `pieces`.
  bool piece_blocks(std::int32_t column, std::int32_t row, const Girth& girth, Vec2 from, Vec2 to);
  bool blocks(const Girth& girth, Vec2 from, Vec2 to);
  /// Leaves out the points that can be passed by. The way from each to the next is open.
  void pull_tight(const Girth& girth, Outline& points);

  /// Visits lists that hold every edge in an area. Whole cells have one outline together, with no edge between them.
  template <class Visit>
  void each_edges(const Bounds& area, Visit visit) {
    const Range pages = pages_of(area);
    for (std::int32_t y = pages.top; y <= pages.bottom; ++y) {
      for (std::int32_t x = pages.left; x <= pages.right; ++x) visit(edges_of(x, y));
    }
  }

  /// The nearest point of the map.
  [[nodiscard]] Vec2 clamped(Vec2 point) const;
  /// Whether the map's edge runs along the sides of cells. If not, ask whether a body fits within it.
  [[nodiscard]] bool has_square_edge() const { return level_->record->map->layout.is_square(); }
  [[nodiscard]] bool holds(const Girth& girth, Vec2 place) const;

  /// In the map. With the size of a cell, it puts a node of a lattice in the middle of each diamond or hexagon.
  const Vec2 origin;
  const Vec2 cell;
  /// Of the map.
  const Bounds bounds;

 private:
  static constexpr std::int32_t shift = 4;
  static constexpr std::int32_t side = 1 << shift;
  static constexpr std::size_t cell_count = std::size_t{side} * side;

  struct Page {
    bool is_built = false;
    bool has_edges = false;
    std::array<Cover, cell_count> covers{};
    /// Convex and clockwise.
    std::vector<Outline> pieces;
    /// Their indices by cell, if there are any.
    std::vector<std::vector<std::uint32_t>> by_cell;
    std::vector<Edge> edges;
  };
  struct Range {
    std::int32_t left;
    std::int32_t top;
    std::int32_t right;
    std::int32_t bottom;
  };

  static std::size_t place_of(std::int32_t column, std::int32_t row) {
    return static_cast<std::size_t>(((row & (side - 1)) << shift) + (column & (side - 1)));
  }
  Page& page_of(std::int32_t column, std::int32_t row) {
    Page& page = pages_.at(column >> shift, row >> shift);
    if (!page.is_built) build(page, column >> shift, row >> shift);
    return page;
  }
  /// In columns and rows of a finite isometric map.
  [[nodiscard]] Transform from_diamond() const;
  [[nodiscard]] Range cells_of(const Bounds& area) const;
  [[nodiscard]] Range pages_of(const Bounds& area) const;
  void build(Page& page, std::int32_t x, std::int32_t y);
  void add_piece(Page& page, const Range& cells, Outline& piece);
  const std::vector<Edge>& edges_of(std::int32_t x, std::int32_t y);
  void add_edges(Page& page, GridCell first, GridCell along);

  const LevelState* level_;
  const MapOutlines& outlines_;
  Pages<Page> pages_;
};

}  // namespace graze::core
