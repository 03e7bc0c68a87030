// What stops a light: the outlines of the very shapes that collide.
#pragma once

#include "collision/geometry.h"
#include "render/sight.h"
#include "tiles/walls.h"

namespace graze::core::render {

/// Of one light. Past it, the rest cast no shadow.
inline constexpr std::int64_t max_shadow_edges = 16384;

/// A solid is lit itself, and stops the light where that leaves it. But a light that is inside one shines out of it.
class Shadows {
 public:
  /// `area` holds the light's centre, and all of it that is in view.
  Shadows(Sight& sight, Vec2 center, const Bounds& area) : sight_(sight), center_(center), area_(area) {}

  /// With the map's (0, 0) at a position.
  void add(Walls& walls, Vec2 position);
  void add(const Collider& shape);

 private:
  /// Both ends count from the light's centre. Clockwise about the solid, unless `is_reversed_`.
  void add_edge(Vec2 from, Vec2 to);
  void add_outline(std::span<const Vec2> points, const Transform& place);
  void add_mask(const Mask& mask, const Transform& place);

  Sight& sight_;
  Vec2 center_;
  Bounds area_;
  bool is_reversed_ = false;
  std::int64_t edges_left_ = max_shadow_edges;
};

}  // namespace graze::core::render
