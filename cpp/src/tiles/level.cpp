#include "tiles/level.h"

#include <cmath>

#include "base/fail.h"
#include "base/order.h"
#include "tiles/tile_outlines.h"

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

void sort_ids(std::vector<std::uint32_t>& ids) { std::ranges::sort(ids, Order(std::less())); }

/// Returns whether anything has the name.
bool make_solid(LevelState& level, std::string_view name) {
  const TileMap& map = *level.record->map;
  bool found = false;
  bool has_values = false;
  for (std::size_t index = 0; index < map.layers.size(); ++index) {
    const MapLayer& layer = map.layers[index];
    // The pictures of an IntGrid layer may stand where it has no value.
    has_values = layer.holds_values || (has_values && layer.continues_previous);
    if (layer.kind != LayerKind::image && layer.name == name && has_values == layer.holds_values)
      found = level.layers[index].solid = true;
  }
  if (found) return true;
  for (const Tile& tile : map.tiles) {
    if (!tile.is_int_grid_value() || tile.type != name) continue;
    level.solid_tiles.push_back(tile.id);
    found = true;
  }
  return found;
}

/// But for those of layers that the game has asked for.
void open_marked_shapes(LevelState& level) {
  const TileMap& map = *level.record->map;
  for (std::size_t index = 0; index < map.layers.size(); ++index) {
    const Solidity of_layer(map.layers[index].properties);
    for (const MapObject& object : map.layers[index].objects) {
      if (!level.layers[index].solid && object.shape != ObjectShape::tile && is_solid_shape(object, of_layer))
        level.open_shapes.push_back(object.id);
    }
  }
  sort_ids(level.open_shapes);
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

std::pair<std::uint32_t, std::uint32_t> find_tile_layer(const TileMap& map, std::string_view name) {
  for (std::uint32_t first = 0; first < map.layers.size(); ++first) {
    if (map.layers[first].kind != LayerKind::tiles || map.layers[first].name != name) continue;
    std::uint32_t end = first + 1;
    while (end < map.layers.size() && map.layers[end].continues_previous) ++end;
    return {first, end};
  }
  return {};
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
    if (!make_solid(level, name)) return no_such_layer(map, "tile layer, object layer or IntGrid value", name);
  }
  if (const std::string* lacking = sort_layers_by_y(level, options.y_sort))
    return no_such_layer(map, "tile or object layer", *lacking);
  std::vector<std::uint32_t> wanted(options.solid_tiles.begin(), options.solid_tiles.end());
  for (std::uint32_t& id : wanted) id &= tile_id_bits;
  sort_ids(wanted);
  std::vector<std::uint32_t> found;
  for (const Tile& tile : map.tiles) {
    if (!std::ranges::binary_search(wanted, tile.public_id())) continue;
    level.solid_tiles.push_back(tile.id);
    found.push_back(tile.public_id());
  }
  sort_ids(found);
  for (const std::uint32_t id : wanted) {
    if (!std::ranges::binary_search(found, id)) return no_such_tile(map, id);
  }
  sort_ids(level.solid_tiles);
  if (!options.objects) open_marked_shapes(level);
  level.smooth = options.smooth;
  return level;
}

}  // namespace graze::core
