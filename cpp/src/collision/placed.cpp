// Hot path: every collider's bounds are worked out on every step.
#include "collision/placed.h"

namespace graze::core {
namespace {

inline Corners corners(const Transform& transform, const Rect& local) {
  const Doubles x_axis = lanes(transform.x_axis);
  const Doubles y_axis = lanes(transform.y_axis);
  const Doubles turned = lesser(x_axis * local.x, x_axis * (local.x + local.width)) +
                         lesser(y_axis * local.y, y_axis * (local.y + local.height));
  const Doubles low = turned + lanes(transform.offset);
  return {low, low + ((magnitude(x_axis) * local.width) + (magnitude(y_axis) * local.height))};
}

/// Of the ellipse that a circle becomes.
inline Corners corners(const Transform& transform, Vec2 center, double radius) {
  const Doubles x_axis = lanes(transform.x_axis);
  const Doubles y_axis = lanes(transform.y_axis);
  const Doubles middle = (x_axis * center.x) + (y_axis * center.y) + lanes(transform.offset);
  const Doubles reach = root((x_axis * x_axis) + (y_axis * y_axis)) * radius;
  return {middle - reach, middle + reach};
}

/// False for a transform that flattens everything, or whose numbers would overflow. NaN fails every comparison.
inline bool is_usable(const Transform& transform) {
  const Doubles size =
      magnitude(lanes(transform.x_axis)) + magnitude(lanes(transform.y_axis)) + magnitude(lanes(transform.offset));
  return size[0] + size[1] < 1e60 && std::fabs(transform.determinant()) > 1e-60;
}

[[gnu::cold, gnu::noinline]] Bounds bounds_of_pieces(const Geometry& geometry, const Transform& transform) {
  Bounds all;
  for (const Vec2 point : geometry.points) all.include(transform.apply(point));
  for (const Box& box : geometry.boxes) {
    if (box.width > 0 && box.height > 0) all.include(place(transform, {box.x, box.y, box.width, box.height}));
  }
  return all;
}

}  // namespace

Bounds place(const Transform& transform, const Rect& local) { return corners(transform, local).bounds(); }

Bounds world_bounds(const Collider& collider) {
  const Geometry* geometry = collider.geometry;
  const Transform& transform = collider.to_world;
  if (geometry == nullptr || !geometry->bounds.has_area() || !is_usable(transform)) return {};
  if (geometry->kind != GeometryKind::circle && geometry->rect.width == 0)
    return bounds_of_pieces(*geometry, transform);
  const Corners box = corners(transform, geometry->rect);
  if (geometry->kind == GeometryKind::boxes) return box.bounds();
  const Corners round = corners(transform, geometry->center, geometry->reach);
  if (geometry->kind == GeometryKind::circle) return round.bounds();
  return Corners{greater(box.low, round.low), lesser(box.high, round.high)}.bounds();
}

bool is_upright(const Transform& transform) {
  return (transform.x_axis.y == 0 && transform.y_axis.x == 0) || (transform.x_axis.x == 0 && transform.y_axis.y == 0);
}

Circle circle_round(const Collider& collider) {
  const Transform& to_world = collider.to_world;
  const Doubles x = lanes(to_world.x_axis);
  const Doubles y = lanes(to_world.y_axis);
  const auto sum = [](Doubles both) { return both[0] + both[1]; };
  const double longest_stretch = std::sqrt(std::max(sum(x * x), sum(y * y)) + std::fabs(sum(x * y)));
  const Vec2& center = collider.geometry->center;
  // A hair larger, for rounding.
  return {(x * center.x) + (y * center.y), collider.geometry->reach * (1 + 1e-9) * longest_stretch};
}

Collider shifted(const Collider& collider, Vec2 by) {
  Collider away = collider;
  away.to_world.offset = collider.to_world.offset + by;
  return away;
}

Bounds grown(const Bounds& bounds, double margin) {
  return {bounds.left - margin, bounds.top - margin, bounds.right + margin, bounds.bottom + margin};
}

Bounds moved(const Bounds& bounds, Vec2 by) {
  return {bounds.left + by.x, bounds.top + by.y, bounds.right + by.x, bounds.bottom + by.y};
}

[[gnu::cold, gnu::noinline]] Bounds taken_back(const Transform& transform, const Bounds& world) {
  const Transform inverse{transform.unturn({1, 0}), transform.unturn({0, 1})};
  return grown(place(inverse, moved(world, -transform.offset).rect()), texel_margin);
}

}  // namespace graze::core
