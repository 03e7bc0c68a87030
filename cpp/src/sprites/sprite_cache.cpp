#include "sprites/sprite_cache.h"

#include <utility>

namespace graze::core {

void note_spawned(const SpriteParts& sprites, const SpriteRecord& sprite) {
  SpriteCache& cache = sprites.cache;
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
