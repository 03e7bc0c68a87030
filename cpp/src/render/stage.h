// What every kind of thing is drawn with, for one frame.
#pragma once

#include "render/labels.h"
#include "render/order.h"
#include "world/world.h"

namespace graze::core::render {

/// What is drawn. With light, or several cameras, what is fixed to the view comes after them, unless its z is below 0.
enum class Part : std::uint8_t { all, world, world_and_backdrop, foreground };

constexpr bool holds(Part part, bool fixed, double z) {
  if (part == Part::all) return true;
  if (part == Part::world) return !fixed;
  return (fixed && z >= 0) == (part == Part::foreground);
}

struct Stage {
  const World& world;
  View view;
  DrawList& list;
  Labels& labels;
  Part part = Part::all;
  bool has_shaders = false;
};

/// Has what is drawn next go through the game's shader of that number, or through none. `scale` is the texels to one of
/// the game's pixels.
void use_shader(Stage& stage, std::uint32_t number, const SpriteRecord* sprite, double scale = 1);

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
  /// Ancestors are remembered, so that a long chain is not walked for each of its links. Good until the next call.
  const Shown& inherit(const SpriteRecord& sprite);

 private:
  struct Parent {
    Slot slot = no_slot;
    Shown shown;
  };

  [[nodiscard]] Transform local_pose(const SpriteRecord& sprite, bool fixed) const;
  void draw_picture(const SpriteRecord& sprite, const Transform& place, Paint paint);
  void draw_any(const SpriteRecord& sprite);

  Stage& stage_;
  std::array<Parent, 64> parents_{};
};

void draw_burst(Stage& stage, const Burst& burst);
/// `left` is the number of particles that may still be drawn.
void draw_emission(Stage& stage, const Emission& emission, std::int64_t& left);
/// The transform starts from the top left of the size that it is stretched to.
void draw_stretched(DrawList& list, const Stretch& stretch, const Transform& place, Paint paint);

}  // namespace graze::core::render
