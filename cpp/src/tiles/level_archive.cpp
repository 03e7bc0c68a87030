// Saving a level: which map it is, and only the cells that differ from that map's.
#include <algorithm>

#include "base/fail.h"
#include "sprites/file_notes.h"
#include "sprites/sparse_archive.h"
#include "tiles/level.h"

namespace graze::core {
namespace {

struct ChangedCell {
  // As the game counts them, not as they are stored.
  std::int32_t column = 0;
  std::int32_t row = 0;
  Cell cell = 0;
};

std::vector<ChangedCell> changed_cells(const TileGrid& grid, const MapLayer& layer) {
  const TileGrid& original = layer.grid;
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
      const GridCell at = layer.layout.cell_of({(chunk.column * TileGrid::chunk_side) + (index % TileGrid::chunk_side),
                                                (chunk.row * TileGrid::chunk_side) + (index / TileGrid::chunk_side)});
      changed.push_back({at.column, at.row, cell});
    }
  }
  return changed;
}

/// With a note, what the map no longer has is told of, and not refused. `original` is null for a layer that it has
/// lost.
void archive_layer(StateArchive& archive, const TileMap& map, const MapLayer* original, LayerState& layer,
                   const FileNote* note) {
  double z = layer.z;
  archive.fields(layer.visible, layer.solid, z);
  if (note == nullptr) layer.z = z;
  std::vector<ChangedCell> changed;
  if (!archive.reading()) changed = changed_cells(layer.grid, *original);
  archive.list(changed, [&](ChangedCell& change) {
    archive.fields(change.column, change.row, change.cell);
    if (!archive.reading()) return;
    const auto in_range = [](std::int32_t at) { return at >= -max_tile_coordinate && at <= max_tile_coordinate; };
    const bool fits = original != nullptr && original->kind == LayerKind::tiles &&
                      (change.cell == 0 || map.tile_index(change.cell) >= 0);
    archive.require(in_range(change.column) && in_range(change.row) && (fits || note != nullptr), "a changed tile");
    if (!archive.ok()) return;
    if (fits || original == nullptr || note == nullptr) {
      const GridPlace place = map.layout.place_of({change.column, change.row});
      layer.grid.set(place.slot, place.line, fits ? change.cell : 1);
    } else {
      archive.notes().tell(*note,
                           {"no longer has the tile ", change.cell & tile_id_bits, " for \"", original->name, "\""});
    }
  });
}

/// Layers are known by their names. Returns the index that each of the saved ones has now.
std::vector<std::uint32_t> read_layers_by_name(StateArchive& archive, LevelState& level, const FileNote& note) {
  const TileMap& map = *level.record->map;
  std::vector<std::uint32_t> places;
  for (const FileNote::Part& saved : note.layers) {
    std::uint32_t index = 0;
    while (index < map.layers.size() && (map.layers[index].name != saved.name || std::ranges::count(places, index) > 0))
      ++index;
    places.push_back(index);
    const bool is_lost = index == map.layers.size();
    LayerState lost;
    archive_layer(archive, map, is_lost ? nullptr : &map.layers[index], is_lost ? lost : level.layers[index], &note);
    if (lost.solid || !lost.grid.chunks().empty())
      archive.notes().tell(note, {"no longer has the layer \"", saved.name, "\""});
  }
  return places;
}

}  // namespace

void archive(StateArchive& archive, LevelState& level, std::uint64_t step) {
  archive.counter(level.id);
  archive.counter(level.first_step);
  const FileNote* note = archive.map(level.record);
  archive.number(level.position.x, -max_number, max_number, "a level's position");
  archive.number(level.position.y, -max_number, max_number, "a level's position");
  archive.require(level.record != nullptr && level.first_step <= step, "a level");
  if (!archive.ok() || level.record == nullptr) return;

  const TileMap& map = *level.record->map;
  if (archive.reading()) level.layers = layers_of(map);
  std::vector<std::uint32_t> places;
  if (note != nullptr) places = read_layers_by_name(archive, level, *note);
  for (std::size_t index = 0; note == nullptr && index < map.layers.size(); ++index) {
    archive_layer(archive, map, &map.layers[index], level.layers[index], nullptr);
  }
  archive.list(level.sprites, [&](LevelState::ObjectSprite& object) {
    archive.fields(object.layer, object.object_id, object.visible);
    archive.sprite(object.sprite);
    if (object.layer < places.size()) object.layer = places[object.layer];
  });
}

void archive_level_options(StateArchive& archive, std::vector<LevelState>& levels) {
  const auto has_any = [](const LevelState& level) {
    return level.smooth || !level.solid_tiles.empty() || !level.open_shapes.empty() ||
           std::ranges::any_of(level.layers, &LayerState::y_sorted);
  };
  archive_some_of(archive, levels, has_any, [&](LevelState& level) {
    // By name, as a save may be loaded with a later version of the map.
    std::vector<std::string> sorted;
    for (std::size_t index = 0; index < level.layers.size(); ++index) {
      if (level.layers[index].y_sorted) sorted.push_back(level.record->map->layers[index].name);
    }
    archive.list(sorted);
    archive.list(level.solid_tiles);
    archive.field(level.smooth);
    archive.list(level.open_shapes);
    archive.require(std::ranges::is_sorted(level.solid_tiles) && std::ranges::is_sorted(level.open_shapes),
                    "the solid tiles");
    if (archive.reading()) sort_layers_by_y(level, sorted);
  });
}

}  // namespace graze::core
