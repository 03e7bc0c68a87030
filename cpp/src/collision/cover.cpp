// Hot path: called for every block where a mask meets another kind of shape.
#include "collision/cover.h"

namespace graze::core {

Fill Cover::fill(const Window& pixels, Work& work) const {
  const Bounds centers{pixels.left + 0.5, pixels.top + 0.5, pixels.right - 0.5, pixels.bottom - 0.5};
  const Bounds area = taken_back(to_world_, moved(centers, origin_));
  work.spend(60);
  if (geometry_.kind == GeometryKind::mask) return geometry_.mask.fill(area, work.done);
  Fill most = Fill::none;
  for (std::uint32_t piece = first_piece(); piece < end_piece(); ++piece) {
    work.spend(8 + (8 * static_cast<std::int64_t>(geometry_.points.size())));
    most = std::max(most, piece_fill(geometry_, piece, area));
  }
  return most;
}

[[gnu::cold, gnu::noinline]] std::uint32_t Cover::block_by_rule(std::int32_t column, std::int32_t row,
                                                                Work& work) const {
  work.done += 500;
  std::uint32_t pixels = 0;
  for (std::int32_t pixel = 0; pixel < block_side * block_side; ++pixel) {
    const std::int32_t y = (row * block_side) + (pixel / block_side);
    const Vec2 center{(column * block_side) + (pixel % block_side) + 0.5, y + 0.5};
    if (contains({&geometry_, to_world_}, origin_ + center)) pixels |= 1U << pixel;
  }
  return pixels;
}

[[gnu::noinline]] std::uint32_t Cover::block(std::int32_t column, std::int32_t row, const Window& blocks, Work& work) {
  work.done += mask_.reads_whole_blocks() || !is_mask() ? 2 : 16;
  if (mask_.is_sliver()) return block_by_rule(column, row, work);
  if (is_mask()) return mask_.block(column, row);
  const bool known = band_row_ == row && band_left_ == blocks.left;
  band_row_ = row;
  band_left_ = blocks.left;
  std::uint32_t pixels = 0;
  for (std::int32_t line = 0; line < block_side; ++line) {
    const std::int32_t width = (blocks.right - blocks.left) * block_side;
    if (!known) band_[line] = row_bits(blocks.left * block_side, (row * block_side) + line, width, work);
    pixels |= static_cast<std::uint32_t>((band_[line] >> ((column - blocks.left) * block_side)) & 15U)
              << (line * block_side);
  }
  return pixels;
}

/// Of `count` pixels from (column, row) rightwards.
[[gnu::noinline]] std::uint64_t Cover::row_bits(std::int32_t column, std::int32_t row, std::int32_t count,
                                                Work& work) const {
  const auto local = [&](std::int32_t index) {
    return to_world_.unapply(origin_ + Vec2{column + index + 0.5, row + 0.5});
  };
  const auto cost = 8 + static_cast<std::int64_t>(geometry_.points.size());
  std::uint64_t bits = 0;
  for (std::uint32_t piece = first_piece(); piece < end_piece(); ++piece) {
    work.spend(3 * cost);
    const Stretch stretch = stretch_in(geometry_, piece, local(0), to_world_.unturn({1, 0}));
    const double enter = std::max(std::ceil(stretch.enter - 0.01), 0.0);
    const double leave = std::min(std::floor(stretch.leave + 0.01), count - 1.0);
    if (!(enter <= leave)) continue;
    // The rule itself decides about the pixels at both ends.
    auto first = static_cast<std::int32_t>(enter);
    auto last = static_cast<std::int32_t>(leave);
    for (; first <= last && !holds(geometry_, piece, local(first)); ++first) work.spend(cost);
    for (; first < last && !holds(geometry_, piece, local(last)); --last) work.spend(cost);
    if (first <= last) bits |= (~std::uint64_t{0} >> (63 - (last - first))) << first;
  }
  return bits;
}

}  // namespace graze::core
