// Hot path: solids and drawing look cells up on every step.
#include "assets/tile_grid.h"

#include <algorithm>

namespace graze::core {
namespace {

std::size_t index_in_chunk(std::int32_t column, std::int32_t row) {
  constexpr std::int32_t last = TileGrid::chunk_side - 1;
  return static_cast<std::size_t>(((row & last) * TileGrid::chunk_side) + (column & last));
}

}  // namespace

std::size_t TileGrid::first_chunk_from(std::int32_t chunk_column, std::int32_t chunk_row) const {
  const auto found = std::partition_point(chunks_.begin(), chunks_.end(), [&](const Chunk& chunk) {
    return chunk.row < chunk_row || (chunk.row == chunk_row && chunk.column < chunk_column);
  });
  return static_cast<std::size_t>(found - chunks_.begin());
}

bool TileGrid::holds(std::size_t index, std::int32_t column, std::int32_t row) const {
  return index < chunks_.size() && chunks_[index].column == column >> chunk_shift &&
         chunks_[index].row == row >> chunk_shift;
}

Cell TileGrid::at(std::int32_t column, std::int32_t row) const {
  const std::size_t index = first_chunk_from(column >> chunk_shift, row >> chunk_shift);
  return holds(index, column, row) ? (*chunks_[index].cells)[index_in_chunk(column, row)] : 0;
}

void TileGrid::set(std::int32_t column, std::int32_t row, Cell cell) {
  const std::size_t index = first_chunk_from(column >> chunk_shift, row >> chunk_shift);
  if (!holds(index, column, row)) {
    if (cell == 0) return;
    chunks_.push_back({column >> chunk_shift, row >> chunk_shift, std::make_shared<Cells>()});
    for (std::size_t i = chunks_.size() - 1; i > index; --i) std::swap(chunks_[i], chunks_[i - 1]);
  }
  std::shared_ptr<Cells>& cells = chunks_[index].cells;
  if ((*cells)[index_in_chunk(column, row)] == cell) return;
  if (cells.use_count() > 1) cells = std::make_shared<Cells>(*cells);
  (*cells)[index_in_chunk(column, row)] = cell;
}

void TileGrid::archive(Archive& archive) {
  archive.list(chunks_, [&](Chunk& chunk) {
    archive.fields(chunk.column, chunk.row);
    if (archive.reading()) chunk.cells = std::make_shared<Cells>();
    archive.raw(chunk.cells->data(), sizeof(Cells));
  });
}

}  // namespace graze::core
