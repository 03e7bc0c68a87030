// Many placed shapes: finds the pairs that overlap, and the shapes near a rectangle or a ray.
// It is filled anew whenever poses change, and keeps its memory.
#pragma once

#include <cstdint>
#include <vector>

#include "collision/groups.h"
#include "collision/narrow.h"
#include "collision/tree.h"

namespace graze::core {

inline constexpr std::size_t max_pairs = 2'000'000;

class Space {
 public:
  void clear();
  /// Makes room for keys below `count` at once, which takes less memory than growing to it.
  void reserve(std::size_t count);
  /// Keys are small, dense numbers, added in rising order. The geometry must outlive the next clear().
  void add(std::uint32_t key, const Collider& collider, std::uint16_t group) { *emplace(key, group) = collider; }
  /// The same, for a caller that makes the collider in place, which spares a copy.
  Collider* emplace(std::uint32_t key, std::uint16_t group) {
    if (key != count_ || key >= capacity_) skip_to(key);
    groups_[key] = group;
    count_ = key + 1;
    tree_is_current_ = false;
    return &colliders_[key];
  }
  /// Has the shape that was added last also meet whatever it passed while it moved by `travel`.
  void sweep_last(const Vec2& travel);

  /// Replaces `out` with every pair that overlaps, sorted. Past a limit it fails, and leaves `out` empty.
  Status find_pairs(const GroupTable& groups, std::vector<Pair>& out);

  /// As it was added; without geometry if it was not.
  [[nodiscard]] Collider collider(std::uint32_t key) const;
  /// Zero unless it is swept.
  [[nodiscard]] Vec2 travel(std::uint32_t key) const;
  /// The shapes of a pair as they were when they first overlapped.
  Status meeting(Pair pair, Collider& a, Collider& b) const;

  // Both append the keys, in rising order, of at least those shapes that reach the area or the segment.
  void near(const Bounds& area, std::vector<std::uint32_t>& out);
  void along(Vec2 from, Vec2 to, std::vector<std::uint32_t>& out);

 private:
  /// Flags.
  enum Trait : std::uint8_t {
    /// An upright box at rest, which fills its extent but for rounding.
    fills_extent = 1,
    swept = 2,
  };

  void skip_to(std::uint32_t key);
  void measure();
  void build_tree(const GroupTable* table);
  void search(const Bounds& area, const Vec2& from, const Vec2& direction, std::vector<std::uint32_t>& out);
  void confirm(std::span<Pair> candidates, std::vector<Pair>& out, Work& work) const;
  bool meet_swept(Pair pair, Work& work) const;
  /// Makes the extents of swept shapes hold their whole way.
  void stretch_swept();
  /// If they do meet, it moves the two shapes back to where they did.
  bool meet_on_the_way(Pair pair, Collider& a, Collider& b, Work& work) const;

  std::uint32_t count_ = 0;
  std::uint32_t capacity_ = 0;
  // By key, and valid below the count. The travels end at the last swept shape.
  std::vector<Collider> colliders_;
  std::vector<std::uint16_t> groups_;
  std::vector<Vec2> travels_;
  // The same, once the tree is built.
  std::vector<Extent> extents_;
  std::vector<std::uint8_t> traits_;

  Tree tree_;
  bool tree_is_current_ = false;
  PairSorter sorter_;
  std::vector<Pair> spare_pairs_;
};

}  // namespace graze::core
