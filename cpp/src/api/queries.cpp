// Queries by point, rectangle and ray.
#include <algorithm>

#include "api/engine.h"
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

std::optional<Hit> Game::raycast(Vec2 from, Vec2 to, const RayOptions& options) const {
  if (!engine_->expect(check_point(from.x, from.y)) || !engine_->expect(check_point(to.x, to.y))) return {};
  World& world = engine_->world;
  const SpriteStore& sprites = world.state.sprites;
  std::optional<RayHit> nearest =
      options.tiles && !options.fixed ? world.motion_cache.tile_ray.cast(from, to) : std::nullopt;
  Slot owner = no_slot;
  for (const Slot slot : sprites_along(world.contact_cache.query_index, world.sprite_parts, from, to)) {
    if (!is_wanted(world, slot, options)) continue;
    const std::optional<RayHit> hit = core::raycast(collider_of(sprites, sprites[slot]), from, to);
    if (!hit || (nearest && nearest->fraction <= hit->fraction)) continue;
    nearest = hit;
    owner = slot;
  }
  if (!nearest) return {};

  const Vec2 way = (to - from) * nearest->fraction;
  Hit hit{Access::sprite(*engine_, owner), from.x + way.x, from.y + way.y, length(way), nearest->normal};
  if (owner != no_slot && nearest->box != BoxPair::whole) hit.box = sprites[owner].geometry->boxes[nearest->box].name;
  return hit;
}

}  // namespace graze
