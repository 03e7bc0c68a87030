// Saving a level: which map it is, and only the cells that differ from that map's.
#include "base/fail.h"
#include "sprites/state_archive.h"
#include "tiles/level.h"

namespace graze::core {
namespace {

struct ChangedCell {
  std::int32_t column = 0;
  std::int32_t row = 0;
  Cell cell = 0;
};

std::vector<ChangedCell> changed_cells(const TileGrid& grid, const TileGrid& original) {
  std::vector<ChangedCell> changed;
  // Both lists are sorted, and the grid has every chunk that the original has.
  auto before = original.chunks().begin();
  for (const TileGrid::Chunk& chunk : grid.chunks()) {
    const bool existed =
        before != original.chunks().end() && before->column == chunk.column && before->row == chunk.row;
    const TileGrid::Cells* was = existed ? (before++)->cells.get() : nullptr;
    if (was == chunk.cells.get()) continue;
    for (std::int32_t index = 0; index < TileGrid::chunk_side * TileGrid::chunk_side; ++index) {
      const Cell cell = (*chunk.cells)[index];
      if (cell == (existed ? (*was)[index] : 0)) continue;
      changed.push_back({(chunk.column * TileGrid::chunk_side) + (index % TileGrid::chunk_side),
                         (chunk.row * TileGrid::chunk_side) + (index / TileGrid::chunk_side), cell});
    }
  }
  return changed;
}

void archive_layer(StateArchive& archive, const TileMap& map, const MapLayer& original, LayerState& layer) {
  archive.fields(layer.visible, layer.solid, layer.z);
  if (archive.reading()) layer.grid = original.grid;
  std::vector<ChangedCell> changed = changed_cells(layer.grid, original.grid);
  archive.list(changed, [&](ChangedCell& change) {
    archive.fields(change.column, change.row, change.cell);
    if (!archive.reading()) return;
    const auto in_range = [](std::int32_t at) { return at >= -max_tile_coordinate && at <= max_tile_coordinate; };
    archive.require(original.kind == LayerKind::tiles && in_range(change.column) && in_range(change.row) &&
                        (change.cell == 0 || map.tile_index(change.cell) >= 0),
                    "a changed tile");
    if (archive.ok()) layer.grid.set(change.column, change.row, change.cell);
  });
}

}  // namespace

void archive(StateArchive& archive, LevelState& level, std::uint64_t step) {
  archive.counter(level.id);
  archive.counter(level.first_step);
  archive.map(level.record);
  archive.number(level.position.x, -max_number, max_number, "a level's position");
  archive.number(level.position.y, -max_number, max_number, "a level's position");
  archive.require(level.record != nullptr && level.first_step <= step, "a level");
  if (!archive.ok() || level.record == nullptr) return;

  const TileMap& map = *level.record->map;
  level.layers.resize(map.layers.size());
  for (std::size_t index = 0; index < map.layers.size(); ++index) {
    archive_layer(archive, map, map.layers[index], level.layers[index]);
  }
  archive.list(level.sprites, [&](LevelState::ObjectSprite& object) {
    archive.fields(object.layer, object.object_id, object.visible);
    archive.sprite(object.sprite);
  });
}

}  // namespace graze::core
