// Polygons as lists of points.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "math/vector.h"

namespace graze::core {

using Outline = std::vector<Vec2>;

/// Cutting up takes cubic time.
inline constexpr std::size_t max_cut_points = 256;

/// Above 0 if the points run clockwise on the screen.
double twice_area(std::span<const Vec2> points);
/// Appends clockwise pieces. It fails, leaving in `points` what it could not cut, if they cross, have no area or are
/// too many.
bool cut_into_convex(Outline& points, std::vector<Outline>& pieces);

/// The pixels of a row, from `begin` up to `end`.
struct PixelSpan {
  std::int32_t begin = 0;
  std::int32_t end = 0;
};
/// Those of a row, `width` long, whose centres are in a convex polygon or on its edge.
PixelSpan pixels_within(std::span<const Vec2> points, std::int32_t row, std::int32_t width);

/// A shape about (0, 0): a circle, or else a box.
struct Girth {
  double radius = 0;
  Vec2 half{};

  [[nodiscard]] Vec2 reach() const { return half + Vec2{radius, radius}; }
  friend bool operator==(const Girth&, const Girth&) = default;
};

/// Whether it overlaps a convex polygon, or a segment, anywhere on a straight way.
bool sweep_meets(const Girth& girth, Vec2 from, Vec2 to, std::span<const Vec2> points);

}  // namespace graze::core
