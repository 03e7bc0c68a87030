// The order of drawing. It is kept from frame to frame, since little of it changes.
#pragma once

#include <span>
#include <vector>

#include "sprites/slot.h"

namespace graze::core {
class SpriteStore;
struct World;
}  // namespace graze::core

namespace graze::core::render {

struct Rank {
  double z = 0;
  /// Settles ties. Its low bits say what is ranked.
  std::uint64_t tie = 0;

  [[nodiscard]] bool before(const Rank& other) const { return z == other.z ? tie < other.tie : z < other.z; }
};

/// Takes linear time if the ranks are nearly in order, and allocates nothing once `scratch` has grown.
void sort_ranks(std::span<Rank> ranks, std::vector<Rank>& scratch);

class SpriteOrder {
 public:
  /// Every living sprite, by z and then by id.
  std::span<const Rank> update(const World& world, std::vector<Rank>& scratch);
  static Slot slot_of(const Rank& rank) { return static_cast<Slot>(rank.tie & ((1U << slot_bits) - 1)); }

 private:
  static constexpr unsigned slot_bits = 20;
  static Rank rank_of(const SpriteRecord& sprite);

  std::vector<Rank> ranks_;
  /// Sprites with lower ids are in `ranks_`.
  std::uint64_t next_id_ = 0;
  std::uint32_t order_revision_ = 0;
  std::uint32_t restore_revision_ = 0;
};

/// Sprites of equal z, by y. Most of them move in every step, so it is worked out anew for each frame.
class YOrder {
 public:
  std::span<const Rank> sort(const SpriteStore& sprites, std::span<const Rank> by_z, std::vector<Rank>& scratch);
  /// Of one of the ranks that sort() gave.
  [[nodiscard]] double y_of(const Rank& rank) const { return ys_[static_cast<std::size_t>(&rank - ranks_.data())]; }

 private:
  void sort_run(const SpriteStore& sprites, std::span<const Rank> run, std::size_t start, std::vector<Rank>& scratch);

  std::vector<Rank> ranks_;
  std::vector<double> ys_;
  std::vector<std::uint32_t> buckets_;
};

}  // namespace graze::core::render
