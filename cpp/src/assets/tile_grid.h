// The cells of a tile layer, in square chunks, so that a map may be huge and sparse.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <vector>

#include "base/archive.h"

namespace graze::core {

/// Tiled's global tile id, 0 for none, with flips in the top bits. The diagonal flip applies first.
using Cell = std::uint32_t;
inline constexpr Cell flip_horizontal = 0x80000000U;
inline constexpr Cell flip_vertical = 0x40000000U;
/// Among hexagons, a turn by 60 degrees, after the flips. The next bit is theirs alone.
inline constexpr Cell flip_diagonal = 0x20000000U;
inline constexpr Cell turn_120 = 0x10000000U;
inline constexpr Cell tile_id_bits = 0x0fffffffU;

/// Its columns and rows are the slots and lines of a GridLayout. A copy shares its chunks with the original until one
/// of them is changed.
class TileGrid {
 public:
  static constexpr std::int32_t chunk_shift = 4;
  static constexpr std::int32_t chunk_side = 1 << chunk_shift;
  /// Row by row.
  using Cells = std::array<Cell, std::size_t{chunk_side} * chunk_side>;

  struct Chunk {
    /// In chunks: its first cell is at column * chunk_side.
    std::int32_t column = 0;
    std::int32_t row = 0;
    std::shared_ptr<Cells> cells;
  };

  [[nodiscard]] Cell at(std::int32_t column, std::int32_t row) const;
  void set(std::int32_t column, std::int32_t row, Cell cell);

  /// A chunk's cells, to change many at once. It is made, or parted from its copies, if need be.
  Cells& edit_chunk(std::int32_t chunk_column, std::int32_t chunk_row);

  /// Sorted by row, then column.
  [[nodiscard]] const std::vector<Chunk>& chunks() const {
    if (!unsorted_.empty()) sort_in();
    return chunks_;
  }
  [[nodiscard]] std::size_t chunk_count() const { return chunks_.size(); }
  /// The index of the first chunk that is not before this place, in chunks.
  [[nodiscard]] std::size_t first_chunk_from(std::int32_t chunk_column, std::int32_t chunk_row) const;

  /// Writes or reads every chunk.
  void archive(Archive& archive);

 private:
  [[nodiscard]] std::size_t first_sorted_from(std::uint64_t place) const;
  /// Null if there is none.
  [[nodiscard]] Chunk* find(std::int32_t chunk_column, std::int32_t chunk_row) const;
  void sort_in() const;

  /// New ones that belong before others wait at the end until the order is needed, and then all move at once.
  mutable std::vector<Chunk> chunks_;
  /// The indices of those, by their places.
  mutable std::map<std::uint64_t, std::size_t> unsorted_;
};

}  // namespace graze::core
