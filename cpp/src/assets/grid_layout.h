// Where a layer's cells lie. Squares, diamonds and hexagons are all level lines of equal cells, with every other line
// moved sideways. Layers are stored by those lines, so drawing, solids and paths have one way to walk an area.
#pragma once

#include <graze/map_object.h>

#include <array>
#include <span>

#include "base/archive.h"
#include "math/vector.h"

namespace graze::core {

/// Where a cell is stored: its line, from the top, and its slot along that. For squares, its column and row.
struct GridPlace {
  std::int32_t slot = 0;
  std::int32_t line = 0;
  friend bool operator==(const GridPlace&, const GridPlace&) = default;
};

inline std::int32_t cell_along(double pixels, double cell_size) {
  return static_cast<std::int32_t>(std::clamp(std::floor(pixels / cell_size), -1e9, 1e9));
}

/// Which rows, or else columns, of a staggered or hexagonal map are moved.
struct Stagger {
  bool of_columns = false;
  bool of_even = false;
  /// The length of a hexagon's sides that run along that axis.
  std::int32_t side = 0;
};

class GridLayout {
 public:
  static GridLayout squares(std::int32_t width, std::int32_t height);
  /// The left corner of the map, which has that many rows, is at x = 0.
  static GridLayout diamonds(std::int32_t width, std::int32_t height, std::int32_t rows);
  static GridLayout staggered(Orientation orientation, std::int32_t width, std::int32_t height, Stagger stagger);

  [[nodiscard]] bool is_square() const { return orientation == Orientation::orthogonal; }
  [[nodiscard]] GridPlace place_of(GridCell cell) const;
  [[nodiscard]] GridCell cell_of(GridPlace place) const;
  /// That of the cell that holds a point.
  [[nodiscard]] GridPlace place_at(Vec2 point) const;

  [[nodiscard]] double left_of_line(std::int32_t line) const { return lefts_[line & 1]; }
  /// The top left of the box round a cell.
  [[nodiscard]] Vec2 corner_of(GridPlace place) const {
    return {(place.slot * step.x) + left_of_line(place.line), place.line * step.y};
  }
  /// Clockwise, from that corner.
  [[nodiscard]] std::span<const Vec2> outline() const { return {outline_.data(), corners_}; }
  /// Of a rectangle of cells, which is not empty.
  [[nodiscard]] Bounds bounds_of(GridCell first, GridCell last) const;
  /// In slots and lines, an open range that holds each cell from whose corner `reach` meets the area.
  [[nodiscard]] Bounds places_near(const Bounds& area, const Bounds& reach) const {
    return {(area.left - reach.right - std::max(lefts_[0], lefts_[1])) / step.x, (area.top - reach.bottom) / step.y,
            (area.right - reach.left - std::min(lefts_[0], lefts_[1])) / step.x, (area.bottom - reach.top) / step.y};
  }

  void archive(Archive& archive);
  friend bool operator==(const GridLayout&, const GridLayout&) = default;

  Orientation orientation = Orientation::orthogonal;
  /// Of the box round a cell.
  Vec2 size{1, 1};
  /// From one slot, and from one line, to the next.
  Vec2 step{1, 1};

 private:
  void set_outline(std::initializer_list<Vec2> points);

  /// Of slot 0, on even and on odd lines.
  std::array<double, 2> lefts_{};
  bool staggers_columns_ = false;
  bool staggers_even_ = false;
  std::uint8_t corners_ = 0;
  std::array<Vec2, 6> outline_{};
};

}  // namespace graze::core
