// The rules of collision, read as plainly and slowly as they can be. It shares no code with the collider.
#pragma once

#include "shapes.h"

namespace graze::core::test {

/// Whether the point, taken back through the transform, falls in the shape.
bool reference_holds(const Collider& collider, Vec2 point);

/// The pixels that both shapes cover however their samples are moved within a tolerance, and those that they might.
struct Verdict {
  Region surely;
  Region possibly;
};
Verdict reference_pixels(const Collider& a, const Collider& b, double tolerance, BoxPair boxes = {});

/// The region that both hold, measured on a grid of that many points a side over their shared bounds.
struct Sampled {
  Region region;
  Vec2 cell;
};
Sampled reference_samples(const Collider& a, const Collider& b, int points);

/// Of the evenly spaced fractions from 0 to 1, the first whose point the shape holds; 2 if there is none.
double reference_ray(const Collider& collider, Vec2 from, Vec2 to, int steps);

bool encloses(const Rect& outer, const Rect& inner, double slack = 0);

}  // namespace graze::core::test
