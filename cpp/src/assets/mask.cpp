// Hot path: bits() and fill() serve the narrow phase, and refresh() runs many times a step on carved terrain.
#include "assets/mask.h"

#include <bit>

namespace graze::core {
namespace {

constexpr std::uint64_t ones = ~std::uint64_t{0};

/// The texel that holds a coordinate, counted from `start` and kept within -1 to `size`.
std::int32_t texel(double coordinate, std::int32_t start, std::int32_t size) {
  const double index = std::floor(coordinate) - start;
  return index >= size ? size : index >= 0 ? static_cast<std::int32_t>(index) : -1;
}

}  // namespace

[[gnu::cold]] Mask::Mask(const Frame& frame, std::uint8_t threshold) {
  grid_ = threshold == 0 ? Grid{0, 0, frame.full_width, frame.full_height}
                         : Grid{frame.trim_x, frame.trim_y, frame.width, frame.height};
  grid_.stride = (grid_.width + 63) / 64;
  grid_.words = std::vector<std::uint64_t>(static_cast<std::size_t>(grid_.stride) * grid_.height);
  extents_ = std::vector<Extent>(grid_.height);
  refresh(frame, threshold, {-1e9, -1e9, 1e9, 1e9});
}

bool Mask::at(std::int32_t x, std::int32_t y) const { return (bits(x, y) & 1U) != 0; }

std::uint64_t Mask::bits(std::int32_t x, std::int32_t y) const {
  const std::int64_t column = std::int64_t{x} - grid_.left;
  const std::int64_t row = std::int64_t{y} - grid_.top;
  if (row < 0 || row >= grid_.height || column <= -64 || column >= grid_.width) return 0;
  const std::uint64_t* words = grid_.words.data() + (row * grid_.stride);
  const std::int64_t index = column >> 6;
  const std::int64_t shift = column & 63;
  const std::uint64_t low = index >= 0 ? words[index] : 0;
  const std::uint64_t high = index + 1 < grid_.stride ? words[index + 1] : 0;
  return (low >> shift) | (high << 1U << (63 - shift));
}

Fill Mask::fill(const Bounds& area, std::int64_t& reads) const {
  std::int32_t left = texel(area.left, grid_.left, grid_.width);
  std::int32_t right = texel(area.right, grid_.left, grid_.width);
  std::int32_t top = texel(area.top, grid_.top, grid_.height);
  std::int32_t bottom = texel(area.bottom, grid_.top, grid_.height);
  bool any_clear = left < 0 || top < 0 || right >= grid_.width || bottom >= grid_.height;
  bool any_set = false;
  left = std::max(left, 0);
  top = std::max(top, 0);
  right = std::min(right, grid_.width - 1);
  bottom = std::min(bottom, grid_.height - 1);
  if (left > right) return Fill::none;
  for (std::int32_t row = top; row <= bottom; ++row) {
    const std::uint64_t* words = grid_.words.data() + (row * grid_.stride);
    std::uint64_t wanted = ones << (left & 63);
    for (std::int32_t index = left >> 6; index <= right >> 6; ++index, wanted = ones) {
      if (index == right >> 6) wanted &= ones >> (63 - (right & 63));
      any_set |= (words[index] & wanted) != 0;
      any_clear |= (~words[index] & wanted) != 0;
    }
    reads += (right >> 6) - (left >> 6) + 1;
    if (any_set && any_clear) return Fill::some;
  }
  return any_set ? Fill::all : Fill::none;
}

[[gnu::cold]] void Mask::refresh(const Frame& frame, std::uint8_t threshold, const Bounds& changed) {
  const std::int32_t left = std::max(texel(changed.left, grid_.left, grid_.width), 0);
  const std::int32_t right = std::min(texel(changed.right, grid_.left, grid_.width) + 1, grid_.width);
  const std::int32_t top = std::max(texel(changed.top, grid_.top, grid_.height), 0);
  const std::int32_t bottom = std::min(texel(changed.bottom, grid_.top, grid_.height) + 1, grid_.height);
  bool outline_moved = false;
  for (std::int32_t row = top; row < bottom; ++row) {
    std::uint64_t* words = grid_.words.data() + (row * grid_.stride);
    for (std::int32_t column = left; column < right; ++column) {
      const std::uint64_t bit = std::uint64_t{1} << (column & 63);
      const bool set = threshold == 0 || frame.pixel(column, row)[3] >= threshold;
      words[column >> 6] = (words[column >> 6] & ~bit) | (set ? bit : 0);
    }
    const Extent now = extent(row);
    outline_moved |= now != extents_[row];
    extents_[row] = now;
  }
  if (outline_moved) enclose();
}

[[gnu::cold]] Mask::Extent Mask::extent(std::int32_t row) const {
  const std::uint64_t* words = grid_.words.data() + (row * grid_.stride);
  std::int32_t first = 0;
  std::int32_t end = grid_.stride;
  while (first < end && words[first] == 0) ++first;
  if (first == end) return {};
  while (words[end - 1] == 0) --end;
  return {(first * 64) + std::countr_zero(words[first]), (end * 64) - std::countl_zero(words[end - 1])};
}

[[gnu::cold]] void Mask::enclose() {
  Extent columns{grid_.width, 0};
  Extent rows{grid_.height, 0};
  for (std::int32_t row = 0; row < grid_.height; ++row) {
    if (extents_[row].end == 0) continue;
    columns = {std::min(columns.begin, extents_[row].begin), std::max(columns.end, extents_[row].end)};
    rows = {std::min(rows.begin, row), row + 1};
  }
  // In half texels, so that the centre is a whole number.
  std::int64_t farthest = 0;
  for (std::int32_t row = rows.begin; row < rows.end; ++row) {
    if (extents_[row].end == 0) continue;
    const std::int32_t middle = columns.begin + columns.end;
    const std::int64_t across = std::max(middle - (2 * extents_[row].begin), (2 * extents_[row].end) - middle);
    const std::int64_t down = std::abs((2 * row) + 1 - rows.begin - rows.end) + 1;
    farthest = std::max(farthest, (across * across) + (down * down));
  }
  const double left = grid_.left;
  const double top = grid_.top;
  const Bounds tight{left + columns.begin, top + rows.begin, left + columns.end, top + rows.end};
  bounds_ = rows.end == 0 ? Bounds{} : tight;
  center_ = tight.center();
  radius_ = std::sqrt(static_cast<double>(farthest)) / 2;
}

}  // namespace graze::core
