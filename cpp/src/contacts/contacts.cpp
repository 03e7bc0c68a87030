// Hot path: every sprite that is awake has its shape placed here in every step.
#include "contacts/contacts.h"

#include <utility>

#include "sprites/pose.h"

namespace graze::core {
namespace {

/// Takes sprites in batches, whose angles are quicker to work out together.
class Placer {
 public:
  Placer(const SpriteStore& store, ShapeTable& shapes) : store_(store), shapes_(shapes) {}

  void add(SpriteRecord& sprite) {
    sprite.placed = true;
    any_turned_ |= sprite.angle != 0;
    angles_[count_] = sprite.angle;
    sprites_[count_++] = &sprite;
    if (count_ == capacity) flush();
  }

  [[gnu::noinline, gnu::flatten]] void flush() {
    if (std::exchange(any_turned_, false)) cos_sin_each(angles_.data(), count_, turns_.data());
    for (std::size_t index = 0, count = std::exchange(count_, 0); index < count; ++index) {
      const SpriteRecord& sprite = *sprites_[index];
      if (sprite.parent != no_slot || sprite.swept) [[unlikely]] {
        place_any(sprite);
        continue;
      }
      const Vec2 turn = sprite.angle == 0 ? Vec2{1, 0} : std::bit_cast<Vec2>(turns_[index]);
      const Transform own = Transform::turned({sprite.x, sprite.y}, turn, {sprite.scale_x, sprite.scale_y});
      shapes_.put(sprite.slot, collider_at(sprite, own), {sprite.group, sprite.fixed});
    }
  }

 private:
  static constexpr std::size_t capacity = 32;

  [[gnu::noinline]] void place_any(const SpriteRecord& sprite) {
    const Manner manner{sprite.group, is_fixed(store_, sprite), sprite.swept ? travel_of(store_, sprite) : Vec2{}};
    shapes_.put(sprite.slot, collider_of(store_, sprite), manner);
  }

  const SpriteStore& store_;
  ShapeTable& shapes_;
  std::array<const SpriteRecord*, capacity> sprites_;
  std::array<double, capacity> angles_{};
  std::array<Doubles, capacity> turns_;
  std::size_t count_ = 0;
  bool any_turned_ = false;
};

}  // namespace

[[gnu::flatten]] void place_shapes(ContactCache& cache, const SpriteParts& sprites) {
  const SpriteStore& store = sprites.store;
  cache.begin_round();
  if (std::exchange(sprites.cache.has_new_groups, false)) {
    cache.space.clear();
    store.each([&](const SpriteRecord& sprite) { sprites.cache.unplaced.add(sprite.slot); });
  }
  if (!sprites.cache.any_shapes) return;
  ShapeTable& shapes = cache.space.edit();
  shapes.reserve(store.size());
  Placer placer(store, shapes);
  sprites.cache.unplaced.sift(store, [&](Slot slot, SpriteRecord& sprite) {
    sprite.indexed = sprite.alive();
    sprite.geometry ? placer.add(sprite) : shapes.remove(slot);
    return false;
  });
  placer.flush();
  sprites.cache.retired.clear();
  share_space(cache.query_index, sprites, cache.space);
}

Status find_contacts(const ContactParts& contacts, const SpriteParts& sprites, std::uint64_t next_id) {
  ContactState& state = contacts.state;
  ContactCache& cache = contacts.cache;
  std::swap(cache.previous, state.pairs);
  std::swap(cache.ending, state.departed);
  std::swap(cache.told_before, state.told);
  std::swap(cache.boxes_met_before, state.boxes_met);
  state.boxes_met.clear();
  state.pairs.clear();
  state.told.clear();
  state.bounced.clear();
  state.pinned.clear();
  state.first_new_id = next_id;

  place_shapes(cache, sprites);
  Status status = cache.space.find_pairs(contacts.filters.table(), state.pairs);
  sprites.cache.any_shapes = cache.space.shapes().count() > 0;
  return status;
}

}  // namespace graze::core
