#include "world/queries.h"

#include <algorithm>

#include "world/pose.h"
#include "world/world.h"

namespace graze::core {
namespace {

void build_index(World& world) {
  QueryIndex& index = world.query_index;
  const SpriteStore& sprites = world.state.sprites;
  index.space.clear();
  index.space.reserve(sprites.size());
  index.moved.clear();
  index.wasted = 0;
  index.built = true;
  sprites.each([&](SpriteRecord& sprite) {
    sprite.indexed = true;
    if (sprite.geometry) index.space.add(sprite.slot, collider_of(sprites, sprite), 0);
  });
}

QueryIndex& start_query(World& world) {
  QueryIndex& index = world.query_index;
  index.wasted += index.moved.size();
  if (!index.built || index.wasted > world.state.sprites.size()) build_index(world);
  index.found.clear();
  return index;
}

/// Adds the sprites that moved to what the index found, and leaves each living one that has a shape once, in order.
void complete(const World& world, QueryIndex& index) {
  index.found.insert(index.found.end(), index.moved.begin(), index.moved.end());
  std::ranges::sort(index.found);
  Slot last = no_slot;
  std::erase_if(index.found,
                [&](Slot slot) { return std::exchange(last, slot) == slot || !world.state.sprites[slot].geometry; });
}

void sort_frontmost_first(const SpriteStore& sprites, std::vector<Slot>& slots) {
  std::ranges::sort(slots, [&](Slot a, Slot b) { return in_front(sprites[a], sprites[b]); });
}

}  // namespace

void note_spawned(World& world, const SpriteRecord& sprite) {
  QueryIndex& index = world.query_index;
  if (index.moved.size() > world.state.sprites.size()) index.built = false;
  if (index.built) index.moved.push_back(sprite.slot);
}

void note_moved(World& world, SpriteRecord& sprite) {
  // A new parent is not in the index, though children that it was given are; but set_parent() has noted those.
  if (!std::exchange(sprite.indexed, false)) return;
  note_spawned(world, sprite);
  const SpriteStore& sprites = world.state.sprites;
  for (Slot child = sprite.first_child; child != no_slot; child = sprites[child].next_sibling) {
    note_moved(world, sprites[child]);
  }
}

const std::vector<Slot>& query_point(World& world, Vec2 point) {
  const SpriteStore& sprites = world.state.sprites;
  QueryIndex& index = start_query(world);
  index.space.near({point.x - 1, point.y - 1, point.x + 1, point.y + 1}, index.found);
  complete(world, index);
  std::erase_if(index.found, [&](Slot slot) { return !contains(collider_of(sprites, sprites[slot]), point); });
  sort_frontmost_first(sprites, index.found);
  return index.found;
}

Result<const std::vector<Slot>*> query_rect(World& world, const Rect& rect) {
  const SpriteStore& sprites = world.state.sprites;
  Result<Geometry> box = make_boxes({{"", rect.x, rect.y, rect.width, rect.height}});
  if (!box) return box.status();
  QueryIndex& index = start_query(world);
  index.space.near(Bounds::of(rect), index.found);
  complete(world, index);
  Status status;
  std::erase_if(index.found, [&](Slot slot) {
    Result<bool> meets = overlaps({&*box}, collider_of(sprites, sprites[slot]));
    if (!meets) status = meets.status();
    return !*meets;
  });
  if (!status.ok()) return status;
  sort_frontmost_first(sprites, index.found);
  return &index.found;
}

const std::vector<Slot>& sprites_along(World& world, Vec2 from, Vec2 to) {
  QueryIndex& index = start_query(world);
  index.space.along(from, to, index.found);
  complete(world, index);
  return index.found;
}

Bounds family_bounds(const World& world, const SpriteRecord& sprite) {
  const SpriteStore& sprites = world.state.sprites;
  Bounds bounds;
  if (sprite.frame != nullptr) {
    const Rect frame{0, 0, static_cast<double>(sprite.frame->full_width),
                     static_cast<double>(sprite.frame->full_height)};
    bounds = frame_transform(sprites, sprite).apply(Bounds::of(frame));
  } else if (sprite.geometry) {
    bounds = world_bounds(collider_of(sprites, sprite));
  }
  if (!bounds.has_area()) bounds = {};
  for (Slot child = sprite.first_child; child != no_slot; child = sprites[child].next_sibling) {
    bounds.include(family_bounds(world, sprites[child]));
  }
  return bounds;
}

bool family_contains(const World& world, const SpriteRecord& sprite, Vec2 point) {
  const SpriteStore& sprites = world.state.sprites;
  if (sprite.geometry && contains(collider_of(sprites, sprite), point)) return true;
  for (Slot child = sprite.first_child; child != no_slot; child = sprites[child].next_sibling) {
    if (family_contains(world, sprites[child], point)) return true;
  }
  return false;
}

}  // namespace graze::core
