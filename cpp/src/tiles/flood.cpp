// Hot path: a search may visit every node of a level.
#include "tiles/flood.h"

#include <bit>

namespace graze::core {
namespace {

/// Of the longer of the two straight steps. A diagonal of 17 is then right to a thousandth.
constexpr double straight_cost = 12;
constexpr std::size_t max_kept_pages = 1200;

}  // namespace

inline std::uint32_t& Flood::cost_at(Node node) {
  Page& page = costs_.at(node.x >> Page::shift, node.y >> Page::shift);
  if (page.stamp != stamp_) [[unlikely]] {
    page.stamp = stamp_;
    page.values.fill(no_way);
  }
  return page.at(node);
}

inline std::uint32_t Flood::guess(Node node) const {
  if (!aim_) return 0;
  const auto across = static_cast<std::uint32_t>(std::abs(node.x - aim_->x));
  const auto down = static_cast<std::uint32_t>(std::abs(node.y - aim_->y));
  const std::uint32_t both = std::min(across, down);
  return ((across - both) * step_costs_[0]) + ((down - both) * step_costs_[1]) + (both * step_costs_[2]);
}

void Flood::start(Lattice& lattice, Node source, std::int32_t reach, std::optional<Node> aim) {
  lattice_ = &lattice;
  source_ = nearest_ = source;
  reach_ = reach;
  aim_ = aim;
  cost_of_pixel_ = straight_cost / std::max(lattice.spacing.x, lattice.spacing.y);
  for (std::size_t step = 0; step < node_steps.size(); ++step) {
    step_costs_[step] =
        static_cast<std::uint32_t>(std::max(1.0, cost_of_length(length(lattice.place_of(node_steps[step]))) + 0.5));
  }
  if (costs_.size() > max_kept_pages) costs_ = {};
  ++stamp_;
  for (std::vector<Node>& nodes : ring_) nodes.clear();
  cost_at(source) = visits_ = 0;
  level_ = nearest_guess_ = guess(source);
  ring_[level_ % ring_size].push_back(source);
  waiting_ = 1;
}

inline void Flood::visit(Node node) {
  std::uint32_t* const own = &cost_at(node);
  const std::uint32_t cost = *own;
  const std::uint32_t left = guess(node);
  // It has been reached more cheaply since it was put in the ring.
  if (cost + left != level_ || std::max(std::abs(node.x - source_.x), std::abs(node.y - source_.y)) >= reach_) return;
  ++visits_;
  if (left < nearest_guess_) {
    nearest_ = node;
    nearest_guess_ = left;
  }
  constexpr std::int32_t last = Page::side - 1;
  const bool is_inner = ((node.x + 1) & last) > 1 && ((node.y + 1) & last) > 1;
  for (unsigned links = lattice_->links(node); links != 0; links &= links - 1) {
    const auto step = static_cast<unsigned>(std::countr_zero(links));
    const Node next = neighbour(node, step);
    std::uint32_t& known = is_inner ? own[(node_steps[step].y * Page::side) + node_steps[step].x] : cost_at(next);
    if (cost + step_costs_[step] >= known) continue;
    known = cost + step_costs_[step];
    ring_[(known + guess(next)) % ring_size].push_back(next);
    ++waiting_;
  }
}

std::uint32_t Flood::cost_to(Node node) {
  if (std::max(std::abs(node.x - source_.x), std::abs(node.y - source_.y)) > reach_) return no_way;
  const std::uint32_t& cost = cost_at(node);
  while (cost > level_ && waiting_ > 0 && !gave_up()) {
    std::vector<Node>& due = ring_[level_ % ring_size];
    if (due.empty()) {
      ++level_;
      continue;
    }
    const Node next = due.back();
    due.pop_back();
    --waiting_;
    visit(next);
  }
  return cost;
}

bool Flood::step_back(Node& node, unsigned& step) {
  const std::uint32_t cost = cost_at(node);
  for (unsigned tried = 0; cost != 0 && tried < node_steps.size(); ++tried, step = (step + 1) % node_steps.size()) {
    const Node before = neighbour(node, step);
    const bool is_cheaper = cost >= step_costs_[step] && cost_at(before) == cost - step_costs_[step];
    if (!is_cheaper || (lattice_->links(before) >> (step ^ 4U) & 1U) == 0) continue;
    node = before;
    return true;
  }
  return false;
}

}  // namespace graze::core
