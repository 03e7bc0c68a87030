// The shape that a body moves with.
#pragma once

#include "math/figures.h"

namespace graze::core {

/// An upright box or, with a radius, the circle in that box. A moving body's is measured from its position.
struct Hull {
  Bounds box;
  double radius = 0;

  /// How far it reaches along a unit vector.
  [[nodiscard]] double reach(Vec2 way) const {
    if (radius > 0) return dot(box.center(), way) + radius;
    const Vec2 parts = max_of(top_left(box) * way, bottom_right(box) * way);
    return parts.x + parts.y;
  }
  /// From one side to the other, along a unit vector.
  [[nodiscard]] double breadth(Vec2 way) const { return reach(way) + reach(-way); }
  [[nodiscard]] Vec2 size() const { return bottom_right(box) - top_left(box); }
  [[nodiscard]] Hull at(Vec2 position) const { return {swept(box, position, position), radius}; }
  /// About its middle.
  [[nodiscard]] Hull scaled(double factor) const {
    const Vec2 half = size() * (factor / 2);
    return {bounds_from(box.center() - half, box.center() + half), radius * factor};
  }

  // Of the shape without its radius, which for a circle is one point.
  [[nodiscard]] std::size_t corner_count() const { return radius > 0 ? 1 : 4; }
  [[nodiscard]] Vec2 corner(std::size_t index) const { return radius > 0 ? box.center() : corners_of(box)[index]; }

  friend bool operator==(const Hull&, const Hull&) = default;
};

struct Gap {
  /// Below 0 if they overlap.
  double width = 0;
  /// A unit vector from the first towards the second.
  Vec2 way;
};

inline Gap gap_between(const Hull& first, const Hull& second) {
  const Vec2 apart = second.box.center() - first.box.center();
  const Vec2 signs{apart.x < 0 ? -1.0 : 1.0, apart.y < 0 ? -1.0 : 1.0};
  const double radii = first.radius + second.radius;
  const Vec2 open = (apart * signs) - ((first.size() + second.size()) * 0.5) + Vec2{radii, radii};
  if (open.x > 0 && open.y > 0) return {length(open) - radii, normalized(open) * signs};
  // Boxes that share only a corner, but for rounding.
  if (radii == 0 && length(open) < 1e-6) return {0, normalized(signs)};
  return open.x > open.y ? Gap{open.x - radii, {signs.x, 0}} : Gap{open.y - radii, {0, signs.y}};
}

}  // namespace graze::core
