// Queries by point, rectangle and ray.
#include <algorithm>
#include <tuple>

#include "api/engine.h"
#include "motion/ray.h"
#include "sprites/pose.h"

namespace graze {

using namespace core;

namespace {

bool is_wanted(const World& world, const SpriteRecord& sprite, const std::vector<std::string>& tags,
               const Sprite& ignore, bool fixed) {
  if (&sprite == Access::record(ignore) || is_fixed(world.state.sprites, sprite) != fixed) return false;
  for (const std::string& tag : tags) {
    const std::optional<Name> name = world.names.find(tag);
    if (name && matches(*name, sprite.tag)) return true;
  }
  return tags.empty();
}

/// `Options` is QueryOptions or RayOptions.
template <class Options>
bool is_wanted(const World& world, Slot slot, const Options& options) {
  return is_wanted(world, world.state.sprites[slot], options.tags, options.ignore, options.fixed);
}

std::vector<Sprite> wanted(Engine& engine, const std::vector<Slot>& found, const QueryOptions& options) {
  std::vector<Slot> slots = found;
  std::erase_if(slots, [&](Slot slot) { return !is_wanted(engine.world, slot, options); });
  return handles_of(engine, slots);
}

TileCell cell_of(Engine& engine, const SolidSource& tile) {
  return core::cell_of(engine, engine.world.state.levels[tile.level], tile.layer, {tile.column, tile.row});
}

std::vector<TileCell> cells_of(Engine& engine, Result<std::span<const SolidSource>> tiles) {
  std::vector<TileCell> cells;
  if (!engine.expect(tiles.status())) return cells;
  for (const SolidSource& tile : *tiles) cells.push_back(cell_of(engine, tile));
  return cells;
}

}  // namespace

std::vector<Sprite> Game::query_point(double x, double y, const QueryOptions& options) const {
  if (!engine_->expect(check_point(x, y))) return {};
  return wanted(*engine_,
                core::query_point(engine_->world.contact_cache.query_index, engine_->world.sprite_parts, {x, y}),
                options);
}

std::vector<Sprite> Game::query_rect(const Rect& rect, const QueryOptions& options) const {
  if (!engine_->expect(check_rect(rect))) return {};
  Result<const std::vector<Slot>*> slots =
      core::query_rect(engine_->world.contact_cache.query_index, engine_->world.sprite_parts, rect);
  return engine_->expect(slots.status()) ? wanted(*engine_, **slots, options) : std::vector<Sprite>();
}

std::vector<TileCell> Game::query_tiles(double x, double y) const {
  if (!engine_->expect(check_point(x, y))) return {};
  return cells_of(*engine_, engine_->world.motion_cache.tile_queries.at({x, y}));
}

std::vector<TileCell> Game::query_tiles(const Rect& rect) const {
  if (!engine_->expect(check_rect(rect))) return {};
  return cells_of(*engine_, engine_->world.motion_cache.tile_queries.within(Bounds::of(rect)));
}

std::optional<Hit> Game::raycast(Vec2 from, Vec2 to, const RayOptions& options) const {
  if (!engine_->expect(check_point(from.x, from.y)) || !engine_->expect(check_point(to.x, to.y))) return {};
  World& world = engine_->world;
  std::vector<Slot>& slots = sprites_along(world.contact_cache.query_index, world.sprite_parts, from, to);
  std::erase_if(slots, [&](Slot slot) { return !is_wanted(world, slot, options); });
  TileQueries* tiles = options.tiles && !options.fixed ? &world.motion_cache.tile_queries : nullptr;
  const std::optional<Strike> strike = first_strike({world.state.sprites, slots, tiles}, from, to);
  if (!strike) return {};

  const Vec2 way = (to - from) * strike->hit.fraction;
  Hit hit{Access::sprite(*engine_, strike->slot), from.x + way.x, from.y + way.y, length(way), strike->hit.normal};
  if (strike->slot == no_slot) {
    const TileCell cell = cell_of(*engine_, strike->tile);
    std::tie(hit.level, hit.layer, hit.column, hit.row, hit.object) =
        std::tie(cell.level, cell.layer, cell.column, cell.row, cell.object);
  } else if (strike->hit.box != BoxPair::whole) {
    hit.box = world.state.sprites[strike->slot].geometry->boxes[strike->hit.box].name;
  }
  return hit;
}

}  // namespace graze
