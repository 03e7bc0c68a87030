// Hot path: smoothing a path, and each look of a chaser, tests straight ways.
#include "math/figures.h"
#include "tiles/walls.h"

namespace graze::core {
namespace {

/// sweep_meets(), for one way and many upright boxes of one size.
class BoxSweep {
 public:
  BoxSweep(const Girth& girth, Vec2 from, Vec2 to, Vec2 size)
      : girth_(girth), middle_((from + to) * 0.5), arm_((to - from) * 0.5), half_(size * 0.5) {}

  [[nodiscard]] bool meets(Vec2 center) const {
    const Vec2 apart = center - middle_;
    if (parts(apart, perpendicular(arm_)) || parts(apart, {1, 0}) || parts(apart, {0, 1})) return false;
    // What is left for a circle is to pass by a corner at either end.
    const auto to_box = [&](Vec2 end) { return min_of(max_of(end, apart - half_), apart + half_) - end; };
    return girth_.radius == 0 || !(parts(apart, to_box(arm_)) || parts(apart, to_box(-arm_)));
  }

 private:
  [[nodiscard]] bool parts(Vec2 apart, Vec2 axis) const {
    const double gap = std::fabs(dot(apart, axis)) - std::fabs(dot(arm_, axis)) -
                       dot(half_ + girth_.half, {std::fabs(axis.x), std::fabs(axis.y)});
    return gap > 0 && gap * gap >= girth_.radius * girth_.radius * dot(axis, axis);
  }

  Girth girth_;
  Vec2 middle_;
  Vec2 arm_;
  Vec2 half_;
};

}  // namespace

[[gnu::noinline]] bool Walls::piece_blocks(std::int32_t column, std::int32_t row, const Girth& girth, Vec2 from,
                                           Vec2 to) {
  const Page& page = page_of(column, row);
  return std::ranges::any_of(page.by_cell[place_of(column, row)],
                             [&](std::uint32_t piece) { return sweep_meets(girth, from, to, page.pieces[piece]); });
}

[[gnu::flatten]] bool Walls::blocks(const Girth& girth, Vec2 from, Vec2 to) {
  const Vec2 reach = girth.reach();
  const Vec2 way = to - from;
  const Bounds passed = swept(bounds_from(-reach, reach), from, to);
  const BoxSweep sweep(girth, from, to, cell);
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
      if (found == Cover::whole ? sweep.meets(Vec2{column + 0.5, row + 0.5} * cell)
                                : piece_blocks(column, row, girth, from, to)) {
        return true;
      }
    }
  }
  return false;
}

void Walls::pull_tight(const Girth& girth, Outline& points) {
  std::size_t kept = 0;
  for (std::size_t at = 0; at + 1 < points.size();) {
    const Vec2 from = points[at];
    std::size_t seen = at + 1;
    while (seen + 1 < points.size() && cross(points[seen] - from, points[seen + 1] - from) == 0) ++seen;
    // Doubling, then halving, so that a long straight way is not tested again for each of its points.
    std::size_t stride = 1;
    const auto sees = [&] { return seen + stride < points.size() && !blocks(girth, from, points[seen + stride]); };
    for (; sees(); stride *= 2) seen += stride;
    while ((stride /= 2) > 0) seen += sees() ? stride : 0;
    points[++kept] = points[at = seen];
  }
  points.resize(kept + 1);
}

}  // namespace graze::core
