// Hot path: called for every block where a mask meets another kind of shape.
#include "collision/cover.h"

namespace graze::core {

[[gnu::cold, gnu::noinline]] Fill Cover::fill(const Window& pixels, Work& work) const {
  const auto& [geometry, to_world] = collider_;
  const Bounds centers{pixels.left + 0.5, pixels.top + 0.5, pixels.right - 0.5, pixels.bottom - 0.5};
  const Bounds area = taken_back(to_world, moved(centers, origin_));
  work.spend(60);
  if (is_mask(collider_)) return geometry->mask.fill(area, work.done);
  Fill most = Fill::none;
  for (std::uint32_t piece = first_piece(); piece < end_piece(); ++piece) {
    work.spend(8 + (8 * static_cast<std::int64_t>(geometry->points.size())));
    most = std::max(most, piece_fill(*geometry, piece, area));
  }
  return most;
}

BlockSet Cover::sift_slowly(const Sifting& sifting, BlockSet chosen, Work& work) {
  return sift_blocks(sifting, chosen, [&](Block block) {
    if (!is_mask(collider_)) return ~block_of_pieces(block, sifting.leaf, work);
    const std::int32_t column = sifting.leaf.left + block.column();
    const std::int32_t row = sifting.leaf.top + block.row();
    work.done += mask_.is_sliver() ? 500 : 16;
    return ~(mask_.is_sliver() ? block_by_rule(column, row) : mask_.block(column, row));
  });
}

[[gnu::cold, gnu::noinline]] std::uint32_t Cover::block_by_rule(std::int32_t column, std::int32_t row) const {
  std::uint32_t pixels = 0;
  for (std::int32_t pixel = 0; pixel < block_side * block_side; ++pixel) {
    const std::int32_t y = (row * block_side) + (pixel / block_side);
    const Vec2 center{(column * block_side) + (pixel % block_side) + 0.5, y + 0.5};
    if (contains(collider_, origin_ + center)) pixels |= 1U << pixel;
  }
  return pixels;
}

std::uint32_t Cover::block_of_pieces(Block block, const Window& leaf, Work& work) {
  const bool known = ((known_bands_ >> block.row()) & 1U) != 0;
  known_bands_ |= 1U << block.row();
  work.done += 2;
  std::uint32_t pixels = 0;
  for (std::int32_t line = 0; line < block_side; ++line) {
    const std::int32_t row = (block.row() * block_side) + line;
    if (!known) {
      rows_[row] =
          row_bits(leaf.left * block_side, (leaf.top * block_side) + row, (leaf.right - leaf.left) * block_side, work);
    }
    pixels |= static_cast<std::uint32_t>((rows_[row] >> (block.column() * block_side)) & 15U) << (line * block_side);
  }
  return pixels;
}

/// Of `count` pixels from (column, row) rightwards.
std::uint64_t Cover::row_bits(std::int32_t column, std::int32_t row, std::int32_t count, Work& work) const {
  const Geometry& geometry = *collider_.geometry;
  const Transform& to_world = collider_.to_world;
  const auto local = [&](std::int32_t index) {
    return to_world.unapply(origin_ + Vec2{column + index + 0.5, row + 0.5});
  };
  const auto cost = 8 + static_cast<std::int64_t>(geometry.points.size());
  std::uint64_t bits = 0;
  for (std::uint32_t piece = first_piece(); piece < end_piece(); ++piece) {
    work.spend(3 * cost);
    const LineStretch stretch = stretch_in(geometry, piece, local(0), to_world.unturn({1, 0}));
    const double enter = std::max(std::ceil(stretch.enter - 0.01), 0.0);
    const double leave = std::min(std::floor(stretch.leave + 0.01), count - 1.0);
    if (!(enter <= leave)) continue;
    // The rule itself decides about the pixels at both ends.
    auto first = static_cast<std::int32_t>(enter);
    auto last = static_cast<std::int32_t>(leave);
    for (; first <= last && !holds(geometry, piece, local(first)); ++first) work.spend(cost);
    for (; first < last && !holds(geometry, piece, local(last)); --last) work.spend(cost);
    if (first <= last) bits |= (~std::uint64_t{0} >> (63 - (last - first))) << first;
  }
  return bits;
}

}  // namespace graze::core
