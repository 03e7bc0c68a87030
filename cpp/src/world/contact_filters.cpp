// Which sprites may meet.
#include "world/pose.h"
#include "world/world.h"

namespace graze::core {

Status refresh_groups(World& world) {
  if (world.contact_cache.filter_revision == world.filters.revision()) return {};
  Status status;
  world.state.sprites.each([&](SpriteRecord& sprite) {
    Result<std::uint16_t> group = world.filters.group_of(sprite.tag, sprite.filter);
    sprite.group = *group;
    if (!group) status = group.status();
  });
  if (status.ok()) world.contact_cache.filter_revision = world.filters.revision();
  return status;
}

void part_view_from_world(World& world) {
  const SpriteStore& sprites = world.state.sprites;
  std::erase_if(world.state.contacts.pairs,
                [&](Pair pair) { return is_fixed(sprites, sprites[pair.a]) != is_fixed(sprites, sprites[pair.b]); });
}

}  // namespace graze::core
