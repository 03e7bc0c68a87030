// Rectangles and circles, as solids need them.
#pragma once

#include <array>
#include <cmath>

#include "math/transform.h"

namespace graze::core {

/// What the transform makes of a circle of radius 1, or 0 if that is no circle.
inline double circle_scale(const Transform& transform) {
  const double scale = length(transform.x_axis);
  const double error =
      (std::fabs(length(transform.y_axis) - scale) * scale) + std::fabs(dot(transform.x_axis, transform.y_axis));
  return error <= scale * scale * 1e-9 ? scale : 0;
}

/// The vector, with its part along a unit normal replaced. That is exact for an upright normal.
constexpr Vec2 with_part(Vec2 vector, Vec2 normal, double part) {
  // The old part goes first, which along an upright normal leaves exactly 0.
  if (normal.x * normal.y == 0) return vector - (normal * dot(vector, normal)) + (normal * part);
  return vector + (normal * (part - dot(vector, normal)));
}

constexpr Vec2 top_left(const Bounds& box) { return {box.left, box.top}; }
constexpr Vec2 bottom_right(const Bounds& box) { return {box.right, box.bottom}; }
constexpr Bounds bounds_from(Vec2 low, Vec2 high) { return {low.x, low.y, high.x, high.y}; }

/// Clockwise, from the top left.
constexpr std::array<Vec2, 4> corners_of(const Bounds& box) {
  return {{{box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}}};
}

constexpr bool encloses(const Bounds& outer, const Bounds& inner) {
  return outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right &&
         outer.bottom >= inner.bottom;
}

/// Holds the box all the way from one shift of it to another.
constexpr Bounds swept(const Bounds& box, Vec2 from, Vec2 to) {
  return bounds_from(min_of(from, to) + top_left(box), max_of(from, to) + bottom_right(box));
}

/// A polygon of this many points stands in for an ellipse.
inline constexpr int ellipse_points = 24;
/// One of them, on the circle of radius 1.
inline Vec2 ellipse_point(int index) { return direction(index * (360.0 / ellipse_points)); }

}  // namespace graze::core
