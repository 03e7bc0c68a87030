// What every kind of thing is drawn with, for one frame.
#pragma once

#include "render/labels.h"
#include "render/order.h"
#include "world/world.h"

namespace graze::core::render {

struct Stage {
  const World& world;
  View view;
  DrawList& list;
  Labels& labels;
};

/// A sprite as it is shown, with what it inherits.
struct Shown {
  /// From its own space to the world, or to the view if it is fixed.
  Transform transform;
  /// 0 if it is hidden.
  double alpha = 1;
  bool fixed = false;
};

class SpritePainter {
 public:
  explicit SpritePainter(Stage& stage) : stage_(stage) {}
  /// Draws the first of these sprites, up to the one that comes after `until`. Returns the rest.
  std::span<const Rank> draw(std::span<const Rank> sprites, const Rank& until);

 private:
  struct Parent {
    Slot slot = no_slot;
    Shown shown;
  };

  [[nodiscard]] Transform local_pose(const SpriteRecord& sprite, bool fixed) const;
  /// For any sprite. Ancestors are remembered, so that a long chain is not walked for each of its links.
  const Shown& inherit(const SpriteRecord& sprite);
  void draw_any(const SpriteRecord& sprite);

  Stage& stage_;
  std::array<Parent, 64> parents_{};
};

void draw_burst(Stage& stage, const Burst& burst);

}  // namespace graze::core::render
