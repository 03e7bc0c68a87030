// The lights of a world, added up on a target that the picture is then multiplied by.
#pragma once

#include "render/shadows.h"
#include "render/stage.h"

namespace graze::core::render {

/// In one camera's picture. Past it, the rest are left out.
inline constexpr std::size_t max_lights = 1024;

class Lights {
 public:
  /// The list is aimed at a target that has `scale` pixels to each of the stage's.
  void draw(Stage& stage, double scale);

 private:
  struct Caster {
    const SpriteRecord* sprite;
    Collider shape;
    Bounds bounds;
  };

  void gather(const World& world, SpritePainter& painter);
  void cast_shadows(const World& world, const SpriteRecord& owner, Vec2 center, const Bounds& area);

  std::vector<const SpriteRecord*> lit_;
  std::vector<Caster> casters_;
  Sight sight_;
  std::vector<Vec2> corners_;
};

}  // namespace graze::core::render
