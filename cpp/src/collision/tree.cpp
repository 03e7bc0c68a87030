// Hot path: the broad phase.
#include "collision/tree.h"

namespace graze::core {

void Tree::build(const Outlines& shapes, const GroupTable* table) {
  const std::span<const Pair> order = order_.sort(shapes, table);
  auto count = static_cast<std::uint32_t>(order.size());
  leaf_count_ = (count + fan - 1) / fan;
  Node* const nodes = make_room(nodes_, leaf_count_ + (leaf_count_ / (fan - 1)) + max_levels);
  const Extent* extents = shapes.extents;
  const std::uint16_t* groups = shapes.groups;
  std::uint32_t made = 0;
  for (std::uint32_t below = 0; count > (made == 0 ? 0 : 1); count = (count + fan - 1) / fan) {
    const std::uint32_t level = made;
    for (std::uint32_t first = 0; first < count; first += fan) {
      Node& node = nodes[made++];
      Extent all = no_extent;
      std::uint32_t differences = 0;
      for (std::uint32_t child = 0; child < fan; ++child) {
        const std::uint32_t index = std::min(first + child, count - 1);
        const std::uint32_t key = level == 0 ? order[index].b : below + index;
        Extent extent = level == 0 ? extents[key] : std::bit_cast<Extent>(nodes[key].all);
        if (index != first + child) extent = no_extent;
        node.children[child] = key;
        node.groups[child] = level == 0 ? groups[key] : nodes[key].group;
        node.sides[child] = extent[0];
        node.sides[fan + child] = extent[1];
        node.sides[(2 * fan) + child] = extent[2];
        node.sides[(3 * fan) + child] = extent[3];
        all = lesser(all, extent);
        differences |= node.groups[child] ^ node.groups[0];
      }
      node.all = std::bit_cast<std::array<float, 4>>(all);
      node.group = differences == 0 ? node.groups[0] : mixed;
    }
    below = level;
  }
  node_count_ = made;
}

void Tree::start() {
  make_room(found_, batch + (fan * fan));
  *make_room(pending_, std::size_t{max_levels} * fan * fan) = {node_count_ - 1, node_count_ - 1};
  pending_count_ = node_count_ > 0 ? 1 : 0;
}

std::span<Pair> Tree::next_pairs(const GroupTable& table, Work& work) {
  const bool all_meet = table.all_meet();
  Pair* found = found_.data();
  Pair* pending = pending_.data() + pending_count_;
  while (pending != pending_.data() && found < found_.data() + batch && work.spend(24)) {
    const Pair nodes = *--pending;
    const Node& a = nodes_[nodes.a];
    const Node& b = nodes_[nodes.b];
    const bool leaves = nodes.a < leaf_count_;
    // One bit for each pair of children. Within one node each pair counts once, and a shape does not meet itself.
    std::uint64_t meeting = 0;
    for (std::uint32_t rest = a.reaching(b.all.data(), 1); rest != 0; rest &= rest - 1) {
      const std::uint32_t child = std::countr_zero(rest);
      meeting |= std::uint64_t{b.reaching(&a.sides[child], fan)} << (child * fan);
    }
    if (nodes.a == nodes.b) meeting &= leaves ? 0x0080c0e0f0f8fcfeU : 0x80c0e0f0f8fcfeffU;
    work.spend(2 * std::popcount(meeting));
    Pair* out = leaves ? found : pending;
    for (; meeting != 0; meeting &= meeting - 1) {
      const std::uint32_t bit = std::countr_zero(meeting);
      const std::uint16_t group_a = a.groups[bit / fan];
      const std::uint16_t group_b = b.groups[bit % fan];
      if (!all_meet && group_a != mixed && group_b != mixed && !table.meet(group_a, group_b)) continue;
      const std::uint32_t first = a.children[bit / fan];
      const std::uint32_t second = b.children[bit % fan];
      *out++ = {std::min(first, second), std::max(first, second)};
    }
    found = leaves ? out : found;
    pending = leaves ? pending : out;
  }
  pending_count_ = static_cast<std::uint32_t>(pending - pending_.data());
  return {found_.data(), found};
}

}  // namespace graze::core
