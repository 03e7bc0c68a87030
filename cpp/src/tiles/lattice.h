// Where a body of one size can stand among a level's walls, and which steps it can take. Nodes are half a cell apart,
// so that there is one in the middle of a corridor of any width.
#pragma once

#include "tiles/walls.h"

namespace graze::core {

struct LatticeNode {
  std::int32_t x = 0;
  std::int32_t y = 0;
  friend bool operator==(const LatticeNode&, const LatticeNode&) = default;
};

/// To the eight neighbours. The opposite of each is four places on.
inline constexpr std::array<LatticeNode, 8> node_steps{
    {{1, 0}, {0, 1}, {1, 1}, {1, -1}, {-1, 0}, {0, -1}, {-1, -1}, {-1, 1}}};

constexpr LatticeNode neighbour(LatticeNode node, unsigned step) {
  return {node.x + node_steps[step].x, node.y + node_steps[step].y};
}

/// With both corners.
struct NodeBox {
  LatticeNode low;
  LatticeNode high;

  static NodeBox around(LatticeNode node, std::int32_t reach) {
    return {{node.x - reach, node.y - reach}, {node.x + reach, node.y + reach}};
  }
  [[nodiscard]] bool holds(LatticeNode node) const {
    return node.x >= low.x && node.x <= high.x && node.y >= low.y && node.y <= high.y;
  }
};

/// A value for each of a square of nodes.
template <class Value>
struct NodePage {
  static constexpr std::int32_t shift = 5;
  static constexpr std::int32_t side = 1 << shift;

  Value& at(LatticeNode node) { return values[((node.y & (side - 1)) << shift) + (node.x & (side - 1))]; }

  std::array<Value, std::size_t{side} * side> values{};
  /// For its owner.
  std::uint32_t stamp = 0;
};

class Lattice {
 public:
  Lattice(Walls& of, const Girth& size) : walls(of), girth(size), spacing(of.cell * 0.5) {}

  /// For an area in which tiles have changed. Returns the nodes whose links may have changed too.
  NodeBox forget(const Bounds& area);

  /// A bit for each step that can be taken. The map's edge counts as a wall.
  unsigned links(LatticeNode node) { return facts(node) & 0xffU; }
  bool fits(LatticeNode node) { return (facts(node) & fitting) != 0; }

  [[nodiscard]] Vec2 place_of(LatticeNode node) const { return {node.x * spacing.x, node.y * spacing.y}; }
  /// The nearest that is neither right of the point nor below it.
  [[nodiscard]] LatticeNode node_before(Vec2 point) const {
    return {cell_along(point.x, spacing.x), cell_along(point.y, spacing.y)};
  }

  Walls& walls;
  const Girth girth;
  const Vec2 spacing;

 private:
  using Page = NodePage<std::uint16_t>;
  static constexpr std::uint16_t fitting = 0x100;
  static constexpr std::uint16_t known = 0x200;

  std::uint16_t facts(LatticeNode node) {
    std::uint16_t& found = pages_.at(node.x >> Page::shift, node.y >> Page::shift).at(node);
    if (found == 0) [[unlikely]] {
      found = work_out(node);
    }
    return found;
  }
  std::uint16_t work_out(LatticeNode node);
  std::uint16_t among_walls(LatticeNode node);
  std::uint16_t try_steps(LatticeNode node);
  Walls::Cover cover(std::int32_t column, std::int32_t row);

  Pages<Page> pages_;
  /// The cells round the node that is being worked out, but for the open ones.
  std::vector<GridCell> near_;
  /// Among whole cells, the facts follow from which of them are solid, and few patterns occur.
  std::array<std::pair<std::uint64_t, std::uint16_t>, 1021> by_pattern_{};
};

}  // namespace graze::core
