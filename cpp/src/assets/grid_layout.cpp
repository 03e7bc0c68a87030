#include "assets/grid_layout.h"

namespace graze::core {

void GridLayout::set_outline(std::initializer_list<Vec2> points) {
  // A hexagon with two sides of no length is a diamond.
  Vec2 last = *(points.end() - 1);
  for (const Vec2 point : points) {
    if (point != last) outline_[corners_++] = point;
    last = point;
  }
}

GridLayout GridLayout::squares(std::int32_t width, std::int32_t height) {
  GridLayout grid;
  grid.step = grid.size = {1.0 * width, 1.0 * height};
  grid.set_outline({{0, 0}, {grid.size.x, 0}, grid.size, {0, grid.size.y}});
  return grid;
}

GridLayout GridLayout::diamonds(std::int32_t width, std::int32_t height, std::int32_t rows) {
  const Vec2 half{width / 2.0, height / 2.0};
  GridLayout grid;
  grid.orientation = Orientation::isometric;
  grid.size = half * 2;
  grid.step = {grid.size.x, half.y};
  grid.lefts_ = {(rows - 1) * half.x, rows * half.x};
  grid.set_outline({{half.x, 0}, {grid.size.x, half.y}, {half.x, grid.size.y}, {0, half.y}});
  return grid;
}

GridLayout GridLayout::staggered(Orientation orientation, std::int32_t width, std::int32_t height, Stagger stagger) {
  const Vec2 side = stagger.of_columns ? Vec2{1.0 * stagger.side, 0} : Vec2{0, 1.0 * stagger.side};
  // As in Tiled, an odd size loses a pixel.
  const Vec2 slope{std::floor((width - side.x) / 2), std::floor((height - side.y) / 2)};
  const Vec2 pitch = slope + side;
  GridLayout grid;
  grid.orientation = orientation;
  grid.staggers_columns_ = stagger.of_columns;
  grid.staggers_even_ = stagger.of_even;
  grid.size = pitch + slope;
  grid.step = {2 * pitch.x, pitch.y};
  grid.lefts_[stagger.of_even ? 0 : 1] = pitch.x;
  const auto [right, bottom] = grid.size;
  if (stagger.of_columns) {
    grid.set_outline(
        {{slope.x, 0}, {pitch.x, 0}, {right, slope.y}, {pitch.x, bottom}, {slope.x, bottom}, {0, slope.y}});
  } else {
    grid.set_outline({{slope.x, 0}, {right, slope.y}, {right, pitch.y}, {slope.x, bottom}, {0, pitch.y}, {0, slope.y}});
  }
  return grid;
}

GridPlace GridLayout::place_of(GridCell cell) const {
  const auto [column, row] = cell;
  if (orientation == Orientation::isometric) return {(column - row) >> 1, column + row};
  if (staggers_columns_) return {column >> 1, (2 * row) + ((column & 1) ^ (staggers_even_ ? 1 : 0))};
  return {column, row};
}

GridCell GridLayout::cell_of(GridPlace place) const {
  const auto [slot, line] = place;
  if (orientation == Orientation::isometric) return {((line + 1) >> 1) + slot, (line >> 1) - slot};
  if (staggers_columns_) return {(2 * slot) + ((line & 1) ^ (staggers_even_ ? 1 : 0)), line >> 1};
  return {slot, line};
}

GridPlace GridLayout::place_at(Vec2 point) const {
  const auto on_line = [&](std::int32_t line) {
    return GridPlace{cell_along(point.x - left_of_line(line), step.x), line};
  };
  const GridPlace place = on_line(cell_along(point.y, step.y));
  if (is_square()) return place;
  // What this line's cell leaves out of its box belongs to the line above.
  const Vec2 inside = point - corner_of(place);
  Vec2 last = outline().back();
  for (const Vec2 corner : outline()) {
    if (cross(corner - last, inside - last) < 0) return on_line(place.line - 1);
    last = corner;
  }
  return place;
}

Bounds GridLayout::bounds_of(GridCell first, GridCell last) const {
  Bounds bounds;
  // Of two neighbours, either may be the one that is moved out.
  for (const int column :
       {first.column, std::min(first.column + 1, last.column), std::max(last.column - 1, first.column), last.column}) {
    for (const int row : {first.row, std::min(first.row + 1, last.row), std::max(last.row - 1, first.row), last.row}) {
      const Vec2 corner = corner_of(place_of({column, row}));
      bounds.include(corner);
      bounds.include(corner + size);
    }
  }
  return bounds;
}

void GridLayout::archive(Archive& archive) {
  archive.choice(orientation, Orientation::hexagonal);
  archive.fields(size, step, lefts_[0], lefts_[1], staggers_columns_, staggers_even_, corners_);
  for (Vec2& point : outline_) archive.field(point);
}

}  // namespace graze::core
