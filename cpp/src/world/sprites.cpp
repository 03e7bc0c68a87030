#include "world/sprites.h"

#include <tuple>

namespace graze::core {
namespace {

void unlink_from_parent(const SpriteStore& sprites, SpriteRecord& sprite) {
  if (sprite.parent == no_slot) return;
  const bool is_first = sprite.previous_sibling == no_slot;
  (is_first ? sprites[sprite.parent].first_child : sprites[sprite.previous_sibling].next_sibling) = sprite.next_sibling;
  if (sprite.next_sibling != no_slot) sprites[sprite.next_sibling].previous_sibling = sprite.previous_sibling;
  sprite.parent = sprite.next_sibling = sprite.previous_sibling = no_slot;
}

int generations_below(const SpriteStore& sprites, const SpriteRecord& sprite) {
  int most = 0;
  for (Slot child = sprite.first_child; child != no_slot; child = sprites[child].next_sibling) {
    most = std::max(most, 1 + generations_below(sprites, sprites[child]));
  }
  return most;
}

void replace_geometry(World& world, SpriteRecord& sprite, const GeometryRef& geometry) {
  if (sprite.geometry == geometry) return;
  const bool may_be_in_a_contact = sprite.geometry && !world.state.contacts.pairs.empty() &&
                                   world.contact_cache.space.collider(sprite.slot).geometry == sprite.geometry.get();
  if (may_be_in_a_contact) world.library.retire(std::move(sprite.geometry));
  sprite.geometry = geometry;
  world.contact_cache.any_shapes = true;
}

/// What a designer put in place of the sprite's boxes, or null.
const GeometryRef* tuned_boxes(const World& world, const SpriteRecord& sprite) {
  for (const Tuning::Boxes& boxes : world.state.tuning.boxes) {
    const bool of_its_tag = sprite.shape == ShapeKind::boxes && boxes.image == no_name && boxes.tag == sprite.tag;
    const bool of_its_frame = sprite.shape == ShapeKind::frame_boxes && boxes.image != no_name &&
                              boxes.frame == sprite.frame_index &&
                              world.names.text(boxes.image) == sprite.image->sheet->name;
    if (of_its_tag || of_its_frame) return &boxes.geometry;
  }
  return nullptr;
}

GeometryRef geometry_for(const World& world, SpriteRecord& sprite) {
  const bool from_frame = sprite.shape == ShapeKind::pixels || sprite.shape == ShapeKind::frame_boxes;
  if (from_frame && sprite.image == nullptr) return {};
  if (const GeometryRef* tuned = tuned_boxes(world, sprite)) return *tuned;
  if (!from_frame) return sprite.own_geometry;
  if (sprite.shape == ShapeKind::frame_boxes) return Library::frame_boxes(*sprite.image, sprite.frame_index);
  if (sprite.terrain) return terrain_mask(sprite);
  return Library::mask(*sprite.image, sprite.frame_index, sprite.alpha_threshold);
}

Status regroup(World& world, SpriteRecord& sprite, Name tag, std::uint16_t filter) {
  Result<std::uint16_t> group = world.filters.group_of(tag, filter);
  if (!group) return group.status();
  sprite.tag = tag;
  sprite.filter = filter;
  sprite.group = *group;
  return {};
}

}  // namespace

std::pair<std::uint64_t, double> issue_ticket(World& world) {
  const std::uint64_t id = world.state.next_id++;
  const double ticket = static_cast<double>(id) + world.state.ticket_offset;
  world.highest_ticket = std::max(world.highest_ticket, ticket);
  return {id, ticket};
}

Result<SpriteRecord*> create_sprite(World& world) {
  const Slot slot = world.state.sprites.next_vacant();
  if (slot >= max_sprites) return fail(ErrorCode::limit, {"a game may have at most ", max_sprites, " sprites"});
  SpriteRecord& sprite = world.state.sprites.occupy(slot);
  std::tie(sprite.id, sprite.ticket) = issue_ticket(world);
  ++world.order_revision;
  note_spawned(world, sprite);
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
  replace_geometry(world, sprite, {});
  ++world.order_revision;
  if (sprite.id >= world.state.contacts.first_new_id) return sprites.vacate(sprite.slot);

  // Its contacts have yet to end, and they need to know who it was.
  const auto who = std::tuple(-sprite.ticket, sprite.id, sprite.slot, sprite.tag);
  sprite.reset();
  std::tie(sprite.ticket, sprite.id, sprite.slot, sprite.tag) = who;
  world.state.contacts.departed.push_back(sprite.slot);
}

void link_to_parent(const SpriteStore& sprites, SpriteRecord& sprite) {
  sprite.previous_sibling = no_slot;
  sprite.next_sibling = std::exchange(sprites[sprite.parent].first_child, sprite.slot);
  if (sprite.next_sibling != no_slot) sprites[sprite.next_sibling].previous_sibling = sprite.slot;
}

Status set_parent(World& world, SpriteRecord& sprite, SpriteRecord* parent) {
  const SpriteStore& sprites = world.state.sprites;
  const Slot parent_slot = parent == nullptr ? no_slot : parent->slot;
  if (parent_slot == sprite.parent) return {};
  int depth = generations_below(sprites, sprite);
  for (Slot above = parent_slot; above != no_slot; above = sprites[above].parent, ++depth) {
    if (above == sprite.slot) {
      return fail(ErrorCode::parent_cycle, {"this parent would make a cycle: it is the sprite or a descendant of it"});
    }
  }
  if (depth > max_depth) return fail(ErrorCode::limit, {"a sprite may have at most ", max_depth, " parents above it"});

  unlink_from_parent(sprites, sprite);
  sprite.parent = parent_slot;
  if (parent != nullptr) link_to_parent(sprites, sprite);
  // The pose that it had was in another space.
  settle(sprite);
  note_moved(world, sprite);
  return {};
}

void refresh_shape(World& world, SpriteRecord& sprite) {
  sprite.frame = nullptr;
  Vec2 pivot{0.5, 0.5};
  if (sprite.image != nullptr) {
    const Frame& frame = sprite.image->sheet->frames[sprite.frame_index];
    if (sprite.terrain) sprite.terrain->show();
    sprite.frame = sprite.terrain ? &sprite.terrain->frame : &frame;
    pivot = frame.pivot;
  }
  if (!sprite.own_origin_x) sprite.origin_x = pivot.x;
  if (!sprite.own_origin_y) sprite.origin_y = pivot.y;
  replace_geometry(world, sprite, geometry_for(world, sprite));
  note_moved(world, sprite);
}

void set_image(World& world, SpriteRecord& sprite, ImageRecord* image) {
  if (sprite.image == image) return;
  sprite.terrain.reset();
  sprite.image = image;
  sprite.frame_index = 0;
  sprite.playback = {};
  refresh_shape(world, sprite);
}

void show_frame(World& world, SpriteRecord& sprite, std::uint32_t frame) {
  if (sprite.frame_index == frame) return;
  sprite.terrain.reset();
  sprite.frame_index = frame;
  refresh_shape(world, sprite);
}

Status set_shape(World& world, SpriteRecord& sprite, const Shape& shape) {
  Result<GeometryRef> geometry = world.library.geometry_of(shape);
  if (!geometry) return within("shape", geometry.status());
  sprite.shape = shape.kind;
  sprite.own_geometry = std::move(*geometry);
  refresh_shape(world, sprite);
  return {};
}

Status set_tag(World& world, SpriteRecord& sprite, std::string_view tag) {
  if (tag == "*") return fail(ErrorCode::invalid_argument, {"tag cannot be \"*\", which stands for any tag"});
  Result<Name> name = world.names.intern(tag);
  if (!name) return name.status();
  GRAZE_TRY(regroup(world, sprite, *name, sprite.filter));
  if (sprite.shape == ShapeKind::boxes) refresh_shape(world, sprite);
  return {};
}

Status set_collides_with(World& world, SpriteRecord& sprite, const std::vector<std::string>* tags) {
  if (tags == nullptr) return regroup(world, sprite, sprite.tag, Filters::accepts_all);
  std::vector<Name> names;
  for (const std::string& tag : *tags) {
    Result<Name> name = world.names.intern(tag);
    if (!name) return name.status();
    names.push_back(*name);
  }
  Result<std::uint16_t> filter = world.filters.filter_of(names);
  return filter ? regroup(world, sprite, sprite.tag, *filter) : filter.status();
}

}  // namespace graze::core
