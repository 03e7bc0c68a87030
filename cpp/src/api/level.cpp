#include <graze/level.h>

#include "api/engine.h"
#include "base/room.h"
#include "tiles/paths.h"
#include "world/levels.h"

namespace graze {

using namespace core;

namespace {

Result<LevelState*> require(const Level& level) {
  if (LevelState* state = Access::record(level)) return state;
  return fail(ErrorCode::removed, {"the level has been removed"});
}

/// The same, for a change.
Result<LevelState*> begin_change(const Level& level) {
  if (Engine* engine = Access::engine_of(level)) GRAZE_TRY(begin_edit(engine->world));
  return require(level);
}

/// Hands a failure over to the level's game, if it has one.
Status hand_over(const Level& level, Status status) {
  Engine* engine = Access::engine_of(level);
  if (engine == nullptr) return status;
  return engine->hand_over(std::move(status));
}

void report(const Level& level, Status status) {
  if (Engine* engine = Access::engine_of(level)) engine->expect(std::move(status));
}

const LevelState* look_at(const Level& level) {
  Result<LevelState*> state = require(level);
  report(level, state.status());
  return *state;
}

/// A cell of all the layers that make up one, as the game knows it.
struct Spot {
  LevelState* level = nullptr;
  std::uint32_t first = 0;
  std::uint32_t end = 0;
  GridPlace place;
};

Status check_cell(int column, int row) {
  GRAZE_TRY(check_integer("column", column, -max_tile_coordinate, max_tile_coordinate));
  return check_integer("row", row, -max_tile_coordinate, max_tile_coordinate);
}

Result<Spot> spot_of(const Level& level, std::string_view layer, int column, int row) {
  Result<LevelState*> state = require(level);
  if (!state) return state.status();
  GRAZE_TRY(check_cell(column, row));
  const TileMap& map = *(*state)->record->map;
  const auto [first, end] = find_tile_layer(map, layer);
  if (end == 0) return no_such_layer(map, "tile layer", layer);
  return Spot{*state, first, end, map.layout.place_of({column, row})};
}

/// What a layer's cells hold for the tile that a game calls by that id, or 0.
std::uint32_t stored_id(const TileMap& map, const MapLayer& layer, std::uint32_t id) {
  if (layer.end_id == 0) return map.tile_index(id) >= 0 && map.tiles[0].alias == 0 ? id : 0;
  const std::uint32_t picture = layer.first_id + id - first_picture_id;
  if (!layer.holds_values) return id >= first_picture_id && picture < layer.end_id ? picture : 0;
  for (std::uint32_t value = layer.first_id; value < layer.end_id; ++value) {
    if (map.tiles[map.tile_index(value)].alias == id) return value;
  }
  return 0;
}

Status change_tile(const Level& level, std::string_view layer, int column, int row, std::uint32_t id,
                   const TileFlips& flips) {
  GRAZE_TRY(begin_change(level).status());
  Result<Spot> spot = spot_of(level, layer, column, row);
  if (!spot) return spot.status();
  const auto& [state, first, end, place] = *spot;
  const TileMap& map = *state->record->map;
  std::uint32_t index = first;
  while (id != 0 && index < end && stored_id(map, map.layers[index], id & tile_id_bits) == 0) ++index;
  if (index == end) return no_such_tile(map, id);
  // The id of a tile object comes with its flips.
  const Cell flags = (id & ~tile_id_bits) | (flips.flip_x ? flip_horizontal : 0) | (flips.flip_y ? flip_vertical : 0) |
                     (flips.flip_diagonal ? flip_diagonal : 0) | (flips.turn_120 ? turn_120 : 0);
  Cell cell = id == 0 ? 0 : (stored_id(map, map.layers[index], id & tile_id_bits) | flags) & map.cell_bits();
  GRAZE_TRY(check_room(sizeof(TileGrid::Cells)));
  // A picture takes the place of a whole stack. An IntGrid value leaves the pictures alone.
  const std::uint32_t last = id != 0 && map.layers[index].holds_values ? index : end - 1;
  for (; index <= last; ++index) {
    state->layers[index].grid.set(place.slot, place.line, std::exchange(cell, 0));
    Access::engine_of(level)->world.tile_cache.note_change(*state, index, place);
  }
  return {};
}

Status change_solidity(const Level& level, std::uint32_t object_id, bool solid) {
  Result<LevelState*> state = begin_change(level);
  if (!state) return state.status();
  const TileMap& map = *(*state)->record->map;
  for (std::size_t index = 0; index < map.layers.size(); ++index) {
    const MapLayer& layer = map.layers[index];
    const auto object = std::ranges::find(layer.objects, object_id, &MapObject::id);
    if (object == layer.objects.end() || object->shape == ObjectShape::tile ||
        !((*state)->layers[index].solid || is_solid_shape(*object, Solidity(layer.properties))))
      continue;
    std::vector<std::uint32_t>& open = (*state)->open_shapes;
    std::erase(open, object_id);
    if (!solid) open.insert(std::ranges::lower_bound(open, object_id), object_id);
    Access::engine_of(level)->world.tile_cache.note_change(**state, solid_shape(*object, 0, false).bounds);
    return {};
  }
  return fail(ErrorCode::invalid_argument,
              {map.name, " has no shape object with the id ", object_id, " that is marked solid"});
}

/// A layer's grid, or the map's, and where its (0, 0) is in the world.
struct PlacedGrid {
  const GridLayout* layout = nullptr;
  Vec2 origin;
};

PlacedGrid grid_of(const Level& level, std::string_view name) {
  const LevelState* state = look_at(level);
  if (state == nullptr) return {};
  const TileMap& map = *state->record->map;
  if (name.empty()) return {&map.layout, state->position};
  const auto layer = std::ranges::find(map.layers, name, &MapLayer::name);
  if (layer != map.layers.end()) return {&layer->layout, state->position + layer->offset};
  report(level, no_such_layer(map, "layer", name));
  return {};
}

/// The same, from the top left of the box round a cell.
PlacedGrid cell_in(const Level& level, std::string_view name, GridCell cell) {
  const auto [layout, origin] = grid_of(level, name);
  if (layout == nullptr || !Access::engine_of(level)->expect(check_cell(cell.column, cell.row))) return {};
  return {layout, origin + layout->corner_of(layout->place_of(cell))};
}

Status change_visibility(const Level& level, std::string_view layer, bool visible) {
  Result<LevelState*> state = begin_change(level);
  if (!state) return state.status();
  const TileMap& map = *(*state)->record->map;
  bool found = false;
  for (std::uint32_t index = 0; index < map.layers.size(); ++index) {
    if (map.layers[index].name != layer) continue;
    found = true;
    (*state)->layers[index].visible = visible;
    for (const LevelState::ObjectSprite& object : (*state)->sprites) {
      SpriteRecord* sprite = Access::engine_of(level)->world.state.sprites.find(object.sprite);
      if (object.layer == index && sprite != nullptr) sprite->visible = visible && object.visible;
    }
  }
  return found ? Status() : no_such_layer(map, "layer", layer);
}

}  // namespace

TileCell core::cell_of(Engine& engine, const LevelState& level, std::uint32_t layer, GridPlace place) {
  const TileMap& map = *level.record->map;
  TileCell found{Access::level(engine, level.ticket)};
  // A snapshot may name any layer, and any object.
  if (layer < map.layers.size()) {
    found.layer = map.layers[layer].name;
    const std::vector<MapObject>& objects = map.layers[layer].objects;
    if (const auto index = static_cast<std::size_t>(place.slot); index < objects.size()) {
      found.object = objects[index].id;
      place = map.layout.place_at({objects[index].x, objects[index].y});
    }
  }
  const auto bounded = [](std::int32_t at) { return std::clamp(at, -1'000'000'000, 1'000'000'000); };
  const GridCell cell = map.layout.cell_of({bounded(place.slot), bounded(place.line)});
  found.column = cell.column;
  found.row = cell.row;
  return found;
}

Result<Level> Game::add_map(TiledMap map, const LevelOptions& options) {
  World& world = engine_->world;
  GRAZE_TRY(engine_->hand_over(refuse_in_draw(world)));
  MapRecord* record = Access::record(map);
  const auto& maps = world.library.maps();
  if (record == nullptr || record->index >= maps.size() || maps[record->index].get() != record) {
    return engine_->hand_over(fail(ErrorCode::invalid_argument, {"map must be a map that this game has loaded"}));
  }
  Result<LevelState*> level = add_level(world, *record, options);
  if (!level) return engine_->hand_over(level.status());
  note_edit(world);
  return Access::level(*engine_, (*level)->ticket);
}

bool Level::alive() const { return Access::record(*this) != nullptr; }

Status Level::remove() const {
  Result<LevelState*> state = begin_change(*this);
  if (state) remove_level(engine_->world, **state);
  return hand_over(*this, state.status());
}

Rect Level::bounds() const {
  const LevelState* level = look_at(*this);
  if (level == nullptr) return {};
  const Rect bounds = level->record->map->bounds;
  return {bounds.x + level->position.x, bounds.y + level->position.y, bounds.width, bounds.height};
}

std::vector<MapObject> Level::objects() const {
  const LevelState* level = look_at(*this);
  if (level == nullptr) return {};
  std::vector<MapObject> objects = Access::map(level->record).objects();
  for (MapObject& object : objects) {
    object.x += level->position.x;
    object.y += level->position.y;
  }
  return objects;
}

Sprite Level::sprite(std::uint32_t object_id) const {
  const LevelState* level = look_at(*this);
  if (level == nullptr) return {};
  const auto found = std::ranges::find(level->sprites, object_id, &LevelState::ObjectSprite::object_id);
  return found == level->sprites.end() ? Sprite() : Access::sprite(*engine_, found->sprite);
}

TileInfo Level::tile(std::string_view layer, int column, int row) const {
  Result<Spot> spot = spot_of(*this, layer, column, row);
  report(*this, spot.status());
  const auto& [level, first, end, place] = *spot;
  if (level == nullptr) return {};
  const TileMap& map = *level->record->map;
  // Its IntGrid value if it has those, or else the top of its stack.
  Cell cell = 0;
  for (std::uint32_t index = map.layers[first].holds_values ? first + 1 : end; cell == 0 && index > first;)
    cell = level->layers[--index].grid.at(place.slot, place.line);
  const std::int32_t index = map.tile_index(cell);
  if (index < 0) return {};
  const Tile& tile = map.tiles[index];
  const TileFlips flips{(cell & flip_horizontal) != 0, (cell & flip_vertical) != 0, (cell & flip_diagonal) != 0,
                        (cell & turn_120) != 0};
  return {flips, tile.public_id(), tile.type, tile.properties};
}

Status Level::set_tile(std::string_view layer, int column, int row, std::uint32_t id, const TileFlips& flips) const {
  return hand_over(*this, change_tile(*this, layer, column, row, id, flips));
}

Status Level::show_layer(std::string_view layer, bool visible) const {
  return hand_over(*this, change_visibility(*this, layer, visible));
}

Status Level::set_solid(std::uint32_t object_id, bool solid) const {
  return hand_over(*this, change_solidity(*this, object_id, solid));
}

bool Level::solid_at(double x, double y) const {
  const LevelState* level = look_at(*this);
  if (level == nullptr || !engine_->expect(check_point(x, y))) return false;
  World& world = engine_->world;
  Result<std::span<const SolidSource>> tiles = world.motion_cache.tile_queries.at({x, y});
  engine_->expect(tiles.status());
  return std::ranges::any_of(*tiles, [&](const SolidSource& tile) { return &world.state.levels[tile.level] == level; });
}

GridCell Level::cell_at(double x, double y, std::string_view layer) const {
  const auto [layout, origin] = grid_of(*this, layer);
  if (layout == nullptr || !engine_->expect(check_point(x, y))) return {};
  return layout->cell_of(layout->place_at(Vec2{x, y} - origin));
}

Vec2 Level::cell_center(int column, int row, std::string_view layer) const {
  const auto [layout, corner] = cell_in(*this, layer, {column, row});
  return layout != nullptr ? corner + (layout->size * 0.5) : Vec2();
}

std::vector<Vec2> Level::cell_corners(int column, int row, std::string_view layer) const {
  const auto [layout, corner] = cell_in(*this, layer, {column, row});
  if (layout == nullptr) return {};
  std::vector<Vec2> points;
  for (const Vec2 point : layout->outline()) points.push_back(corner + point);
  return points;
}

std::optional<std::vector<Vec2>> Level::path(Vec2 from, Vec2 to, const PathOptions& options) const {
  const LevelState* level = look_at(*this);
  if (level == nullptr) return {};
  Result<Outline> path = find_path(engine_->world.tile_cache, *level, from, to, options);
  if (!engine_->expect(within("path", path.status())) || path->empty()) return {};
  return *std::move(path);
}

}  // namespace graze
