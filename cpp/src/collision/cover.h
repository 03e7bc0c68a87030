// Which world pixels a placed shape of any kind covers, a block at a time.
// The answer for a pixel never depends on what the shape is being tested against.
#pragma once

#include <array>

#include "collision/pieces.h"
#include "collision/sampler.h"

namespace graze::core {

class Cover {
 public:
  /// The origin is the corner of a block. Unless `box` is whole, only that one of the shape's boxes counts.
  Cover(const Collider& collider, Doubles origin, std::uint16_t box)
      : collider_(collider), origin_(std::bit_cast<Vec2>(origin)), box_(box) {
    if (is_mask(collider)) mask_.place(collider.geometry->mask, collider.to_world, origin);
  }

  [[nodiscard]] const Collider& collider() const { return collider_; }
  [[nodiscard]] bool reads_whole_blocks() const { return mask_.reads_whole_blocks(); }
  [[nodiscard]] Fill fill(const Window& pixels, Work& work) const;

  /// Before the blocks of another leaf are sifted.
  void start_leaf() { known_bands_ = 0; }
  /// Takes the pixels that it does not cover out of the chosen blocks. Returns those that keep any.
  BlockSet sift(const Sifting& sifting, BlockSet chosen, Work& work) {
    return reads_whole_blocks() ? mask_.sift(sifting, chosen) : sift_slowly(sifting, chosen, work);
  }

 private:
  [[nodiscard]] std::uint32_t first_piece() const { return box_ == BoxPair::whole ? 0 : box_; }
  [[nodiscard]] std::uint32_t end_piece() const {
    return box_ == BoxPair::whole ? piece_count(*collider_.geometry) : box_ + 1U;
  }
  BlockSet sift_slowly(const Sifting& sifting, BlockSet chosen, Work& work);
  [[nodiscard]] std::uint32_t block_by_rule(std::int32_t column, std::int32_t row) const;
  std::uint32_t block_of_pieces(Block block, const Window& leaf, Work& work);
  [[nodiscard]] std::uint64_t row_bits(std::int32_t column, std::int32_t row, std::int32_t count, Work& work) const;

  const Collider& collider_;
  Vec2 origin_;
  std::uint16_t box_;
  MaskSampler mask_;
  // Other shapes are worked out a band of a leaf's rows at a time.
  std::uint32_t known_bands_ = 0;
  std::array<std::uint64_t, std::size_t{leaf_blocks} * block_side> rows_;
};

}  // namespace graze::core
