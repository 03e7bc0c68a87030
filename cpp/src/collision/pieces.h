// A shape other than a mask is made of convex pieces: each of its boxes, or its one circle or polygon.
// These are questions about one piece, in the shape's own space.
#pragma once

#include "collision/placed.h"

namespace graze::core {

inline std::uint32_t piece_count(const Geometry& geometry) {
  return geometry.kind == GeometryKind::boxes ? static_cast<std::uint32_t>(geometry.boxes.size()) : 1;
}

/// A box holds its left and top edges, as a texel does. Circles and polygons hold none of their outline.
bool holds(const Geometry& geometry, std::uint32_t piece, Vec2 point);
Fill piece_fill(const Geometry& geometry, std::uint32_t piece, const Bounds& area);

/// The stretch of a line `from + direction * t` that lies in a piece, outline included. Empty if enter > leave.
struct LineStretch {
  double enter = -infinity;
  double leave = infinity;
  /// Out of the piece where the line enters; of any length.
  Vec2 normal;

  /// Keeps the part where `height + climb * t` is not above zero.
  void keep_below(double height, double climb, Vec2 outward);
};
LineStretch stretch_in(const Bounds& box, Vec2 from, Vec2 direction);
LineStretch stretch_in(const Geometry& geometry, std::uint32_t piece, Vec2 from, Vec2 direction);

/// Takes a normal from a shape's own space to the world. It keeps its side, but not its length.
Vec2 turn_normal(const Transform& transform, Vec2 normal);

}  // namespace graze::core
