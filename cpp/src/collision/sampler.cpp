// Hot path: two of these are set up for every pair of masks that come close.
#include "collision/sampler.h"

#include <cstring>

namespace graze::core {
namespace {

using Words = std::uint64_t __attribute__((vector_size(16)));

/// Rounds down, so that a sample stays in its texel.
inline Words to_fixed(Doubles texels) {
  // In two parts, each made an integer by adding a number so large that it leaves no bits for a fraction.
  constexpr double large = 0x1.8p52;
  const Doubles whole = rounded_down(texels);
  const Doubles fraction = rounded_down(lesser((texels - whole) * 0x1p40, Doubles{0x1p40 - 1, 0x1p40 - 1}));
  const auto integers = [](Doubles numbers) { return std::bit_cast<Words>(numbers + large); };
  return (integers(whole) << 40U) + integers(fraction) - integers(Doubles{});
}

/// Eight rows of a strip of the mask, and those of the strip to its right, as rows of sixteen texels.
inline Shorts rows_at(const std::uint8_t* strip, const std::uint8_t* next_strip) {
  const auto load = [](const std::uint8_t* bytes) {
    std::int64_t eight = 0;
    std::memcpy(&eight, bytes, sizeof eight);
    return std::bit_cast<Chars>(Longs{eight, 0});
  };
  return std::bit_cast<Shorts>(
      __builtin_shufflevector(load(strip), load(next_strip), 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23));
}

}  // namespace

void MaskSampler::Axis::spread() {
  // Here with 24 bits of fraction.
  const auto right = static_cast<std::int32_t>(across >> 16U);
  const auto below = static_cast<std::int32_t>(down >> 16U);
  const std::int32_t least = (block_side - 1) * (std::min(right, 0) + std::min(below, 0));
  start += static_cast<std::uint64_t>(least) << 16U;
  const Integers first = least - (Integers{0, 1, 2, 3} * right);
  const Integers second = first - below;
  const Integers third = second - below;
  const Integers fourth = third - below;
  wholes = -narrowed(narrowed(first >> 24, second >> 24), narrowed(third >> 24, fourth >> 24));
  const auto fraction = [](Integers row) { return ((row >> 8) & 0xffff) - 0x8000; };
  upper_fractions = narrowed(fraction(first), fraction(second));
  lower_fractions = narrowed(fraction(third), fraction(fourth));
}

void MaskSampler::place(const Mask& mask, const Transform& to_world, Doubles origin) {
  const Mask::Grid& grid = mask.grid();
  const double inverse = 1 / to_world.determinant();
  const Doubles across = Doubles{to_world.y_axis.y, -to_world.x_axis.y} * inverse;
  const Doubles down = Doubles{-to_world.y_axis.x, to_world.x_axis.x} * inverse;
  // Everything is measured from a pixel of the mask's own, so that the origin has no say in the rounding.
  const Doubles anchor = rounded_down(lanes(to_world.offset));
  const Doubles inside = (anchor - lanes(to_world.offset)) + 0.5;
  const Words anchor_at = to_fixed((across * inside[0]) + (down * inside[1]));
  const Words fixed_across = to_fixed(across);
  const Words fixed_down = to_fixed(down);
  // A sample exactly on a texel's edge, as at a scale of 3, must not be rounded into the texel before.
  const Words fractions = (fixed_across | fixed_down) & 0xffffffffff;
  const std::uint64_t lift = (fractions[0] | fractions[1]) != 0 ? 1U << 20U : 0;
  const auto columns = static_cast<std::uint64_t>(static_cast<std::int64_t>(origin[0] - anchor[0]));
  const auto rows = static_cast<std::uint64_t>(static_cast<std::int64_t>(origin[1] - anchor[1]));
  const auto set = [&](Axis& axis, int lane, std::int32_t first, std::int32_t size) {
    axis.across = fixed_across[lane];
    axis.down = fixed_down[lane];
    axis.start = anchor_at[lane] + lift + (axis.across * columns) + (axis.down * rows) +
                 (static_cast<std::uint64_t>(Mask::Grid::padding - first) << fraction_bits);
    axis.end = size + Mask::Grid::padding;
  };
  set(x_, 0, grid.left, grid.width);
  set(y_, 1, grid.top, grid.height);
  bytes_ = grid.bytes.data();
  stride_ = grid.stride;
  const Doubles span = (magnitude(across) + magnitude(down)) * (block_side - 1);
  const Doubles size =
      (magnitude(lanes(to_world.x_axis)) * grid.width) + (magnitude(lanes(to_world.y_axis)) * grid.height);
  const double widest = std::max(span[0], span[1]);
  sliver_ = widest * (size[0] + size[1] + block_side) > 0x1p23;
  whole_blocks_ = widest < 6.99 && !sliver_;
  if (!whole_blocks_) return;
  x_.spread();
  y_.spread();
}

BlockSet MaskSampler::sift(const Sifting& sifting, BlockSet chosen) const {
  Axis x = x_;
  Axis y = y_;
  x.start = x.at(sifting.leaf.left, sifting.leaf.top);
  y.start = y.at(sifting.leaf.left, sifting.leaf.top);
  const std::uint8_t* bytes = bytes_;
  const std::uint32_t stride = stride_;
  return sift_blocks(sifting, chosen, [&](Block block) {
    const std::uint64_t across = x.at(block.column(), block.row());
    const std::uint64_t down = y.at(block.column(), block.row());
    const std::uint32_t left = x.texel(across);
    const std::uint8_t* strip = bytes + (((left / 8) * stride) + y.texel(down));
    // The eight texels from `left` on end up in the even bytes.
    const auto rows = std::bit_cast<Chars>(rows_at(strip, strip + stride) >> static_cast<std::int16_t>(left % 8));
    // Bytes are slow to shift, and none of these is large enough to spill into its neighbour.
    const auto even_bytes = std::bit_cast<Chars>(std::bit_cast<Shorts>(y.texels(down)) << 1);
    constexpr Chars bits{1, 2, 4, 8, 16, 32, 64, -128};
    return byte_bits((look_up(rows, even_bytes) & look_up(bits, x.texels(across))) == 0);
  });
}

std::uint32_t MaskSampler::block(std::int32_t column, std::int32_t row) const {
  std::uint32_t pixels = 0;
  std::uint64_t row_x = x_.at(column, row);
  std::uint64_t row_y = y_.at(column, row);
  for (std::int32_t pixel = 0; pixel < block_side * block_side; row_x += x_.down, row_y += y_.down) {
    std::uint64_t x = row_x;
    std::uint64_t y = row_y;
    for (const std::int32_t end = pixel + block_side; pixel < end; ++pixel, x += x_.across, y += y_.across) {
      const std::uint32_t left = x_.texel(x);
      pixels |= ((bytes_[((left / 8) * stride_) + y_.texel(y)] >> (left % 8)) & 1U) << pixel;
    }
  }
  return pixels;
}

}  // namespace graze::core
