// Finding the shapes near a rectangle or a segment.
#include "collision/space.h"

namespace graze::core {
namespace {

/// Whether the line through `from` passes the bounds, give or take rounding.
bool on_line(const Bounds& bounds, const Vec2& from, const Vec2& direction) {
  const Vec2 middle = bounds.center() - from;
  const double slack = 1e-12 * (std::fabs(middle.x) + std::fabs(middle.y));
  const double reach = (std::fabs(direction.y) * (bounds.right - bounds.left + slack)) +
                       (std::fabs(direction.x) * (bounds.bottom - bounds.top + slack));
  return !(2 * std::fabs(cross(direction, middle)) > reach);
}

/// Shell's sort: a tenth of std::sort's code, and as quick on the short lists that are usual here.
void sort_keys(std::uint32_t* keys, std::size_t count) {
  for (std::size_t gap = count; gap > 1;) {
    gap = gap < 12 ? 1 : (gap * 3 / 8) | 1U;
    for (std::size_t next = gap; next < count; ++next) {
      for (std::size_t at = next; at >= gap && keys[at - gap] > keys[at]; at -= gap) {
        std::swap(keys[at - gap], keys[at]);
      }
    }
  }
}

}  // namespace

void Tree::search(Extent area, const Vec2& from, const Vec2& direction, std::vector<std::uint32_t>& out) const {
  const auto sides = std::bit_cast<std::array<float, 4>>(area);
  const bool is_line = direction != Vec2{};
  std::array<std::uint32_t, std::size_t{max_levels} * fan> pending;
  std::uint32_t count = 0;
  if (node_count_ > 0) pending[count++] = node_count_ - 1;
  while (count > 0) {
    const std::uint32_t index = pending[--count];
    const Node& node = nodes_[index];
    for (std::uint32_t rest = node.reaching(sides.data(), 1); rest != 0; rest &= rest - 1) {
      const std::uint32_t child = std::countr_zero(rest);
      const auto side = [&](std::uint32_t which) { return node.sides[(which * fan) + child]; };
      if (is_line && !on_line({side(0), side(1), -side(2), -side(3)}, from, direction)) continue;
      if (index < leaf_count_) {
        out.push_back(node.children[child]);
      } else {
        pending[count++] = node.children[child];
      }
    }
  }
}

void Space::search(const Bounds& area, const Vec2& from, const Vec2& direction, std::vector<std::uint32_t>& out) {
  if (!tree_is_current_) build_tree(nullptr);
  if (!(area.left <= area.right && area.top <= area.bottom)) return;
  const std::size_t before = out.size();
  tree_.search(extent_of(area), from, direction, out);
  sort_keys(out.data() + before, out.size() - before);
}

void Space::near(const Bounds& area, std::vector<std::uint32_t>& out) {
  const Vec2 none;
  search(area, none, none, out);
}

void Space::along(Vec2 from, Vec2 to, std::vector<std::uint32_t>& out) {
  Bounds area;
  area.include(from);
  area.include(to);
  search(area, from, to - from, out);
}

}  // namespace graze::core
