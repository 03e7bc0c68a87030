// Hot path: smoothing a path, and each look of a chaser, tests straight ways.
#include "math/figures.h"
#include "tiles/walls.h"

namespace graze::core {

bool Walls::piece_blocks(std::int32_t column, std::int32_t row, const Girth& girth, Vec2 from, Vec2 to) {
  const Page& page = page_of(column, row);
  return std::ranges::any_of(page.by_cell[place_of(column, row)],
                             [&](std::uint32_t piece) { return sweep_meets(girth, from, to, page.pieces[piece]); });
}

bool Walls::blocks(const Girth& girth, Vec2 from, Vec2 to) {
  const Vec2 reach = girth.reach();
  const Vec2 way = to - from;
  const Bounds passed = swept(bounds_from(-reach, reach), from, to);
  const std::int32_t last_row = cell_along(passed.bottom, cell.y);
  for (std::int32_t row = cell_along(passed.top, cell.y); row <= last_row; ++row) {
    // Where it is across as it enters this row, and as it leaves.
    const auto across = [&](double y, double level) {
      return from.x + (way.x * (way.y == 0 ? level : std::clamp((y - from.y) / way.y, 0.0, 1.0)));
    };
    const double enters = across((row * cell.y) - reach.y, 0);
    const double leaves = across(((row + 1) * cell.y) + reach.y, 1);
    const std::int32_t last = cell_along(std::max(enters, leaves) + reach.x, cell.x);
    for (std::int32_t column = cell_along(std::min(enters, leaves) - reach.x, cell.x); column <= last; ++column) {
      const Cover found = cover(column, row);
      if (found == Cover::none) continue;
      if (found == Cover::whole ? sweep_meets(girth, from, to, corners_of(bounds_of(column, row)))
                                : piece_blocks(column, row, girth, from, to)) {
        return true;
      }
    }
  }
  return false;
}

}  // namespace graze::core
