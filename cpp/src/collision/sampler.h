// Reads a placed mask in blocks of 4 by 4 world pixels. Unless the mask is drawn at less than about 0.6 of its size,
// a block's samples fall within 8 by 8 texels, which fit in one vector: a byte shuffle then looks up all sixteen.
#pragma once

#include "collision/blocks.h"
#include "collision/geometry.h"
#include "math/lanes.h"

namespace graze::core {

class MaskSampler {
 public:
  /// Blocks are counted from the origin.
  void place(const Mask& mask, const Transform& to_world, Doubles origin);

  /// Squashed so thin that its fixed point could wrap round within its bounds: then it cannot be read here at all.
  [[nodiscard]] bool is_sliver() const { return sliver_; }
  /// A bit for each pixel that the mask covers, row by row, read one at a time.
  [[nodiscard]] std::uint32_t block(std::int32_t column, std::int32_t row) const;

  [[nodiscard]] bool reads_whole_blocks() const { return whole_blocks_; }
  /// As Cover::sift(), if reads_whole_blocks().
  [[nodiscard]] BlockSet sift(const Sifting& sifting, BlockSet chosen) const;

 private:
  static constexpr unsigned fraction_bits = 40;

  /// One coordinate in the mask's padded grid, in fixed point. Sums wrap round.
  struct Axis {
    /// For the block at the origin, and from one pixel to the next.
    std::uint64_t start;
    std::uint64_t across;
    std::uint64_t down;
    /// All is clear from this texel on.
    std::uint32_t end;
    /// How far each pixel's sample lies past the block's least: whole texels, less a fraction whose top bit is flipped.
    Chars wholes;
    Shorts upper_fractions;
    Shorts lower_fractions;

    void spread();

    [[nodiscard]] std::uint64_t at(std::uint32_t column, std::uint32_t row) const {
      return start + (down * block_side * row) + (across * block_side * column);
    }
    [[nodiscard]] std::uint32_t texel(std::uint64_t place) const {
      return std::min(static_cast<std::uint32_t>(place >> fraction_bits), end);
    }
    /// Of each pixel, counted from texel(place).
    [[nodiscard]] Chars texels(std::uint64_t place) const {
      const auto fraction = static_cast<std::int16_t>((place >> (fraction_bits - 16)) ^ 0x8000U);
      return wholes + narrowed(upper_fractions > fraction, lower_fractions > fraction);
    }
  };

  Axis x_;
  Axis y_;
  const std::uint8_t* bytes_;
  std::uint32_t stride_;
  bool sliver_ = false;
  bool whole_blocks_ = false;
};

}  // namespace graze::core
