#include "render/order.h"

#include "world/world.h"

namespace graze::core::render {

Rank SpriteOrder::rank_of(const SpriteRecord& sprite) {
  static_assert(max_sprites <= 1U << slot_bits);
  return {sprite.z, (sprite.id << slot_bits) | sprite.slot};
}

std::span<const Rank> SpriteOrder::update(const World& world, std::vector<Rank>& scratch) {
  const State& state = world.state;
  if (world.restore_revision != restore_revision_) {
    ranks_.clear();
    next_id_ = 0;
  } else if (world.sprite_cache.order_revision == order_revision_ && state.next_id == next_id_) {
    return ranks_;
  }

  auto kept = ranks_.begin();
  for (const Rank& rank : ranks_) {
    const SpriteRecord& sprite = state.sprites[slot_of(rank)];
    const Rank now = rank_of(sprite);
    if (sprite.alive() && now.tie == rank.tie) *kept++ = now;
  }
  ranks_.erase(kept, ranks_.end());
  if (state.next_id != next_id_) {
    state.sprites.each([this](const SpriteRecord& sprite) {
      if (sprite.id >= next_id_) ranks_.push_back(rank_of(sprite));
    });
  }
  sort_ranks(ranks_, scratch);

  next_id_ = state.next_id;
  order_revision_ = world.sprite_cache.order_revision;
  restore_revision_ = world.restore_revision;
  return ranks_;
}

}  // namespace graze::core::render
