// Hot path: every candidate pair of boxes, circles or polygons comes here.
#include "collision/convex.h"

#include "math/lanes.h"

namespace graze::core {
namespace {

/// A symmetric matrix: an ellipse's axes times their transpose.
struct Spread {
  double xx = 0;
  double xy = 0;
  double yy = 0;
};

[[gnu::cold, gnu::noinline]] Spread spread_of(const Convex& ellipse) {
  const Vec2 x = ellipse.to_world->x_axis * ellipse.geometry->radius;
  const Vec2 y = ellipse.to_world->y_axis * ellipse.geometry->radius;
  return {(x.x * x.x) + (y.x * y.x), (x.x * x.y) + (y.x * y.y), (x.y * x.y) + (y.y * y.y)};
}

/// The common normal of two ellipses once both are scaled about their centres until they touch. It comes from the
/// blend of their matrices at which both reach equally far, each in its own measure (Perram and Wertheim's method).
[[gnu::cold, gnu::noinline]] Vec2 normal_between_ellipses(const Convex& a, const Convex& b) {
  const Spread first = spread_of(a);
  const Spread second = spread_of(b);
  const Vec2 apart = b.to_world->offset - a.to_world->offset;
  Vec2 normal;
  double share = 0.5;
  for (double step = 0.25; step > 1e-15; step /= 2) {
    const double rest = 1 - share;
    const Spread blend{(first.xx * rest) + (second.xx * share), (first.xy * rest) + (second.xy * share),
                       (first.yy * rest) + (second.yy * share)};
    normal = {(blend.yy * apart.x) - (blend.xy * apart.y), (blend.xx * apart.y) - (blend.xy * apart.x)};
    share += rest * a.reach(normal) > share * b.reach(normal) ? step : -step;
  }
  return normal;
}

/// Keeps the best of the directions that it is shown.
struct AxisSearch {
  const Convex& a;
  const Convex& b;
  Separation best{{1, 0}, infinity};

  void consider(Vec2 direction) {
    const Vec2 normal = normalized(direction);
    if (normal == Vec2{}) return;
    const double depth = overlap_along(a, b, normal);
    if (depth < best.depth) best = {normal, depth};
  }

