#include "render/order.h"

#include "world/world.h"

namespace graze::core::render {
namespace {

// A merge sort that skips halves which are already in order.
void merge_sort(Rank* first, Rank* last, Rank* scratch) {
  Rank* right = first + ((last - first) / 2);
  if (right - first > 1) merge_sort(first, right, scratch);
  if (last - right > 1) merge_sort(right, last, scratch);
  if (!right->before(right[-1])) return;

  Rank* left_end = scratch;
  for (const Rank* rank = first; rank != right; ++rank) *left_end++ = *rank;
  while (scratch != left_end) {
    const bool takes_right = right != last && right->before(*scratch);
    *first++ = *(takes_right ? right : scratch);
    right += static_cast<int>(takes_right);
    scratch += static_cast<int>(!takes_right);
  }
}

}  // namespace

void sort_ranks(std::span<Rank> ranks, std::vector<Rank>& scratch) {
  if (ranks.size() < 2) return;
  while (scratch.size() < ranks.size() / 2) scratch.push_back({});
  merge_sort(ranks.data(), ranks.data() + ranks.size(), scratch.data());
}

Rank SpriteOrder::rank_of(const SpriteRecord& sprite) {
  static_assert(max_sprites <= 1U << slot_bits);
  return {sprite.z, (sprite.id << slot_bits) | sprite.slot};
}

std::span<const Rank> SpriteOrder::update(const World& world, std::vector<Rank>& scratch) {
  const State& state = world.state;
  if (world.restore_revision != restore_revision_) {
    ranks_.clear();
    next_id_ = 0;
  } else if (world.order_revision == order_revision_ && state.next_id == next_id_) {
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
  order_revision_ = world.order_revision;
  restore_revision_ = world.restore_revision;
  return ranks_;
}

}  // namespace graze::core::render
