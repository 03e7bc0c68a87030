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

bool TileGrid::is_at(std::size_t index, std::int32_t chunk_column, std::int32_t chunk_row) const {
  return index < chunks_.size() && chunks_[index].column == chunk_column && chunks_[index].row == chunk_row;
}

Cell TileGrid::at(std::int32_t column, std::int32_t row) const {
  const std::size_t index = first_chunk_from(column >> chunk_shift, row >> chunk_shift);
  if (!is_at(index, column >> chunk_shift, row >> chunk_shift)) return 0;
  return (*chunks_[index].cells)[index_in_chunk(column, row)];
}

void TileGrid::set(std::int32_t column, std::int32_t row, Cell cell) {
  if (at(column, row) != cell)
    edit_chunk(column >> chunk_shift, row >> chunk_shift)[index_in_chunk(column, row)] = cell;
}

TileGrid::Cells& TileGrid::edit_chunk(std::int32_t chunk_column, std::int32_t chunk_row) {
  const std::size_t index = first_chunk_from(chunk_column, chunk_row);
  if (!is_at(index, chunk_column, chunk_row)) {
    chunks_.push_back({chunk_column, chunk_row, std::make_shared<Cells>()});
    for (std::size_t i = chunks_.size() - 1; i > index; --i) std::swap(chunks_[i], chunks_[i - 1]);
  }
  std::shared_ptr<Cells>& cells = chunks_[index].cells;
  if (cells.use_count() > 1) cells = std::make_shared<Cells>(*cells);
  return *cells;
}

void TileGrid::archive(Archive& archive) {
  archive.list(chunks_, [&](Chunk& chunk) {
    archive.fields(chunk.column, chunk.row);
    if (archive.reading()) chunk.cells = std::make_shared<Cells>();
    archive.raw(chunk.cells->data(), sizeof(Cells));
  });
}

}  // namespace graze::core
