// Lists of blocks of 4 by 4 world pixels, which one shape after another thins out to the pixels that it covers.
#pragma once

#include <bit>
#include <cstdint>

namespace graze::core {

inline constexpr std::int32_t block_side = 4;
/// The most blocks a side that are listed at once. A row of them has a word's worth of pixels.
inline constexpr std::int32_t leaf_blocks = 64 / block_side;

/// Pixels or blocks, counted from a scan's origin. The right and bottom edges are outside.
struct Window {
  std::int32_t left;
  std::int32_t top;
  std::int32_t right;
  std::int32_t bottom;
};

/// Its place in a leaf, and a bit for each of its pixels that is left, row by row.
struct Block {
  std::uint32_t bits;

  static Block whole(std::int32_t column, std::int32_t row) {
    return {0xffff0000U | static_cast<std::uint32_t>((row << 8) | column)};
  }
  [[nodiscard]] std::uint8_t column() const { return static_cast<std::uint8_t>(bits); }
  [[nodiscard]] std::uint8_t row() const { return static_cast<std::uint8_t>(bits >> 8U); }
  [[nodiscard]] std::uint32_t pixels() const { return bits >> 16U; }
  [[nodiscard]] Block without(std::uint32_t gone) const { return {bits & ~(gone << 16U)}; }
};

/// A bit for each of up to 64 blocks in a row of memory.
using BlockSet = std::uint64_t;

/// Blocks for a shape to read.
struct Sifting {
  /// In blocks.
  const Window& leaf;
  Block* blocks;
  /// Whether to stop at the first that keeps a pixel.
  bool first_only;
};

/// Takes the pixels that `uncovered` gives out of each chosen block, and returns those that keep any. Neither a branch
/// nor an address depends on which do, so a processor reads several at once.
template <class Uncovered>
inline BlockSet sift_blocks(const Sifting& sifting, BlockSet chosen, Uncovered uncovered) {
  Block* const blocks = sifting.blocks;
  const BlockSet enough = sifting.first_only ? ~BlockSet{0} : 0;
  BlockSet kept = 0;
  for (; chosen != 0 && (kept & enough) == 0; chosen &= chosen - 1) {
    const int index = std::countr_zero(chosen);
    const Block left = blocks[index] = blocks[index].without(uncovered(blocks[index]));
    kept |= BlockSet{left.pixels() != 0} << index;
  }
  return kept;
}

}  // namespace graze::core
