#include "collision/geometry.h"

#include <bit>

#include "base/checksum.h"
#include "base/fail.h"

namespace graze::core {
namespace {

void add_to_checksum(Geometry& geometry, std::initializer_list<double> numbers) {
  for (const double number : numbers) geometry.checksum = mix(geometry.checksum, std::bit_cast<std::uint64_t>(number));
}

Geometry geometry_of(GeometryKind kind) {
  Geometry geometry;
  geometry.kind = kind;
  geometry.checksum = mix(1, static_cast<std::uint64_t>(kind));
  return geometry;
}

/// Adds what is left of `part` once the boxes from `next` up to `end` are taken away.
void add_part(Geometry& geometry, const Bounds& part, std::size_t next, std::size_t end) {
  if (!part.has_area()) return;
  for (; next < end; ++next) {
    const Bounds cut = part.intersection(Bounds::of(geometry.boxes[next]));
    if (!cut.has_area()) continue;
    for (const Bounds& rest :
         {Bounds{part.left, part.top, part.right, cut.top}, Bounds{part.left, cut.top, cut.left, cut.bottom},
          Bounds{cut.right, cut.top, part.right, cut.bottom}, Bounds{part.left, cut.bottom, part.right, part.bottom}}) {
      add_part(geometry, rest, next + 1, end);
    }
    return;
  }
  geometry.parts.push_back(part);
  geometry.bounds.include(part);
}

Status check_box(const Box& box) {
  GRAZE_TRY(check_number("x", box.x));
  GRAZE_TRY(check_number("y", box.y));
  GRAZE_TRY(check_number("width", box.width, 0));
  return check_number("height", box.height, 0);
}

/// Whether no point lies outside any edge, give or take rounding.
bool is_convex(const Geometry& polygon) {
  Vec2 from = polygon.points.back();
  for (const Vec2 to : polygon.points) {
    for (const Vec2 point : polygon.points) {
      const double slack = 1e-9 * length(to - from) * length(point - from);
      if (cross(to - from, point - from) * polygon.winding < -slack) return false;
    }
    from = to;
  }
  return true;
}

}  // namespace

Result<Geometry> make_boxes(std::vector<Box> boxes) {
  if (boxes.size() > max_boxes) {
    return fail(ErrorCode::limit, {"boxes: a shape has at most ", max_boxes, ", not ", boxes.size()});
  }
  Geometry geometry = geometry_of(GeometryKind::boxes);
  geometry.boxes = std::move(boxes);
  for (std::size_t index = 0; index < geometry.boxes.size(); ++index) {
    const Box& box = geometry.boxes[index];
    if (Status checked = check_box(box); !checked) return within(join({"boxes[", index, "]"}), std::move(checked));
    geometry.checksum = checksum(box.name, geometry.checksum);
    add_to_checksum(geometry, {box.x, box.y, box.width, box.height});
    add_part(geometry, Bounds::of(box), 0, index);
  }
  return geometry;
}

Result<Geometry> make_circle(double radius) {
  GRAZE_TRY(check_number("radius", radius, 0));
  Geometry geometry = geometry_of(GeometryKind::circle);
  geometry.radius = radius;
  geometry.bounds = {0 - radius, 0 - radius, radius, radius};
  add_to_checksum(geometry, {radius});
  return geometry;
}

Result<Geometry> make_polygon(std::vector<Vec2> points) {
  if (points.size() < 3 || points.size() > max_polygon_points) {
    return fail(points.size() < 3 ? ErrorCode::invalid_argument : ErrorCode::limit,
                {"points: a polygon has 3 to ", max_polygon_points, ", not ", points.size()});
  }
  Geometry geometry = geometry_of(GeometryKind::polygon);
  geometry.points = std::move(points);
  const Vec2 first = geometry.points.front();
  Vec2 previous = first;
  double doubled_area = 0;
  double across = std::fabs(geometry.points.back().x - first.x);
  for (std::size_t index = 0; index < geometry.points.size(); ++index) {
    const Vec2 point = geometry.points[index];
    Status checked = check_number("x", point.x);
    if (checked) checked = check_number("y", point.y);
    if (!checked) return within(join({"points[", index, "]"}), std::move(checked));
    doubled_area += cross(previous - first, point - first);
    across += std::fabs(point.x - previous.x);
    previous = point;
    geometry.bounds.include(point);
    add_to_checksum(geometry, {point.x, point.y});
  }
  geometry.winding = doubled_area < 0 ? -1 : 1;
  const bool once_round = across < 3 * geometry.bounds.rect().width;
  if (doubled_area == 0 || !once_round || !is_convex(geometry)) {
    return fail(ErrorCode::invalid_argument, {"points must go once round a convex polygon that has area"});
  }
  return geometry;
}

Geometry make_mask(const Frame& frame, std::uint8_t threshold) {
  Geometry geometry = geometry_of(GeometryKind::mask);
  geometry.mask = Mask(frame, threshold);
  geometry.bounds = geometry.mask.bounds();
  return geometry;
}

void refresh_mask(Geometry& geometry, const Frame& frame, std::uint8_t threshold, const Bounds& changed) {
  geometry.mask.refresh(frame, threshold, changed);
  geometry.bounds = geometry.mask.bounds();
}

}  // namespace graze::core
