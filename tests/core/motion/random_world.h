// A seeded world that mixes every kind of solid and body, and a game that meddles with them. The same seed can be
// built as a mirror image, or spawned in another order.
#pragma once

#include "stage.h"

namespace graze::testing {

struct Variant {
  bool mirrored = false;
  /// Seeds the order of spawning, unless it is 0.
  std::uint64_t shuffle = 0;
  /// contact.bounce() runs in the order of slots, so a world that is to be shuffled does without it.
  bool with_contacts = true;
  /// After every step.
  bool restored = false;
};

class RandomWorld : public Stage {
 public:
  static constexpr Vec2 half_size{160, 112};

  RandomWorld(std::uint64_t seed, const Variant& variant);

  // In the same order for every variant.
  std::vector<SpriteRecord*> bodies;
  std::vector<SpriteRecord*> still;
  std::vector<SpriteRecord*> moving;
  /// Thin walls from floor to ceiling: one of `still`, and perhaps one of `moving`.
  std::vector<SpriteRecord*> partitions;
  std::vector<std::string> tile_rows;

  /// Whether a hull, made a hair smaller, overlaps it. The collider judges, which shares no code with the sweeps.
  [[nodiscard]] bool sinks_in(const core::Hull& hull, const SpriteRecord& solid, double hair = 1e-4) const;
  [[nodiscard]] bool sinks_in_tiles(const core::Hull& hull, double hair = 1e-4) const;
  [[nodiscard]] bool has_contacts() const { return has_contacts_; }
  /// In the world, from its shape as it is now.
  [[nodiscard]] core::Hull hull_of(const SpriteRecord& body) const;

 private:
  SpriteRecord& place(Vec2 position, const Shape& shape);
  Shape box(double left, double top, double width, double height) const;
  Shape body_shape(core::Random& random) const;
  void make_hill(SpriteRecord& solid);
  void add_tiles();
  void add_still();
  void add_moving();
  void add_body();
  void meddle(SpriteRecord& body, core::Random& random);

  std::uint64_t seed_;
  /// 1, or -1 in a mirror image.
  double across_;
  bool has_contacts_;
  core::Random random_;
  /// Spawned at once, and given out in a shuffled order.
  std::vector<SpriteRecord*> spare_;
  std::vector<std::pair<SpriteRecord*, Vec2>> moved_late_;
};

}  // namespace graze::testing
