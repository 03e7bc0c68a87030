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

Result<TileGrid*> grid_of(const Level& level, std::string_view layer, int column, int row) {
  Result<LevelState*> state = require(level);
  if (!state) return state.status();
  GRAZE_TRY(check_integer("column", column, -max_tile_coordinate, max_tile_coordinate));
  GRAZE_TRY(check_integer("row", row, -max_tile_coordinate, max_tile_coordinate));
  const TileMap& map = *(*state)->record->map;
  for (std::size_t index = 0; index < map.layers.size(); ++index) {
    if (map.layers[index].kind == LayerKind::tiles && map.layers[index].name == layer)
      return &(*state)->layers[index].grid;
  }
  return no_such_layer(map, "tile layer", layer);
}

Status change_tile(const Level& level, std::string_view layer, int column, int row, std::uint32_t id,
                   const TileFlips& flips) {
  GRAZE_TRY(begin_change(level).status());
  Result<TileGrid*> grid = grid_of(level, layer, column, row);
  if (!grid) return grid.status();
  const LevelState& state = *Access::record(level);
  if (id != 0 && state.record->map->tile_index(id) < 0) return no_such_tile(*state.record->map, id);
  // The id of a tile object comes with its flips.
  const Cell cell = id & (tile_id_bits | flip_horizontal | flip_vertical | flip_diagonal);
  const Cell flags = (flips.flip_x ? flip_horizontal : 0) | (flips.flip_y ? flip_vertical : 0) |
                     (flips.flip_diagonal ? flip_diagonal : 0);
  GRAZE_TRY(check_room(sizeof(TileGrid::Cells)));
  (*grid)->set(column, row, id == 0 ? 0 : cell | flags);
  const auto changed = std::ranges::find(state.layers, *grid, [](const LayerState& each) { return &each.grid; });
  Access::engine_of(level)->world.tile_cache.note_change(
      state, static_cast<std::uint32_t>(changed - state.layers.begin()), {column, row});
  return {};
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

TileCell core::cell_of(Engine& engine, const LevelState& level, std::uint32_t layer, int column, int row) {
  const std::vector<MapLayer>& layers = level.record->map->layers;
  // A snapshot may name any layer.
  return {Access::level(engine, level.ticket), layer < layers.size() ? layers[layer].name : std::string_view(), column,
          row};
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
  Result<TileGrid*> grid = grid_of(*this, layer, column, row);
  report(*this, grid.status());
  if (*grid == nullptr) return {};
  const Cell cell = (*grid)->at(column, row);
  const TileMap& map = *Access::record(*this)->record->map;
  const std::int32_t index = map.tile_index(cell);
  if (index < 0) return {};
  const Tile& tile = map.tiles[index];
  const TileFlips flips{(cell & flip_horizontal) != 0, (cell & flip_vertical) != 0, (cell & flip_diagonal) != 0};
  return {flips, tile.id, tile.type, tile.properties};
}

Status Level::set_tile(std::string_view layer, int column, int row, std::uint32_t id, const TileFlips& flips) const {
  return hand_over(*this, change_tile(*this, layer, column, row, id, flips));
}

Status Level::show_layer(std::string_view layer, bool visible) const {
  return hand_over(*this, change_visibility(*this, layer, visible));
}

bool Level::solid_at(double x, double y) const {
  const LevelState* level = look_at(*this);
  if (level == nullptr || !engine_->expect(check_point(x, y))) return false;
  World& world = engine_->world;
  Result<std::span<const SolidSource>> tiles = world.motion_cache.tile_queries.at({x, y});
  engine_->expect(tiles.status());
  return std::ranges::any_of(*tiles, [&](const SolidSource& tile) { return &world.state.levels[tile.level] == level; });
}

GridCell Level::cell_at(double x, double y) const {
  const LevelState* level = look_at(*this);
  return level != nullptr && engine_->expect(check_point(x, y)) ? core::cell_at(*level, {x, y}) : GridCell();
}

Vec2 Level::cell_center(int column, int row) const {
  const LevelState* level = look_at(*this);
  return level != nullptr ? center_of(*level, {column, row}) : Vec2();
}

std::optional<std::vector<Vec2>> Level::path(Vec2 from, Vec2 to, const PathOptions& options) const {
  const LevelState* level = look_at(*this);
  if (level == nullptr) return {};
  Result<Outline> path = find_path(engine_->world.tile_cache, *level, from, to, options);
  if (!engine_->expect(within("path", path.status())) || path->empty()) return {};
  return *std::move(path);
}

}  // namespace graze
