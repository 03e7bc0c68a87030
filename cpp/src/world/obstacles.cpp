// Cutting solid shapes into convex pieces.
#include "world/obstacles.h"

namespace graze::core {
namespace {

/// A mask so finely scaled that one body's surroundings have more runs than this is solid all through.
constexpr std::size_t max_mask_runs = 65536;

}  // namespace

Bounds inflated(const Bounds& bounds, double margin) {
  return {bounds.left - margin, bounds.top - margin, bounds.right + margin, bounds.bottom + margin};
}

bool encloses(const Bounds& outer, const Bounds& inner) { return outer.intersection(inner) == inner; }

std::array<Vec2, 4> corners_of(const Bounds& box) {
  return {{{box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}}};
}

std::array<Vec2, 24> unit_circle() {
  std::array<Vec2, 24> points;
  for (std::size_t i = 0; i < points.size(); ++i) points[i] = direction(15.0 * static_cast<double>(i));
  return points;
}

double circle_scale(const Transform& transform) {
  const double scale = length(transform.x_axis);
  const double error =
      std::fabs(length(transform.y_axis) - scale) * scale + std::fabs(dot(transform.x_axis, transform.y_axis));
  return error <= scale * scale * 1e-9 ? scale : 0;
}

void Obstacles::clear() {
  pieces_.clear();
  points_.clear();
}

void Obstacles::add_hull(const Hull& hull, Vec2 position) {
  if (hull.box.has_area()) pieces_.push_back({hull.swept(position, position), hull.radius, 0, 0, source});
}

void Obstacles::add_box(const Bounds& box, const Transform& to_world) {
  if (!box.has_area()) return;
  if (to_world.x_axis.y == 0 && to_world.y_axis.x == 0) return add_hull({to_world.apply(box)}, {});
  add_polygon(corners_of(box), to_world);
}

void Obstacles::add_polygon(std::span<const Vec2> points, const Transform& to_world) {
  Piece piece{{}, 0, points_.size(), points.size(), source};
  for (const Vec2 point : points) {
    points_.push_back(to_world.apply(point));
    piece.bounds.include(points_.back());
  }
  pieces_.push_back(piece);
}

void Obstacles::add_shape(const Collider& collider, const Bounds& area) {
  const Geometry& geometry = *collider.geometry;
  const Transform& to_world = collider.to_world;
  if (to_world.determinant() == 0 || !geometry.bounds.has_area()) return;
  if (geometry.kind == GeometryKind::mask) return add_mask(geometry.mask, to_world, area);
  if (geometry.kind == GeometryKind::polygon) return add_polygon(geometry.points, to_world);
  if (geometry.kind == GeometryKind::boxes) {
    for (const Box& box : geometry.boxes) add_box(Bounds::of(box), to_world);
  } else if (const double radius = geometry.radius * circle_scale(to_world); radius > 0) {
    add_hull({{-radius, -radius, radius, radius}, radius}, to_world.offset);
  } else {
    add_polygon(unit_circle(), {to_world.x_axis * geometry.radius, to_world.y_axis * geometry.radius, to_world.offset});
  }
}

// Each run of set texels in a row is a piece. A one-way mask has only those on its upper surface.
void Obstacles::add_mask(const Mask& mask, const Transform& to_world, const Bounds& area) {
  Bounds part;
  for (const Vec2 corner : corners_of(area)) part.include(to_world.unapply(corner));
  part = part.intersection(mask.bounds());
  std::int64_t reads = 0;
  if (!part.has_area() || mask.fill(part, reads) == Fill::none) return;
  source.texel = std::max(length(to_world.x_axis), length(to_world.y_axis));
  const std::int32_t upward = to_world.y_axis.y > 0 ? -1 : 1;
  const auto right = static_cast<std::int32_t>(std::ceil(part.right));
  const std::size_t first_piece = pieces_.size();

  for (auto y = static_cast<std::int32_t>(part.top); y < part.bottom; ++y) {
    if (pieces_.size() - first_piece > max_mask_runs)
      return add_box({part.left, y + 0.0, part.right, part.bottom}, to_world);
    auto start = static_cast<std::int32_t>(part.left);
    for (std::int32_t x = start; x <= right; ++x) {
      if (x < right && mask.at(x, y) && !(source.one_way && mask.at(x, y + upward))) continue;
      if (x > start) add_box({start + 0.0, y + 0.0, x + 0.0, y + 1.0}, to_world);
      start = x + 1;
    }
  }
}

}  // namespace graze::core
