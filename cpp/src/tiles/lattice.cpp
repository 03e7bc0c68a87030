#include "tiles/lattice.h"

#include "base/checksum.h"
#include "math/figures.h"

namespace graze::core {

NodeBox Lattice::forget(const Bounds& area) {
  const Vec2 margin = girth.reach() + (walls.cell * 2);
  const LatticeNode first = node_before(top_left(area) - margin);
  const LatticeNode last = node_before(bottom_right(area) + margin);
  pages_.each(first.x >> Page::shift, first.y >> Page::shift, last.x >> Page::shift, last.y >> Page::shift,
              [](Page& page) { page = {}; });
  return {first, last};
}

Walls::Cover Lattice::cover(std::int32_t column, std::int32_t row) {
  const bool is_outside = walls.has_square_edge() && !walls.bounds.overlaps(walls.bounds_of(column, row));
  return is_outside ? Walls::Cover::whole : walls.cover(column, row);
}

std::uint16_t Lattice::try_steps(LatticeNode node) {
  const Vec2 place = place_of(node);
  const auto is_clear = [&](Vec2 way) {
    return std::ranges::none_of(near_, [&](GridCell at) {
      if (cover(at.column, at.row) == Walls::Cover::pieces)
        return walls.piece_blocks(at.column, at.row, girth, place, place + way);
      // From the node, so that a pattern gives the same bits wherever it is met first.
      return sweep_meets(girth, {}, way, corners_of(swept(walls.bounds_of(at.column, at.row), -place, -place)));
    });
  };
  if (!is_clear({})) return known;
  unsigned found = known | fitting;
  for (unsigned step = 0; step < node_steps.size(); ++step)
    found |= is_clear(place_of(node_steps[step])) ? 1U << step : 0;
  return static_cast<std::uint16_t>(found);
}

std::uint16_t Lattice::work_out(LatticeNode node) {
  if (walls.has_square_edge()) return among_walls(node);
  if (!walls.holds(girth, place_of(node))) return known;
  unsigned found = among_walls(node);
  for (unsigned step = 0; step < node_steps.size(); ++step) {
    if (!walls.holds(girth, place_of(neighbour(node, step)))) found &= ~(1U << step);
  }
  return static_cast<std::uint16_t>(found);
}

std::uint16_t Lattice::among_walls(LatticeNode node) {
  const Vec2 reach = girth.reach() + spacing;
  const LatticeNode across{cell_along(reach.x, spacing.x), cell_along(reach.y, spacing.y)};
  constexpr std::uint64_t too_long = std::uint64_t{1} << 63U;
  std::uint64_t pattern = 4U + ((node.x & 1U) * 2) + (node.y & 1U);
  near_.clear();
  for (std::int32_t row = (node.y - across.y - 1) >> 1; row <= (node.y + across.y) >> 1; ++row) {
    for (std::int32_t column = (node.x - across.x - 1) >> 1; column <= (node.x + across.x) >> 1; ++column) {
      const Walls::Cover found = cover(column, row);
      if (found != Walls::Cover::none) near_.push_back({column, row});
      pattern = pattern >= too_long || found == Walls::Cover::pieces
                    ? too_long
                    : (pattern * 2) + (found == Walls::Cover::whole ? 1 : 0);
    }
  }
  if (pattern >= too_long) return try_steps(node);
  auto& [known_pattern, found] = by_pattern_[mix(0, pattern) % by_pattern_.size()];
  if (std::exchange(known_pattern, pattern) != pattern) found = try_steps(node);
  return found;
}

}  // namespace graze::core
