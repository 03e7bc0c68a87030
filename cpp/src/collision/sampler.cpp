// Hot path: two of these are set up for every pair of masks that come close.
#include "collision/sampler.h"

namespace graze::core {
namespace {

/// Rounds down, so that a sample stays in its texel.
[[gnu::always_inline]] inline Longs to_fixed(Doubles texels) {
  // In two parts, each made an integer by adding a number so large that it leaves no bits for a fraction.
  constexpr double large = 0x1.8p52;
  const Doubles whole = rounded_down(texels);
  const Doubles fraction = rounded_down(lesser((texels - whole) * 0x1p40, Doubles{0x1p40 - 1, 0x1p40 - 1}));
  return ((std::bit_cast<Longs>(whole + large) & 0xffffff) << 40) |
         (std::bit_cast<Longs>(fraction + large) & 0xffffffffff);
}

}  // namespace

[[gnu::always_inline]] inline void MaskSampler::Axis::spread() {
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

[[gnu::noinline]] void MaskSampler::place(const Mask& mask, const Transform& to_world, Vec2 origin) {
  const Mask::Grid& grid = mask.grid();
  const double inverse = 1 / to_world.determinant();
  const Doubles across = Doubles{to_world.y_axis.y, -to_world.x_axis.y} * inverse;
  const Doubles down = Doubles{-to_world.y_axis.x, to_world.x_axis.x} * inverse;
  // Everything is measured from a pixel of the mask's own, so that the origin has no say in the rounding.
  const Doubles anchor = rounded_down(lanes(to_world.offset));
  const Doubles inside = (anchor - lanes(to_world.offset)) + 0.5;
  const Longs anchor_at = to_fixed((across * inside[0]) + (down * inside[1]));
  const Longs fixed_across = to_fixed(across);
  const Longs fixed_down = to_fixed(down);
  // A sample exactly on a texel's edge, as at a scale of 3, must not be rounded into the texel before.
  const Longs fractions = (fixed_across | fixed_down) & 0xffffffffff;
  const std::uint64_t lift = (fractions[0] | fractions[1]) != 0 ? 1U << 20U : 0;
  const auto columns = static_cast<std::uint64_t>(static_cast<std::int64_t>(origin.x - anchor[0]));
  const auto rows = static_cast<std::uint64_t>(static_cast<std::int64_t>(origin.y - anchor[1]));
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

[[gnu::noinline]] std::uint32_t MaskSampler::block(std::int32_t column, std::int32_t row) const {
  if (whole_blocks_) return byte_bits(clear_pixels(column, row)) ^ 0xffffU;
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
