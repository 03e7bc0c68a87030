// Long ways over a lattice, found from gate to gate of its square districts. The ways within each district are kept, so
// a search takes a few steps for hundreds of nodes. They follow from the walls alone, and not from what was asked
// before.
#pragma once

#include "tiles/flood.h"

namespace graze::core {

class Districts {
 public:
  Districts(Walls& walls, const Girth& girth) : lattice(walls, girth) {}

  /// For an area in which tiles have changed.
  void forget(const Bounds& area);
  /// Appends the points of a way that is nearly the shortest, from its end. It misses one that leaves a district only
  /// by a diagonal step.
  bool route(Flood& flood, LatticeNode from, LatticeNode to, Outline& points);

  Lattice lattice;

 private:
  /// Across a district, to one of its gates.
  struct Way {
    LatticeNode exit;
    unsigned step = 0;
    std::uint32_t cost = 0;
    /// Empty until it is first taken.
    Outline points{};
  };

  /// A node on a district's border, and the step that leads out.
  struct Gate {
    LatticeNode node;
    unsigned step = 0;
    std::optional<std::vector<Way>> ways{};
    // How the search with this stamp came in by it.
    std::uint32_t stamp = 0;
    std::uint32_t cost = 0;
    Gate* before = nullptr;
    Way* by = nullptr;
  };

  using District = std::optional<std::vector<Gate>>;

  std::vector<Gate>& gates_of(LatticeNode node);
  void add_gates(std::vector<Gate>& gates, LatticeNode first, unsigned step);
  std::vector<Way>& ways_from(Flood& flood, Gate& gate);
  /// The gate by which the best way enters the goal's district, `start` if it never leaves that, or null.
  Gate* search(Flood& flood, Gate& start, LatticeNode goal);
  /// From its end. Empty if there is none.
  Outline way_within(Flood& flood, LatticeNode from, LatticeNode to);

  Pages<District> districts_;
  std::uint32_t stamp_ = 0;
};

}  // namespace graze::core
