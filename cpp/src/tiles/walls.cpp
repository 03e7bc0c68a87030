#include "tiles/walls.h"

#include "math/figures.h"
#include "tiles/solid_layer.h"

namespace graze::core {

namespace {

Vec2 origin_of(const GridLayout& grid) { return grid.is_square() ? Vec2{} : grid.corner_of({}) + (grid.size * 0.5); }
Vec2 cell_of(const GridLayout& grid) { return grid.is_square() ? grid.step : grid.step * Vec2{1, 2}; }

}  // namespace

Walls::Walls(const LevelState& level, const MapOutlines& outlines)
    : origin(origin_of(level.record->map->layout)),
      cell(cell_of(level.record->map->layout)),
      bounds(swept(Bounds::of(level.record->map->bounds), -origin, -origin)),
      level_(&level),
      outlines_(outlines) {}

Transform Walls::from_diamond() const { return {cell * 0.5, cell * Vec2{-0.5, 0.5}, {0, -cell.y / 2}}; }

Vec2 Walls::clamped(Vec2 point) const {
  const TileMap& map = *level_->record->map;
  if (map.diamond_rows == 0) return min_of(max_of(point, top_left(bounds)), bottom_right(bounds));
  const Vec2 at = from_diamond().unapply(point);
  const Vec2 within = min_of(max_of(at, {}), {1.0 * map.diamond_columns, 1.0 * map.diamond_rows});
  return within == at ? point : from_diamond().apply(within);
}

bool Walls::holds(const Girth& girth, Vec2 place) const {
  const TileMap& map = *level_->record->map;
  if (map.diamond_rows == 0) return encloses(bounds, bounds_from(place - girth.reach(), place + girth.reach()));
  const Vec2 per_pixel{1 / cell.x, 1 / cell.y};
  const double margin = dot(girth.half, per_pixel) + (girth.radius * length(per_pixel));
  const Vec2 at = from_diamond().unapply(place);
  return std::min({at.x, at.y, map.diamond_columns - at.x, map.diamond_rows - at.y}) >= margin;
}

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
  // Whole cells have one outline together, so only a rectangle that is made of them can do without its own.
  const bool fills_cells = box == bounds_from(top_left(bounds_of(reached.left, reached.top)),
                                              top_left(bounds_of(reached.right, reached.bottom))) &&
                           box.has_area() && std::fabs(area) == 2 * (box.right - box.left) * (box.bottom - box.top);
  // An edge that ends on a cell's side does not reach that cell, unless it lies along it.
  const std::int32_t right = std::max(reached.left, -cell_along(-box.right, cell.x) - 1);
  const std::int32_t bottom = std::max(reached.top, -cell_along(-box.bottom, cell.y) - 1);
  bool is_kept = false;
  for (std::int32_t row = std::max(reached.top, cells.top); row <= std::min(bottom, cells.bottom); ++row) {
    for (std::int32_t column = std::max(reached.left, cells.left); column <= std::min(right, cells.right); ++column) {
      Cover& cover = page.covers[place_of(column, row)];
      cover = fills_cells || cover == Cover::whole ? Cover::whole : Cover::pieces;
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
    SolidLayer(*level_, outlines_, layer, -origin)
        .each(swept(area, {-1, -1}, {1, 1}), false, [] { return true; }, add_tile);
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
