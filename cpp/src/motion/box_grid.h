// Boxes of any size, found by area. Unlike a tree, it takes a box that has moved at no more cost than a new one.
#pragma once

#include <cstdint>
#include <vector>

#include "math/vector.h"

namespace graze::core {

class BoxGrid {
 public:
  /// For about this many boxes, and searches that are about `slack` wider than they are.
  void clear(std::size_t count, double slack);
  /// Returns what remove() takes.
  std::uint32_t add(std::uint32_t key, const Bounds& box);
  void remove(std::uint32_t node) { nodes_[node].box = {}; }
  /// Replaces `keys` with those of the boxes that overlap the area. Returns how much it had to look at.
  std::size_t find(const Bounds& area, std::vector<std::uint32_t>& keys) const;

 private:
  static constexpr std::uint32_t none = 0xffffffffU;

  struct Cell {
    std::int32_t column = 0;
    std::int32_t row = 0;
    std::uint32_t mesh = 0;
    friend bool operator==(const Cell&, const Cell&) = default;
  };
  /// A box is in one cell: that of its top left corner, in the finest mesh whose cells are as large as it is.
  struct Node {
    Bounds box;
    Cell cell;
    std::uint32_t key = 0;
    std::uint32_t next_in_bucket = none;
    std::uint32_t next_in_mesh = none;
  };
  struct Mesh {
    /// Cells to a pixel.
    Vec2 density;
    Vec2 largest_box{};
    std::uint32_t first = none;
    std::uint32_t count = 0;
  };

  std::uint32_t mesh_for(Vec2 size);
  [[nodiscard]] Cell cell_at(Vec2 point, std::uint32_t mesh) const;
  [[nodiscard]] std::size_t bucket_of(Cell cell) const;

  double slack_ = 1;
  std::vector<Node> nodes_;
  std::vector<Mesh> meshes_;
  std::vector<std::uint32_t> buckets_;
};

}  // namespace graze::core
