// Each kind of grid against Tiled's own arithmetic.
#include "assets/grid_layout.h"

#include <catch2/catch_test_macros.hpp>

#include "math/random.h"

using namespace graze;
using namespace graze::core;

namespace {

struct Described {
  Orientation orientation;
  int width;
  int height;
  Stagger stagger;

  [[nodiscard]] GridLayout layout() const {
    if (orientation == Orientation::orthogonal) return GridLayout::squares(width, height);
    if (orientation == Orientation::isometric) return GridLayout::diamonds(width, height, 7);
    return GridLayout::staggered(orientation, width, height, stagger);
  }

  [[nodiscard]] Vec2 corner(int x, int y) const {
    if (orientation == Orientation::orthogonal) return {1.0 * x * width, 1.0 * y * height};
    if (orientation == Orientation::isometric) return {(x - y + 6) * width / 2.0, (x + y) * height / 2.0};
    const int across = stagger.of_columns ? ((width - stagger.side) / 2) + stagger.side : width / 2;
    const int down = stagger.of_columns ? height / 2 : ((height - stagger.side) / 2) + stagger.side;
    const int moved = ((stagger.of_columns ? x : y) & 1) == (stagger.of_even ? 0 : 1) ? 1 : 0;
    return stagger.of_columns ? Vec2{1.0 * x * across, ((2.0 * y) + moved) * down}
                              : Vec2{((2.0 * x) + moved) * across, 1.0 * y * down};
  }
};

}  // namespace

TEST_CASE("cells lie where Tiled puts them, and each point is in the cell that is picked for it") {
  Random random = Random::seeded(1);
  const auto within = [&](int from, int to) { return from + static_cast<int>(random.below(to - from + 1)); };
  for (int round = 0; round < 300; ++round) {
    const auto orientation = static_cast<Orientation>(round % 4);
    const Described grid{
        orientation,
        within(8, 40),
        within(8, 40),
        {within(0, 1) == 1, within(0, 1) == 1, orientation == Orientation::hexagonal ? within(0, 8) : 0}};
    const GridLayout layout = grid.layout();
    const GridCell cell{within(-50, 50), within(-50, 50)};
    CAPTURE(round, cell.column, cell.row);
    CHECK(layout.cell_of(layout.place_of(cell)) == cell);
    CHECK(layout.corner_of(layout.place_of(cell)) == grid.corner(cell.column, cell.row));
    const Vec2 point{within(-9999, 9999) / 37.0, within(-9999, 9999) / 37.0};
    const Vec2 inside = point - layout.corner_of(layout.place_at(point));
    Vec2 last = layout.outline().back();
    for (const Vec2 corner : layout.outline()) {
      CHECK(cross(corner - last, inside - last) >= -1e-9);
      last = corner;
    }
  }
}
