#include "contacts/queries.h"

#include <algorithm>

#include "sprites/pose.h"

namespace graze::core {
namespace {

void build_index(QueryIndex& index, const SpriteParts& parts) {
  const SpriteStore& sprites = parts.store;
  index.own_space.clear();
  ShapeTable& shapes = index.own_space.edit();
  shapes.reserve(sprites.size());
  share_space(index, parts, index.own_space);
  sprites.each([&](SpriteRecord& sprite) {
    sprite.indexed = true;
    if (sprite.geometry) shapes.put(sprite.slot, collider_of(sprites, sprite));
  });
}

void start_query(QueryIndex& index, const SpriteParts& parts) {
  index.wasted += parts.cache.moved.size();
  if (!parts.cache.knows_moved || index.wasted > parts.store.size()) build_index(index, parts);
  index.found.clear();
}

/// Adds the sprites that moved to what the index found, and leaves each living one that has a shape once, in order.
void complete(QueryIndex& index, const SpriteParts& parts) {
  if (!parts.cache.moved.empty()) {
    index.found.insert(index.found.end(), parts.cache.moved.begin(), parts.cache.moved.end());
    std::ranges::sort(index.found, Order(std::less()));
  }
  Slot last = no_slot;
  std::erase_if(index.found,
                [&](Slot slot) { return std::exchange(last, slot) == slot || !parts.store[slot].geometry; });
}

void sort_frontmost_first(const SpriteStore& sprites, std::vector<Slot>& slots) {
  std::ranges::sort(slots, Order([&](Slot a, Slot b) { return in_front(sprites, sprites[a], sprites[b]); }));
}

}  // namespace

void share_space(QueryIndex& index, const SpriteParts& parts, Space& space) {
  index.space = &space;
  index.wasted = 0;
  parts.cache.moved.clear();
  parts.cache.knows_moved = true;
}

const std::vector<Slot>& query_point(QueryIndex& index, const SpriteParts& parts, Vec2 point) {
  const SpriteStore& sprites = parts.store;
  sprites_near(index, parts, {point.x - 1, point.y - 1, point.x + 1, point.y + 1});
  std::erase_if(index.found, [&](Slot slot) { return !contains(collider_of(sprites, sprites[slot]), point); });
  sort_frontmost_first(sprites, index.found);
  return index.found;
}

Result<const std::vector<Slot>*> query_rect(QueryIndex& index, const SpriteParts& parts, const Rect& rect) {
  const SpriteStore& sprites = parts.store;
  Result<Geometry> box = make_boxes({{"", rect.x, rect.y, rect.width, rect.height}});
  if (!box) return box.status();
  sprites_near(index, parts, Bounds::of(rect));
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

const std::vector<Slot>& sprites_near(QueryIndex& index, const SpriteParts& parts, const Bounds& area) {
  start_query(index, parts);
  index.space->near(area, index.found);
  complete(index, parts);
  return index.found;
}

std::vector<Slot>& sprites_along(QueryIndex& index, const SpriteParts& parts, Vec2 from, Vec2 to) {
  start_query(index, parts);
  index.space->along(from, to, index.found);
  complete(index, parts);
  return index.found;
}

Bounds family_bounds(const SpriteStore& sprites, const SpriteRecord& sprite) {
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
    bounds.include(family_bounds(sprites, sprites[child]));
  }
  return bounds;
}

bool family_contains(const SpriteStore& sprites, const SpriteRecord& sprite, Vec2 point) {
  if (sprite.geometry && contains(collider_of(sprites, sprite), point)) return true;
  for (Slot child = sprite.first_child; child != no_slot; child = sprites[child].next_sibling) {
    if (family_contains(sprites, sprites[child], point)) return true;
  }
  return false;
}

}  // namespace graze::core
