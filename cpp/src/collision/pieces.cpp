// Hot path: called for every row of a box, circle or polygon that meets a mask.
#include "collision/pieces.h"

namespace graze::core {
namespace {

Vec2 outward(const Geometry& polygon, Vec2 from, Vec2 to) {
  return Vec2{to.y - from.y, from.x - to.x} * polygon.winding;
}

LineStretch stretch_in_circle(double radius, Vec2 from, Vec2 direction) {
  const double speed = dot(direction, direction);
  const double nearest = speed > 0 ? -dot(from, direction) / speed : 0;
  const Vec2 closest = from + (direction * nearest);
  const double room = (radius * radius) - dot(closest, closest);
  if (!(room > 0)) return {infinity, -infinity};
  if (speed == 0) return {};
  const double half = std::sqrt(room / speed);
  return {nearest - half, nearest + half, closest - (direction * half)};
}

}  // namespace

bool holds(const Geometry& geometry, std::uint32_t piece, Vec2 point) {
  if (geometry.kind == GeometryKind::boxes) return Bounds::of(geometry.boxes[piece]).contains(point);
  if (geometry.kind == GeometryKind::circle) return dot(point, point) < geometry.radius * geometry.radius;
  Vec2 from = geometry.points.back();
  for (const Vec2 to : geometry.points) {
    if (from != to && !(dot(outward(geometry, from, to), point - from) < 0)) return false;
    from = to;
  }
  return true;
}

[[gnu::cold, gnu::noinline]] Fill piece_fill(const Geometry& geometry, std::uint32_t piece, const Bounds& area) {
  const bool is_box = geometry.kind == GeometryKind::boxes;
  if (!area.overlaps(is_box ? Bounds::of(geometry.boxes[piece]) : geometry.bounds)) return Fill::none;
  const auto nearest = [&](Vec2 to) {
    return Vec2{std::clamp(to.x, area.left, area.right), std::clamp(to.y, area.top, area.bottom)};
  };
  if (geometry.kind == GeometryKind::circle && !holds(geometry, 0, nearest({}))) return Fill::none;
  for (std::size_t index = 0; index < geometry.points.size(); ++index) {
    const Vec2 from = geometry.points[index];
    const Vec2 normal = outward(geometry, from, geometry.points[(index + 1) % geometry.points.size()]);
    const Vec2 deepest{normal.x > 0 ? area.left : area.right, normal.y > 0 ? area.top : area.bottom};
    if (dot(normal, deepest - from) > 0) return Fill::none;
  }
  for (int corner = 0; corner < 4; ++corner) {
    const Vec2 point{corner < 2 ? area.left : area.right, corner % 2 == 0 ? area.top : area.bottom};
    if (!holds(geometry, piece, point)) return Fill::some;
  }
  return Fill::all;
}

void LineStretch::keep_below(double height, double climb, Vec2 outward) {
  if (climb == 0) {
    if (height > 0) *this = {infinity, -infinity};
    return;
  }
  const double crossing = (0 - height) / climb;
  if (climb > 0) {
    leave = std::min(leave, crossing);
  } else if (crossing > enter) {
    enter = crossing;
    normal = outward;
  }
}

LineStretch stretch_in(const Bounds& box, Vec2 from, Vec2 direction) {
  LineStretch stretch;
  stretch.keep_below(box.left - from.x, -direction.x, {-1, 0});
  stretch.keep_below(from.x - box.right, direction.x, {1, 0});
  stretch.keep_below(box.top - from.y, -direction.y, {0, -1});
  stretch.keep_below(from.y - box.bottom, direction.y, {0, 1});
  return stretch;
}

LineStretch stretch_in(const Geometry& geometry, std::uint32_t piece, Vec2 from, Vec2 direction) {
  if (geometry.kind == GeometryKind::boxes) return stretch_in(Bounds::of(geometry.boxes[piece]), from, direction);
  if (geometry.kind == GeometryKind::circle) return stretch_in_circle(geometry.radius, from, direction);
  LineStretch stretch;
  Vec2 previous = geometry.points.back();
  for (const Vec2 point : geometry.points) {
    const Vec2 normal = outward(geometry, previous, point);
    stretch.keep_below(dot(normal, from - point), dot(normal, direction), normal);
    previous = point;
  }
  return stretch;
}

Vec2 turn_normal(const Transform& transform, Vec2 normal) {
  const Vec2 along = transform.turn({-normal.y, normal.x});
  return transform.determinant() > 0 ? Vec2{along.y + 0, 0 - along.x} : Vec2{0 - along.y, along.x + 0};
}

}  // namespace graze::core
