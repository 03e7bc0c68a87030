// Reads a placed mask in blocks of 4 by 4 world pixels. Unless the mask is drawn at less than about 0.6 of its size,
// a block's samples fall within 8 by 8 texels, which fit in one vector: a byte shuffle then looks up all sixteen.
#pragma once

#include <cstring>

#include "collision/geometry.h"
#include "collision/lanes.h"

namespace graze::core {

inline constexpr std::int32_t block_side = 4;

class MaskSampler {
 public:
  /// Blocks are counted from the origin.
  void place(const Mask& mask, const Transform& to_world, Vec2 origin);

  /// A bit for each pixel that the mask covers, row by row.
  [[nodiscard]] std::uint32_t block(std::int32_t column, std::int32_t row) const;

  /// Squashed so thin that its fixed point could wrap round within its bounds: then it cannot be read here at all.
  [[nodiscard]] bool is_sliver() const { return sliver_; }
  [[nodiscard]] bool reads_whole_blocks() const { return whole_blocks_; }
  /// If reads_whole_blocks(): a true lane for each pixel that the mask does not cover.
  [[nodiscard, gnu::always_inline]] Chars clear_pixels(std::int32_t column, std::int32_t row) const {
    const std::uint64_t x = x_.at(column, row);
    const std::uint64_t y = y_.at(column, row);
    const std::uint32_t left = x_.texel(x);
    const std::uint8_t* first = bytes_ + ((left / 8) * stride_) + y_.texel(y);
    const Longs strips{load(first), load(first + stride_)};
    const Chars columns = x_.texels(x) + static_cast<signed char>(left % 8);
    constexpr Chars bits{1, 2, 4, 8, 16, 32, 64, -128, 1, 2, 4, 8, 16, 32, 64, -128};
    return (look_up(std::bit_cast<Chars>(strips), y_.texels(y) + (columns & 8)) & look_up(bits, columns)) == 0;
  }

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

    [[nodiscard, gnu::always_inline]] std::uint64_t at(std::int32_t column, std::int32_t row) const {
      return start + (down * block_side * static_cast<std::uint64_t>(row)) +
             (across * block_side * static_cast<std::uint64_t>(column));
    }
    [[nodiscard, gnu::always_inline]] std::uint32_t texel(std::uint64_t place) const {
      return std::min(static_cast<std::uint32_t>(place >> fraction_bits), end);
    }
    /// Of each pixel, counted from texel(place).
    [[nodiscard, gnu::always_inline]] Chars texels(std::uint64_t place) const {
      const auto fraction = static_cast<std::int16_t>((place >> (fraction_bits - 16)) ^ 0x8000U);
      return wholes + narrowed(upper_fractions > fraction, lower_fractions > fraction);
    }
  };

  [[gnu::always_inline]] static std::int64_t load(const std::uint8_t* bytes) {
    std::int64_t eight = 0;
    std::memcpy(&eight, bytes, sizeof eight);
    return eight;
  }

  Axis x_;
  Axis y_;
  const std::uint8_t* bytes_ = nullptr;
  std::uint32_t stride_ = 0;
  bool sliver_ = false;
  bool whole_blocks_ = false;
};

}  // namespace graze::core
