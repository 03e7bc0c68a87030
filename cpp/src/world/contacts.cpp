// Hot path: every sprite with a shape is placed here in every step.
#include "world/contacts.h"

#include "world/pose.h"
#include "world/world.h"

namespace graze::core {
namespace {

void place_shapes(World& world) {
  ContactCache& cache = world.contact_cache;
  const SpriteStore& sprites = world.state.sprites;
  ++cache.round;
  cache.space.clear();
  world.library.free_retired();
  if (!cache.any_shapes) return;
  cache.space.reserve(sprites.size());
  bool any_shapes = false;
  bool any_fixed = false;
  sprites.each([&](const SpriteRecord& sprite) {
    any_fixed |= sprite.fixed;
    if (!sprite.geometry) return;
    any_shapes = true;
    new (cache.space.emplace(sprite.slot, sprite.group)) Collider(inline_collider_of(sprites, sprite));
    if (sprite.swept) [[unlikely]] {
      cache.space.sweep_last(travel_of(sprites, sprite));
    }
  });
  cache.any_shapes = any_shapes;
  cache.any_fixed = any_fixed;
}

}  // namespace

Status find_contacts(World& world) {
  ContactState& contacts = world.state.contacts;
  ContactCache& cache = world.contact_cache;
  std::swap(cache.previous, contacts.pairs);
  std::swap(cache.ending, contacts.departed);
  contacts.pairs.clear();
  contacts.bounced.clear();
  contacts.pinned.clear();
  contacts.first_new_id = world.state.next_id;

  Status status = refresh_groups(world);
  place_shapes(world);
  if (status.ok()) status = cache.space.find_pairs(world.filters.table(), contacts.pairs);
  if (cache.any_fixed) part_view_from_world(world);
  return status;
}

void recall_contact_poses(World& world) { place_shapes(world); }

}  // namespace graze::core
