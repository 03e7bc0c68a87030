// Hot path: a search may visit every node of a level.
#include "tiles/flood.h"

#include <bit>

namespace graze::core {
namespace {

/// Of the longer of the two straight steps. A diagonal of 17 is then right to a thousandth.
constexpr double straight_cost = 12;
constexpr std::size_t max_kept_pages = 1200;

}  // namespace

inline std::uint32_t& Flood::cost_at(LatticeNode node) {
  Page& page = costs_.at(node.x >> Page::shift, node.y >> Page::shift);
  if (page.stamp != stamp_) [[unlikely]] {
    page.stamp = stamp_;
    page.values.fill(no_way);
  }
  return page.at(node);
}

std::uint32_t Flood::least_cost(LatticeNode from, LatticeNode to) const {
  const auto across = static_cast<std::uint32_t>(std::abs(from.x - to.x));
  const auto down = static_cast<std::uint32_t>(std::abs(from.y - to.y));
  const std::uint32_t both = std::min(across, down);
  return ((across - both) * step_costs_[0]) + ((down - both) * step_costs_[1]) + (both * step_costs_[2]);
}

inline std::uint32_t Flood::guess(LatticeNode node) const { return aim_ ? least_cost(node, *aim_) : 0; }

inline void Flood::queue(LatticeNode node, std::uint32_t level) {
  ring_[level % ring_size].push_back(node);
  occupied_ |= std::uint64_t{1} << (level % ring_size);
}

void Flood::start(Lattice& lattice, LatticeNode source, const NodeBox& box, std::optional<LatticeNode> aim,
                  std::uint32_t visits) {
  lattice_ = &lattice;
  source_ = nearest_ = source;
  box_ = box;
  visits_left_ = visits;
  aim_ = aim;
  cost_of_pixel_ = straight_cost / std::max(lattice.spacing.x, lattice.spacing.y);
  for (std::size_t step = 0; step < node_steps.size(); ++step) {
    step_costs_[step] =
        static_cast<std::uint32_t>(std::max(1.0, cost_of_length(length(lattice.place_of(node_steps[step]))) + 0.5));
  }
  if (costs_.size() > max_kept_pages) costs_ = {};
  ++stamp_;
  for (std::vector<LatticeNode>& nodes : ring_) nodes.clear();
  cost_at(source) = 0;
  level_ = nearest_guess_ = guess(source);
  occupied_ = 0;
  queue(source, level_);
}

inline void Flood::visit(LatticeNode node) {
  std::uint32_t* const own = &cost_at(node);
  const std::uint32_t cost = *own;
  const std::uint32_t left = guess(node);
  // It has been reached more cheaply since it was put in the ring.
  if (cost + left != level_ || !box_.holds(node)) return;
  --visits_left_;
  if (left < nearest_guess_) {
    nearest_ = node;
    nearest_guess_ = left;
  }
  constexpr std::int32_t last = Page::side - 1;
  const bool is_inner = ((node.x + 1) & last) > 1 && ((node.y + 1) & last) > 1;
  for (unsigned links = lattice_->links(node); links != 0; links &= links - 1) {
    const auto step = static_cast<unsigned>(std::countr_zero(links));
    const LatticeNode next = neighbour(node, step);
    std::uint32_t& known = is_inner ? own[(node_steps[step].y * Page::side) + node_steps[step].x] : cost_at(next);
    if (cost + step_costs_[step] >= known) continue;
    known = cost + step_costs_[step];
    queue(next, known + guess(next));
  }
}

[[gnu::flatten]] std::uint32_t Flood::cost_to(LatticeNode node) {
  if (!box_.holds(node)) return no_way;
  const std::uint32_t& cost = cost_at(node);
  while (cost > level_ && occupied_ != 0 && !gave_up()) {
    level_ += std::countr_zero(std::rotr(occupied_, static_cast<int>(level_ % ring_size)));
    std::vector<LatticeNode>& due = ring_[level_ % ring_size];
    const LatticeNode next = due.back();
    due.pop_back();
    occupied_ ^= static_cast<std::uint64_t>(due.empty()) << (level_ % ring_size);
    visit(next);
  }
  return cost;
}

[[gnu::flatten]] bool Flood::step_back(LatticeNode& node, unsigned& step) {
  const std::uint32_t cost = cost_at(node);
  // Rounding can leave a step open one way and not the other, so those that are open from here are only tried first.
  for (const unsigned steps : {lattice_->links(node), 0xffU}) {
    for (unsigned tried = 0; cost != 0 && tried < node_steps.size(); ++tried, step = (step + 1) % node_steps.size()) {
      if ((steps >> step & 1U) == 0 || cost < step_costs_[step]) continue;
      const LatticeNode before = neighbour(node, step);
      if (cost_at(before) != cost - step_costs_[step] || (lattice_->links(before) >> (step ^ 4U) & 1U) == 0) continue;
      node = before;
      return true;
    }
  }
  return false;
}

void Flood::trace_back(LatticeNode node, Outline& points) {
  unsigned step = 0;
  do {
    points.push_back(lattice_->place_of(node));
  } while (step_back(node, step));
}

}  // namespace graze::core
