// Hot path: brute force.
#include "reference.h"

namespace graze::core::test {
namespace {

bool holds_local(const Geometry& geometry, Vec2 point, std::uint16_t only) {
  if (geometry.kind == GeometryKind::mask) {
    return geometry.mask.at(static_cast<int>(std::floor(point.x)), static_cast<int>(std::floor(point.y)));
  }
  if (geometry.kind == GeometryKind::circle) return dot(point, point) < geometry.radius * geometry.radius;
  for (std::size_t index = 0; index < geometry.boxes.size(); ++index) {
    const Box& box = geometry.boxes[index];
    if (only != BoxPair::whole && index != only) continue;
    if (point.x >= box.x && point.x < box.x + box.width && point.y >= box.y && point.y < box.y + box.height)
      return true;
  }
  const std::vector<Vec2>& points = geometry.points;
  int sides = 0;
  for (std::size_t index = 0; index < points.size(); ++index) {
    const double side = cross(points[(index + 1) % points.size()] - points[index], point - points[index]);
    sides += side > 0 ? 1 : side < 0 ? -1 : 0;
  }
  return !points.empty() && std::abs(sides) == static_cast<int>(points.size());
}

/// Of the four corners of the tolerance, how many the shape holds.
int corners_held(const Collider& collider, Vec2 point, double tolerance, std::uint16_t box) {
  const Vec2 local = collider.to_world.unapply(point);
  if (tolerance == 0) return holds_local(*collider.geometry, local, box) ? 4 : 0;
  int held = 0;
  for (const Vec2 corner : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{1, 1}}) {
    held += holds_local(*collider.geometry, local + (corner * tolerance), box) ? 1 : 0;
  }
  return held;
}

Bounds shared_bounds(const Collider& a, const Collider& b) {
  if (!a.geometry->bounds.has_area() || !b.geometry->bounds.has_area()) return {};
  return a.to_world.apply(a.geometry->bounds).intersection(b.to_world.apply(b.geometry->bounds));
}

struct Tally {
  Bounds bounds;
  double area = 0;

  void add(Vec2 center, Vec2 cell) {
    bounds.include(center - (cell * 0.5));
    bounds.include(center + (cell * 0.5));
    area += cell.x * cell.y;
  }
  [[nodiscard]] Region region() const { return area > 0 ? Region{bounds.rect(), area} : Region{}; }
};

}  // namespace

bool reference_holds(const Collider& collider, Vec2 point) {
  return holds_local(*collider.geometry, collider.to_world.unapply(point), BoxPair::whole);
}

Verdict reference_pixels(const Collider& a, const Collider& b, double tolerance, BoxPair boxes) {
  const Bounds both = shared_bounds(a, b);
  Tally surely;
  Tally possibly;
  for (double y = std::floor(both.top) - 0.5; y < both.bottom + 1; ++y) {
    for (double x = std::floor(both.left) - 0.5; x < both.right + 1; ++x) {
      const int by_a = corners_held(a, {x, y}, tolerance, boxes.a);
      const int least = by_a == 0 ? 0 : std::min(by_a, corners_held(b, {x, y}, tolerance, boxes.b));
      if (least > 0) possibly.add({x, y}, {1, 1});
      if (least == 4) surely.add({x, y}, {1, 1});
    }
  }
  return {surely.region(), possibly.region()};
}

Sampled reference_samples(const Collider& a, const Collider& b, int points) {
  const Bounds both = shared_bounds(a, b);
  if (!both.has_area()) return {};
  const Vec2 cell{both.rect().width / points, both.rect().height / points};
  Tally tally;
  for (int row = 0; row < points; ++row) {
    for (int column = 0; column < points; ++column) {
      const Vec2 point{both.left + ((column + 0.5) * cell.x), both.top + ((row + 0.5) * cell.y)};
      if (reference_holds(a, point) && reference_holds(b, point)) tally.add(point, cell);
    }
  }
  return {tally.region(), cell};
}

double reference_ray(const Collider& collider, Vec2 from, Vec2 to, int steps) {
  for (double step = 0; step <= steps; ++step) {
    if (reference_holds(collider, from + ((to - from) * (step / steps)))) return step / steps;
  }
  return 2;
}

bool encloses(const Rect& outer, const Rect& inner, double slack) {
  return inner.x >= outer.x - slack && inner.y >= outer.y - slack &&
         inner.x + inner.width <= outer.x + outer.width + slack &&
         inner.y + inner.height <= outer.y + outer.height + slack;
}

}  // namespace graze::core::test
