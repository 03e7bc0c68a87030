// The least costs of the ways from one node of a lattice, worked out no further than they are asked for. They are whole
// numbers, so no answer depends on what was asked before.
#pragma once

#include <optional>

#include "tiles/lattice.h"

namespace graze::core {

class Flood {
 public:
  static constexpr std::uint32_t no_way = 0xffffffffU;
  static constexpr std::uint32_t max_visits = 1U << 22U;

  /// It stays within the box. With an aim, it makes for that node, and is right about that one and about `nearest()`
  /// alone.
  void start(Lattice& lattice, LatticeNode source, const NodeBox& box, std::optional<LatticeNode> aim = {},
             std::uint32_t visits = max_visits);
  void stop() { lattice_ = nullptr; }
  [[nodiscard]] bool is_from(const Lattice& lattice, LatticeNode source) const {
    return lattice_ == &lattice && source_ == source;
  }

  std::uint32_t cost_to(LatticeNode node);
  /// Appends the places of the nodes from one whose cost is known back to the source.
  void trace_back(LatticeNode node, Outline& points);
  /// The cost of the way if nothing stood in it.
  [[nodiscard]] std::uint32_t least_cost(LatticeNode from, LatticeNode to) const;
  /// Whether it has used up its visits.
  [[nodiscard]] bool gave_up() const { return visits_left_ == 0; }
  /// To the aim, of the nodes that it has reached.
  [[nodiscard]] LatticeNode nearest() const { return nearest_; }
  /// Moves a node whose cost is known one step towards the source. It goes on by the same step if it can.
  bool step_back(LatticeNode& node, unsigned& step);
  /// In the unit of costs.
  [[nodiscard]] double cost_of_length(double pixels) const { return pixels * cost_of_pixel_; }

 private:
  using Page = NodePage<std::uint32_t>;
  /// More than twice the dearest step.
  static constexpr std::uint32_t ring_size = 64;

  std::uint32_t& cost_at(LatticeNode node);
  /// Never more than the cost to the aim.
  [[nodiscard]] std::uint32_t guess(LatticeNode node) const;
  void queue(LatticeNode node, std::uint32_t level);
  void visit(LatticeNode node);

  Lattice* lattice_ = nullptr;
  LatticeNode source_;
  NodeBox box_;
  std::optional<LatticeNode> aim_;
  std::array<std::uint32_t, node_steps.size()> step_costs_{};
  double cost_of_pixel_ = 1;

  Pages<Page> costs_;
  /// Pages with another are of an earlier start.
  std::uint32_t stamp_ = 0;
  /// The nodes to visit, by their costs and guesses, which are all from `level_` on.
  std::array<std::vector<LatticeNode>, ring_size> ring_;
  std::uint32_t level_ = 0;
  /// A bit for each list of the ring that has any.
  std::uint64_t occupied_ = 0;
  std::uint32_t visits_left_ = 0;
  LatticeNode nearest_;
  std::uint32_t nearest_guess_ = 0;
};

}  // namespace graze::core
