// Many placed shapes: finds the pairs that overlap, and the shapes near a rectangle or a ray.
// It is filled anew whenever poses change, and keeps its memory.
#pragma once

#include <cstdint>
#include <vector>

#include "collision/narrow.h"

namespace graze::core {

/// Which groups of shapes can meet.
class GroupTable {
 public:
  static constexpr std::size_t max_groups = 4096;

  /// A new group meets none, not even itself, until it is allowed to.
  std::uint16_t add();
  /// Both ways.
  void allow(std::uint16_t a, std::uint16_t b);
  [[nodiscard]] bool meet(std::uint16_t a, std::uint16_t b) const;
  [[nodiscard]] std::size_t size() const;
};

/// Keys of shapes, with a < b.
struct Pair {
  std::uint32_t a = 0;
  std::uint32_t b = 0;
  friend auto operator<=>(const Pair&, const Pair&) = default;
};

class Space {
 public:
  void clear();
  /// Keys are small, dense numbers, added in rising order. The geometry must outlive the next clear().
  void add(std::uint32_t key, const Collider& collider, std::uint16_t group);
  /// The same, for a shape that also meets whatever it passed while it moved by `travel`.
  void add_swept(std::uint32_t key, const Collider& collider, std::uint16_t group, Vec2 travel);

  /// Replaces `out` with every pair that overlaps, sorted. Past a limit it fails, and leaves `out` empty.
  Status find_pairs(const GroupTable& groups, std::vector<Pair>& out);

  /// As it was added; without geometry if it was not.
  [[nodiscard]] Collider collider(std::uint32_t key) const;
  /// Zero unless it was added as swept.
  [[nodiscard]] Vec2 travel(std::uint32_t key) const;

  // Both append the keys, in rising order, of at least those shapes that reach the area or the segment.
  void near(const Bounds& area, std::vector<std::uint32_t>& out);
  void along(Vec2 from, Vec2 to, std::vector<std::uint32_t>& out);
};

}  // namespace graze::core
