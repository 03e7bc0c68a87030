#include "world/sprites.h"

#include <tuple>

#include "base/room.h"

namespace graze::core {

std::pair<std::uint64_t, double> issue_ticket(World& world) {
  const std::uint64_t id = world.state.next_id++;
  const double ticket = static_cast<double>(id) + world.state.ticket_offset;
  world.highest_ticket = std::max(world.highest_ticket, ticket);
  return {id, ticket};
}

Result<SpriteRecord*> create_sprite(World& world) {
  const Slot slot = world.state.sprites.next_vacant();
  if (slot >= max_sprites) return fail(ErrorCode::limit, {"a game may have at most ", max_sprites, " sprites"});
  if (slot >= world.state.sprites.capacity()) GRAZE_TRY(check_room(SpriteStore::page_size * sizeof(SpriteRecord)));
  SpriteRecord& sprite = world.state.sprites.occupy(slot);
  sprite.group = world.state.filters.untagged_group();
  std::tie(sprite.id, sprite.ticket) = issue_ticket(world);
  ++world.sprite_cache.order_revision;
  note_spawned(world.sprite_parts, sprite);
  world.sprite_cache.tags.note(world.state.sprites, sprite);
  return &sprite;
}

void discard_sprite(World& world, SpriteRecord& sprite) {
  remove_sprite(world, sprite);
  --world.state.next_id;
}

void remove_sprite(World& world, SpriteRecord& sprite) {
  SpriteStore& sprites = world.state.sprites;
  while (sprite.first_child != no_slot) remove_sprite(world, sprites[sprite.first_child]);
  unlink_from_parent(sprites, sprite);
  if (world.data != nullptr) world.data->forget(sprite);
  replace_geometry(world.sprite_cache, sprite, {});
  ++world.sprite_cache.order_revision;
  if (sprite.id >= world.state.contacts.first_new_id) return sprites.vacate(sprite.slot);

  // Its contacts have yet to end, and they need to know who it was.
  const auto who = std::tuple(-sprite.ticket, sprite.id, sprite.slot, sprite.tag);
  sprite.reset();
  std::tie(sprite.ticket, sprite.id, sprite.slot, sprite.tag) = who;
  world.state.contacts.departed.push_back(sprite.slot);
}

Status set_tag(World& world, SpriteRecord& sprite, std::string_view tag) {
  if (tag == "*") return fail(ErrorCode::invalid_argument, {"tag cannot be \"*\", which stands for any tag"});
  Result<Name> name = world.names.intern(tag);
  if (!name) return name.status();
  const Name before = sprite.tag;
  GRAZE_TRY(regroup(world.state.filters, world.sprite_parts, sprite, *name, nullptr));
  if (*name != before) world.sprite_cache.tags.note(world.state.sprites, sprite);
  if (sprite.shape == ShapeKind::boxes) refresh_shape(world.sprite_parts, sprite);
  retune_mover(world.state.tuning.movers, sprite);
  return {};
}

Status set_prop(World& world, SpriteRecord& sprite, Prop prop, double value) {
  GRAZE_TRY(check_prop(sprite, prop, value));
  if (prop == Prop::z && sprite.z != value) ++world.sprite_cache.order_revision;
  // A terrain's mask is its own, and changes in place.
  if (prop == Prop::alpha_threshold && sprite.terrain) pin_contacts_of(world.contact_parts, sprite.slot);
  put_field(sprite, prop, value);
  world.sprite_cache.wake(sprite.slot);
  switch (prop) {
    case Prop::origin_x: sprite.own_origin_x = true; break;
    case Prop::origin_y: sprite.own_origin_y = true; break;
    case Prop::alpha_threshold: refresh_shape(world.sprite_parts, sprite); break;
    case Prop::solid: set_solid(sprite, sprite.solid); break;
    case Prop::response: set_response(sprite, sprite.response); break;
    case Prop::pushable:
      if (sprite.pushable) set_pushable(sprite);
      break;
    case Prop::time_scale:
    case Prop::pausable:
    case Prop::y_sort:
    case Prop::focusable: world.sprite_cache.note_uses(sprite); break;
    case Prop::frame:
      sprite.playback = {};
      show_frame(world.sprite_parts, sprite, static_cast<std::uint32_t>(value));
      break;
    case Prop::gravity: body_of(sprite).gravity = value; break;
    case Prop::mass: body_of(sprite).mass = value; break;
    case Prop::restitution: body_of(sprite).restitution = value; break;
    case Prop::parallax:
      // A map's object may have another factor for y, which writing back what was read must not lose.
      if (value == get_prop(sprite, prop)) break;
      sprite.parallax.reset(value == 1 ? nullptr : new SpriteRecord::Parallax{{value, value}, world.view * 0.5});
      break;
    default: break;
  }
  // The pose comes first in the table.
  if (prop <= Prop::origin_y) note_moved(world.sprite_parts, sprite);
  return {};
}

Result<int> paint_terrain(World& world, SpriteRecord& sprite, Vec2 center, double radius, Color color) {
  // The mask changes in place, under the last step's contacts.
  const auto pin = [&] { pin_contacts_of(world.contact_parts, sprite.slot); };
  return paint_terrain(world.sprite_parts, sprite, center, radius, color, pin);
}

}  // namespace graze::core
