// Shapes and poses for the collision tests: drawn by hand, or made from a seed.
#pragma once

#include <functional>

#include "collision/space.h"
#include "math/random.h"

namespace graze::core::test {

/// A frame whose picture the test can still paint on.
struct Canvas {
  Canvas(int width, int height, const std::function<bool(int, int)>& opaque);
  void set(int x, int y, bool opaque);

  std::shared_ptr<Picture> picture;
  Frame frame;
};

Geometry mask_of(int width, int height, const std::function<bool(int, int)>& opaque);
Geometry solid_mask(int width, int height);
Geometry disc_mask(int diameter);
Geometry box_of(double x, double y, double width, double height);

/// With the middle of its bounds at the position.
Collider centered(const Geometry& geometry, Vec2 position, double degrees = 0, Vec2 scale = {1, 1});
/// With its own (0, 0) at the position.
Collider at(const Geometry& geometry, Vec2 position, double degrees = 0, Vec2 scale = {1, 1});

/// Noise, blobs or lines, of a width near a multiple of the word size, trimmed at random.
Geometry random_mask(Random& random);
/// Boxes, a circle or a polygon, with sizes that are multiples of a quarter pixel.
Geometry random_outline(Random& random);
/// Unscaled or flipped, at a quarter turn, on quarter pixels: a pose for which the pixel rule allows no rounding.
Collider exact_pose(Random& random, const Geometry& geometry, Vec2 near);
/// Any angle, flip, uneven scale and origin, sometimes under a parent that shears it.
Collider any_pose(Random& random, const Geometry& geometry, Vec2 near);
/// The origin, or a million pixels from it in any direction.
Vec2 random_place(Random& random);

/// One group, which meets itself.
GroupTable one_group();

}  // namespace graze::core::test