  /// The directions in which `shape` could be parted from `other`. `sign` makes them point from a to b.
  void consider_sides(const Convex& shape, const Convex& other, double sign) {
    const Vec2 apart = shape.to_world->offset - other.to_world->offset;
    for (std::uint32_t index = 0; index < shape.corners; ++index) {
      const Vec2 corner = shape.corner(index);
      const Vec2 edge = (shape.corner(index + 1) - corner) * (sign * shape.geometry->winding);
      consider(turn_normal(*shape.to_world, {edge.y, -edge.x}));
      if (!other.is_round()) continue;
      const Vec2 seen = other.to_world->unturn(shape.to_world->turn(corner) + apart);
      consider(turn_normal(*other.to_world, seen * -sign));
    }
  }
};

/// The same four axes as least_overlap() tries, without their square roots. No answer if it is too close to call.
std::optional<bool> boxes_plainly_meet(const Convex& a, const Convex& b) {
  const auto middle = [](const Convex& shape) { return shape.to_world->turn(Bounds::of(shape.box).center()); };
  const Vec2 apart = (b.to_world->offset - a.to_world->offset) + (middle(b) - middle(a));
  const std::array sides{a.to_world->x_axis * a.box.width, a.to_world->y_axis * a.box.height,
                         b.to_world->x_axis * b.box.width, b.to_world->y_axis * b.box.height};
  const auto across = [&](std::size_t first, Vec2 vector) {
    const Doubles x{sides[first].x, sides[first + 1].x};
    const Doubles y{sides[first].y, sides[first + 1].y};
    return magnitude((x * vector.y) - (y * vector.x));
  };
  const auto share = [&](std::size_t own, std::size_t other) {
    const double area = std::fabs(cross(sides[own], sides[own + 1]));
    return across(own, apart * 2) / (across(own, sides[other]) + across(own, sides[other + 1]) + area);
  };
  // How far apart their centres are, as a share of the distance at which they touch.
  const Doubles shares = greater(share(0, 2), share(2, 0));
  const double most = std::max(shares[0], shares[1]);
  if (std::fabs(most - 1) > 1e-6) return most < 1;
  return {};
}

double world_radius(const Convex& circle) { return circle.geometry->radius * length(circle.to_world->x_axis); }

}  // namespace

void Convex::set_box(const Rect& local) {
  box = local;
  bounds = box.width > 0 && box.height > 0 ? place(*to_world, box) : Bounds{};
}

Convex::Convex(const Collider& collider, std::uint32_t piece)
    : geometry(collider.geometry), to_world(&collider.to_world) {
  if (geometry->kind == GeometryKind::boxes) {
    const Box& own = geometry->boxes[piece];
    set_box({own.x, own.y, own.width, own.height});
  } else {
    corners = static_cast<std::uint32_t>(geometry->points.size());
    bounds = world_bounds(collider);
  }
}

bool Convex::is_circle() const {
  const Vec2 x = to_world->x_axis;
  const Vec2 y = to_world->y_axis;
  return is_round() && ((x.x == y.y && x.y == -y.x) || (x.x == -y.y && x.y == y.x));
}

Vec2 Convex::corner(std::uint32_t index) const {
  if (index == corners) index = 0;
  if (geometry->kind == GeometryKind::polygon) return geometry->points[index];
  return {index == 1 || index == 2 ? box.x + box.width : box.x, index >= 2 ? box.y + box.height : box.y};
}

double Convex::reach(Vec2 direction) const {
  const Vec2 local{dot(direction, to_world->x_axis), dot(direction, to_world->y_axis)};
  if (is_round()) return geometry->radius * length(local);
  if (geometry->kind == GeometryKind::boxes) {
    return dot(local, {local.x > 0 ? box.x + box.width : box.x, local.y > 0 ? box.y + box.height : box.y});
  }
  double farthest = -infinity;
  for (const Vec2 point : geometry->points) farthest = std::max(farthest, dot(local, point));
  return farthest;
}

double overlap_along(const Convex& a, const Convex& b, Vec2 normal) {
  return (a.reach(normal) + b.reach(-normal)) - dot(b.to_world->offset - a.to_world->offset, normal);
}

[[gnu::cold, gnu::noinline]] bool comes_before(const Convex& a, const Convex& b) {
  const auto traits = [](const Convex& shape) {
    const Bounds& bounds = shape.bounds;
    return std::array{
        bounds.left, bounds.top, bounds.right, bounds.bottom, shape.to_world->x_axis.x, shape.to_world->x_axis.y};
  };
  const auto first = traits(a);
  const auto second = traits(b);
  for (std::size_t index = 0; index < first.size(); ++index) {
    if (first[index] != second[index]) return first[index] < second[index];
  }
  return a.geometry->checksum < b.geometry->checksum;
}

Separation least_overlap(const Convex& a, const Convex& b, Work& work) {
  const std::int64_t corners = a.corners + b.corners;
  work.spend(corners * (16 + corners));
  AxisSearch search{a, b};
  if (corners > 0) {
    search.consider_sides(a, b, 1);
    search.consider_sides(b, a, -1);
  } else if (a.to_world->offset == b.to_world->offset) {
    search.consider({1, 0});
    search.consider({0, 1});
  } else if (a.is_circle() && b.is_circle()) {
    search.consider(b.to_world->offset - a.to_world->offset);
  } else {
    work.spend(800);
    search.consider(comes_before(b, a) ? -normal_between_ellipses(b, a) : normal_between_ellipses(a, b));
  }
  if (search.best.depth == infinity) search.consider({1, 0});
  return search.best;
}

bool share_area(const Convex& a, const Convex& b, Work& work) {
  work.spend(8);
  if (!a.bounds.intersection(b.bounds).has_area()) return false;
  if (a.is_upright_box() && b.is_upright_box()) return true;
  // Outlines that only touch do not meet, although rounding can make them seem to overlap by a hair.
  const Rect first = a.bounds.rect();
  const Rect second = b.bounds.rect();
  const double hair = 1e-13 * std::min(first.width + first.height, second.width + second.height);
  if (a.is_circle() && b.is_circle()) {
    return (world_radius(a) + world_radius(b)) - length(b.to_world->offset - a.to_world->offset) > hair;
  }
  if (a.geometry->kind == GeometryKind::boxes && b.geometry->kind == GeometryKind::boxes) {
    work.spend(30);
    if (const std::optional<bool> meet = boxes_plainly_meet(a, b)) return *meet;
  }
  return least_overlap(a, b, work).depth > hair;
}

}  // namespace graze::core
