#include "tiles/walls.h"

#include "math/figures.h"
#include "tiles/solid_layer.h"

namespace graze::core {

Walls::Walls(const LevelState& level, const MapOutlines& outlines)
    : cell{1.0 * level.record->map->tile_width, 1.0 * level.record->map->tile_height},
      bounds(Bounds::of(level.record->map->bounds)),
      level_(&level),
      outlines_(outlines) {}

Walls::Range Walls::cells_of(const Bounds& area) const {
  return {cell_along(area.left, cell.x), cell_along(area.top, cell.y), cell_along(area.right, cell.x),
          cell_along(area.bottom, cell.y)};
}

Walls::Range Walls::pages_of(const Bounds& area) const {
  const Range cells = cells_of(area);
  return {cells.left >> shift, cells.top >> shift, cells.right >> shift, cells.bottom >> shift};
}

void Walls::forget(const Bounds& area) {
  // The edges of the cells beside it change too.
  const Range pages = pages_of(swept(area, -cell, cell));
  pages_.each(pages.left, pages.top, pages.right, pages.bottom, [](Page& page) { page = {}; });
}

void Walls::add_piece(Page& page, const Range& cells, Outline& piece) {
  Bounds box;
  for (const Vec2 point : piece) box.include(point);
  const Range reached = cells_of(box);
  const double area = twice_area(piece);
  const bool fills_cell = box == bounds_of(reached.left, reached.top) && std::fabs(area) == 2 * cell.x * cell.y;
  // An edge that ends on a cell's side does not reach that cell, unless it lies along it.
  const std::int32_t right = std::max(reached.left, -cell_along(-box.right, cell.x) - 1);
  const std::int32_t bottom = std::max(reached.top, -cell_along(-box.bottom, cell.y) - 1);
  bool is_kept = false;
  for (std::int32_t row = std::max(reached.top, cells.top); row <= std::min(bottom, cells.bottom); ++row) {
    for (std::int32_t column = std::max(reached.left, cells.left); column <= std::min(right, cells.right); ++column) {
      Cover& cover = page.covers[place_of(column, row)];
      cover = fills_cell || cover == Cover::whole ? Cover::whole : Cover::pieces;
      if (cover == Cover::whole) continue;
      page.by_cell.resize(cell_count);
      page.by_cell[place_of(column, row)].push_back(static_cast<std::uint32_t>(page.pieces.size()));
      is_kept = true;
    }
  }
  if (area < 0) std::reverse(piece.begin(), piece.end());
  if (is_kept) page.pieces.push_back(piece);
}

void Walls::build(Page& page, std::int32_t x, std::int32_t y) {
  page.is_built = true;
  const Range cells{x * side, y * side, (x * side) + side - 1, (y * side) + side - 1};
  Bounds area = bounds_of(cells.left, cells.top);
  area.include(bounds_of(cells.right, cells.bottom));
  Outline piece;
  const auto add = [&](std::span<const Vec2> points, const Transform& place) {
    piece.assign(points.begin(), points.end());
    for (Vec2& point : piece) point = place.apply(point);
    add_piece(page, cells, piece);
  };
  const auto add_tile = [&](const SolidTile& tile) {
    if (tile.pieces.empty() && tile.size.x * tile.size.y > 0)
      add(corners_of({0, 0, tile.size.x, tile.size.y}), tile.place);
    for (const Outline& points : tile.pieces) add(points, tile.place);
  };
  for (std::uint32_t layer = 0; layer < level_->layers.size(); ++layer) {
    SolidLayer(*level_, outlines_, layer, {}).each(swept(area, {-1, -1}, {1, 1}), false, [] { return true; }, add_tile);
  }
}

/// Those of a page's whole cells that run one way, each as long as it can be.
void Walls::add_edges(Page& page, GridCell first, GridCell along) {
  const GridCell out{along.row, -along.column};
  // From a cell's middle to the corner that its edge starts at.
  const Vec2 corner = Vec2{1.0 * (out.column - along.column), 1.0 * (out.row - along.row)} * cell * 0.5;
  const std::int32_t start = along.column + along.row > 0 ? 0 : side - 1;
  for (std::int32_t line = 0; line < side; ++line) {
    GridCell at{first.column + (along.row == 0 ? start : line), first.row + (along.row == 0 ? line : start)};
    bool goes_on = false;
    for (std::int32_t i = 0; i < side; ++i, at = {at.column + along.column, at.row + along.row}) {
      const bool is_edge =
          cover(at.column, at.row) == Cover::whole && cover(at.column + out.column, at.row + out.row) != Cover::whole;
      const Vec2 from = bounds_of(at.column, at.row).center() + corner;
      if (is_edge && !goes_on) page.edges.push_back({from, from});
      if (is_edge) page.edges.back().to = from + (Vec2{1.0 * along.column, 1.0 * along.row} * cell);
      goes_on = is_edge;
    }
  }
}

const std::vector<Edge>& Walls::edges_of(std::int32_t x, std::int32_t y) {
  Page& page = page_of(x * side, y * side);
  if (std::exchange(page.has_edges, true) || std::ranges::count(page.covers, Cover::none) == cell_count)
    return page.edges;
  for (const GridCell along : {GridCell{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) add_edges(page, {x * side, y * side}, along);
  for (const Outline& piece : page.pieces) {
    for (std::size_t i = 0; i < piece.size(); ++i) page.edges.push_back({piece[i], piece[(i + 1) % piece.size()]});
  }
  return page.edges;
}

}  // namespace graze::core
