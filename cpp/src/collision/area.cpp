// The area and bounds that boxes, circles and polygons share.
#include "collision/convex.h"

namespace graze::core {
namespace {

/// Stands in for one of two ellipses, which keeps their shared area within about 0.01% of that ellipse's.
constexpr std::uint32_t ellipse_corners = 360;

/// Bounds are relative to the first shape's offset, which keeps them precise far from the origin.
struct Shared {
  Bounds bounds;
  double area = 0;
};

double radians_between(Vec2 from, Vec2 to) { return angle_of(dot(from, to), cross(from, to)) * radians_per_degree; }

/// Takes b's own space to a's.
Transform relative(const Convex& a, const Convex& b) {
  const Transform& to_a = *a.to_world;
  return {to_a.unturn(b.to_world->x_axis), to_a.unturn(b.to_world->y_axis), to_a.unapply(b.to_world->offset)};
}

/// The points of an ellipse that lie farthest left, right, up and down, where they are inside the other shape.
void include_extremes(Shared& shared, const Convex& ellipse, const Convex& other, Vec2 origin) {
  const Transform& to_world = *ellipse.to_world;
  const Transform to_other = relative(other, ellipse);
  for (const Vec2 axis : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
    const Vec2 local = normalized({dot(axis, to_world.x_axis), dot(axis, to_world.y_axis)}) * ellipse.geometry->radius;
    const Vec2 seen = to_other.apply(local);
    const bool is_box = other.geometry->kind == GeometryKind::boxes;
    if (is_box ? Bounds::of(other.box).contains(seen) : holds(*other.geometry, 0, seen)) {
      shared.bounds.include(to_world.turn(local) + (to_world.offset - origin));
    }
  }
}

Shared share_of_circles(const Convex& a, const Convex& b) {
  const double first = a.geometry->radius * length(a.to_world->x_axis);
  const double second = b.geometry->radius * length(b.to_world->x_axis);
  const Vec2 apart = b.to_world->offset - a.to_world->offset;
  const double distance = length(apart);
  if (distance <= std::fabs(first - second)) {
    const double radius = std::min(first, second);
    return {moved(grown({0, 0, 0, 0}, radius), first < second ? Vec2{} : apart), std::numbers::pi * radius * radius};
  }
  const double along = ((distance * distance) + (first * first) - (second * second)) / (2 * distance);
  const double across = std::sqrt(std::max(0.0, (first * first) - (along * along)));
  const Transform chord{normalized(apart), normalized({-apart.y, apart.x})};
  const double sectors =
      (first * first * angle_of(along, across)) + (second * second * angle_of(distance - along, across));
  return {place(chord, {along, -across, 0, 2 * across}), (sectors * radians_per_degree) - (distance * across)};
}

/// In the ellipse's own space, each edge of the other shape adds a triangle where it is inside, and sectors elsewhere.
Shared share_of_ellipse(const Convex& ellipse, const Convex& other) {
  const Transform to_ellipse = relative(ellipse, other);
  const std::uint32_t corners = other.is_round() ? ellipse_corners : other.corners;
  const auto corner = [&](std::uint32_t index) {
    return to_ellipse.apply(other.is_round() ? direction(index * 360.0 / corners) * other.geometry->radius
                                             : other.corner(index));
  };
  const double square = ellipse.geometry->radius * ellipse.geometry->radius;
  Shared shared;
  Vec2 from = corner(0);
  for (std::uint32_t index = 1; index <= corners; ++index) {
    const Vec2 to = corner(index);
    const LineStretch inside = stretch_in(*ellipse.geometry, 0, from, to - from);
    if (inside.enter < 1 && inside.leave > 0) {
      const Vec2 enter = inside.enter > 0 ? from + ((to - from) * inside.enter) : from;
      const Vec2 leave = inside.leave < 1 ? from + ((to - from) * inside.leave) : to;
      shared.area += cross(enter, leave) + (square * (radians_between(from, enter) + radians_between(leave, to)));
      for (const Vec2 end : {enter, leave}) shared.bounds.include(ellipse.to_world->turn(end));
    } else {
      shared.area += square * radians_between(from, to);
    }
    from = to;
  }
  shared.area = std::fabs(shared.area * ellipse.to_world->determinant()) / 2;
  return shared;
}

/// Cuts b down by each edge of a, in a's own space.
Shared share_of_polygons(const Convex& a, const Convex& b) {
  // A cut adds at most one corner, but rounding along an edge that both share could add more.
  std::array<std::array<Vec2, 4 * max_polygon_points>, 2> outlines;
  const Transform to_a = relative(a, b);
  std::uint32_t count = b.corners;
  for (std::uint32_t index = 0; index < count; ++index) outlines[0][index] = to_a.apply(b.corner(index));
  for (std::uint32_t side = 0; side < a.corners; ++side) {
    const auto& before = outlines[side % 2];
    auto& after = outlines[(side + 1) % 2];
    const Vec2 start = a.corner(side);
    const Vec2 edge = (a.corner(side + 1) - start) * a.geometry->winding;
    std::uint32_t kept = 0;
    for (std::uint32_t index = 0; index < count && kept + 2 <= after.size(); ++index) {
      const Vec2 from = before[index];
      const Vec2 to = before[(index + 1) % count];
      const double from_depth = cross(edge, from - start);
      const double to_depth = cross(edge, to - start);
      if (from_depth >= 0) after[kept++] = from;
      if (from_depth * to_depth < 0) after[kept++] = from + ((to - from) * (from_depth / (from_depth - to_depth)));
    }
    count = kept;
  }
  const auto& outline = outlines[a.corners % 2];
  Shared shared;
  for (std::uint32_t index = 0; index < count; ++index) {
    shared.area += cross(outline[index] - outline[0], outline[(index + 1) % count] - outline[0]);
    shared.bounds.include(a.to_world->turn(outline[index]));
  }
  shared.area = std::fabs(shared.area * a.to_world->determinant()) / 2;
  return shared;
}

/// In the world. If only one is round, it is a.
Shared share_of(const Convex& a, const Convex& b) {
  const Bounds both = a.bounds.intersection(b.bounds);
  if (a.is_upright_box() && b.is_upright_box()) return {both, both.rect().width * both.rect().height};
  const Vec2 origin = a.to_world->offset;
  Shared shared = !a.is_round()                    ? share_of_polygons(a, b)
                  : a.is_circle() && b.is_circle() ? share_of_circles(a, b)
                                                   : share_of_ellipse(a, b);
  if (a.is_round()) include_extremes(shared, a, b, origin);
  if (b.is_round()) include_extremes(shared, b, a, origin);
  shared.bounds = moved(shared.bounds, origin);
  return shared;
}

std::size_t part_count(const Collider& collider) { return std::max<std::size_t>(collider.geometry->parts.size(), 1); }

Convex part_of(const Collider& collider, std::size_t index) {
  const Geometry& geometry = *collider.geometry;
  Convex part(collider, 0);
  if (geometry.boxes.size() > 1) part.set_box(geometry.parts[index].rect());
  return part;
}

}  // namespace

Region shared_region(const Collider& a, const Collider& b, Work& work) {
  Shared all;
  for (std::size_t in_a = 0; in_a < part_count(a); ++in_a) {
    const Convex first = part_of(a, in_a);
    for (std::size_t in_b = 0; in_b < part_count(b) && !work.exhausted(); ++in_b) {
      const Convex second = part_of(b, in_b);
      if (!share_area(first, second, work)) continue;
      work.spend(400);
      const bool swap = first.is_round() == second.is_round() ? comes_before(second, first) : second.is_round();
      const Shared shared = share_of(swap ? second : first, swap ? first : second);
      all.bounds.include(shared.bounds);
      all.area += shared.area;
    }
  }
  // They do overlap, even if by so little that rounding lost it.
  if (!(all.bounds.left <= all.bounds.right)) all.bounds = world_bounds(a).intersection(world_bounds(b));
  return {all.bounds.rect(), std::max(std::numeric_limits<double>::min(), all.area)};
}

}  // namespace graze::core
