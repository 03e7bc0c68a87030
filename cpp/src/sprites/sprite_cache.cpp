// Hot path: every sprite that is awake is settled on every step.
#include "sprites/sprite_cache.h"

#include <utility>

#include "sprites/pace.h"
#include "sprites/pose.h"

namespace graze::core {
namespace {

/// At any pace. As bits, since adding 0 turns -0 into 0.
bool stays(double value, double speed) {
  return std::bit_cast<std::uint64_t>(value + (speed * max_pace)) == std::bit_cast<std::uint64_t>(value);
}

bool is_at_rest(const SpriteRecord& sprite) {
  return sprite.previous == Vec2{sprite.x, sprite.y} && sprite.previous_angle == sprite.angle &&
         stays(sprite.x, sprite.vx) && stays(sprite.y, sprite.vy) && stays(sprite.angle, sprite.spin) &&
         !sprite.mover && !sprite.body && sprite.parent == no_slot && sprite.first_child == no_slot &&
         !sprite.playback.playing && sprite.playback.held == 0;
}

}  // namespace

void SpriteCache::note_uses(const SpriteRecord& sprite) {
  any_own_time = any_own_time || has_own_time(sprite);
  any_y_sorted = any_y_sorted || sprite.y_sort;
  any_focusable = any_focusable || sprite.focusable;
}

[[gnu::flatten]] void settle_all(const SpriteParts& sprites) {
  sprites.cache.unplaced.add_all(sprites.cache.awake);
  sprites.cache.awake.sift(sprites.store, [](Slot, SpriteRecord& sprite) {
    if (!sprite.alive()) return false;
    const bool sleeps = is_at_rest(sprite);
    settle(sprite);
    if (sleeps) sprite.indexed = true;
    return !sleeps;
  });
}

void note_spawned(const SpriteParts& sprites, const SpriteRecord& sprite) {
  SpriteCache& cache = sprites.cache;
  cache.wake(sprite.slot);
  if (cache.moved.size() > sprites.store.size()) cache.knows_moved = false;
  if (cache.knows_moved) cache.moved.push_back(sprite.slot);
}

void note_moved(const SpriteParts& sprites, SpriteRecord& sprite) {
  // A new parent is not in the index, though children that it was given are; but set_parent() has noted those.
  if (!std::exchange(sprite.indexed, false)) return;
  note_spawned(sprites, sprite);
  for (Slot child = sprite.first_child; child != no_slot; child = sprites.store[child].next_sibling) {
    note_moved(sprites, sprites.store[child]);
  }
}

}  // namespace graze::core
