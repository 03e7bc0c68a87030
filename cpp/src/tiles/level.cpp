#include "tiles/level.h"

#include <cmath>

#include "base/fail.h"
#include "base/order.h"

namespace graze::core {

namespace {

void give_depths(const TileMap& map, std::vector<LayerState>& layers) {
  std::size_t last_of_objects = layers.size();
  std::optional<std::size_t> last_sorted;
  for (std::size_t index = 0; index < layers.size(); ++index) {
    if (map.layers[index].kind == LayerKind::objects) last_of_objects = index;
    if (layers[index].y_sorted) last_sorted = index;
  }
  const auto at_zero = static_cast<double>(last_sorted.value_or(last_of_objects));
  for (std::size_t index = 0; index < layers.size(); ++index) {
    const Property* z = find_property(map.layers[index].properties, "z");
    const bool has_z = z != nullptr && z->type == PropertyType::number && std::fabs(z->number) <= max_number;
    const bool is_among_sprites = layers[index].y_sorted || index == last_of_objects;
    layers[index].z = has_z ? z->number : is_among_sprites ? 0 : static_cast<double>(index) - at_zero;
  }
}

}  // namespace

std::vector<LayerState> layers_of(const TileMap& map) {
  std::vector<LayerState> layers(map.layers.size());
  for (std::size_t index = 0; index < layers.size(); ++index) {
    layers[index].grid = map.layers[index].grid;
    layers[index].visible = map.layers[index].visible;
  }
  give_depths(map, layers);
  return layers;
}

const std::string* sort_layers_by_y(LevelState& level, std::span<const std::string> names) {
  const TileMap& map = *level.record->map;
  const std::string* lacking = nullptr;
  for (const std::string& name : names) {
    bool found = false;
    for (std::size_t index = 0; index < map.layers.size(); ++index) {
      if (map.layers[index].kind != LayerKind::image && map.layers[index].name == name)
        found = level.layers[index].y_sorted = true;
    }
    if (!found) lacking = &name;
  }
  if (!names.empty()) give_depths(map, level.layers);
  return lacking;
}

GridCell cell_at(const LevelState& level, Vec2 point) {
  const TileMap& map = *level.record->map;
  return {cell_along(point.x - level.position.x, map.tile_width),
          cell_along(point.y - level.position.y, map.tile_height)};
}

Vec2 center_of(const LevelState& level, GridCell cell) {
  const TileMap& map = *level.record->map;
  return level.position + Vec2{(cell.column + 0.5) * map.tile_width, (cell.row + 0.5) * map.tile_height};
}

Status no_such_tile(const TileMap& map, std::uint32_t id) {
  return fail(ErrorCode::invalid_argument, {map.name, " has no tile with the id ", id & tile_id_bits});
}

Status no_such_layer(const TileMap& map, std::string_view kind, std::string_view name) {
  return fail(ErrorCode::unknown_name, {map.name, " has no ", kind, " named \"", name, "\""});
}

Result<LevelState> make_level(MapRecord& record, const LevelOptions& options, std::uint64_t step) {
  GRAZE_TRY(check_point(options.x, options.y));
  const TileMap& map = *record.map;
  LevelState level{.record = &record, .position = {options.x, options.y}, .first_step = step, .layers = layers_of(map)};
  for (const std::string& name : options.solid) {
    bool found = false;
    for (std::size_t index = 0; index < map.layers.size(); ++index) {
      if (map.layers[index].kind == LayerKind::tiles && map.layers[index].name == name) {
        found = level.layers[index].solid = true;
      }
    }
    if (!found) return no_such_layer(map, "tile layer", name);
  }
  if (const std::string* lacking = sort_layers_by_y(level, options.y_sort))
    return no_such_layer(map, "tile or object layer", *lacking);
  for (const std::uint32_t id : options.solid_tiles) {
    if (map.tile_index(id) < 0) return no_such_tile(map, id);
    level.solid_tiles.push_back(id & tile_id_bits);
  }
  std::ranges::sort(level.solid_tiles, Order(std::less()));
  level.smooth = options.smooth;
  return level;
}

}  // namespace graze::core
