// Cutting solid shapes into convex pieces.
#include "motion/obstacles.h"

#include "collision/placed.h"

namespace graze::core {
namespace {

/// A mask so finely scaled that one body's surroundings have more runs than this is solid all through.
constexpr std::size_t max_mask_runs = 65536;
/// Of pieces and their points, round one body. More would take too much memory, and use up all the work at once.
constexpr std::size_t max_parts = 1 << 21;
constexpr std::size_t piece_work = 12;
constexpr std::size_t texel_work = 3;

}  // namespace

void Obstacles::clear() {
  pieces_.clear();
  points_.clear();
}

void Obstacles::add_hull(const Hull& hull) {
  spend(pieces_.size() + points_.size() < max_parts ? piece_work : max_work);
  pieces_.push_back({hull, source, points_.size()});
}

void Obstacles::add_point(Vec2 point, const Transform& to_world) {
  const Vec2 placed = to_world.apply(point);
  points_.push_back(placed);
  pieces_.back().hull.box.include(placed);
  ++pieces_.back().point_count;
}

void Obstacles::add_box(const Bounds& box, const Transform& to_world) {
  if (!box.has_area()) return;
  if (to_world.x_axis.y == 0 && to_world.y_axis.x == 0) {
    return add_hull({swept({0, 0, 0, 0}, to_world.apply(top_left(box)), to_world.apply(bottom_right(box)))});
  }
  add_hull({});
  for (const Vec2 corner : corners_of(box)) add_point(corner, to_world);
}

void Obstacles::add_polygon(std::span<const Vec2> points, const Transform& to_world) {
  add_hull({});
  for (const Vec2& point : points) add_point(point, to_world);
}

void Obstacles::add_shape(const Collider& collider, const Bounds& area) {
  const Geometry& geometry = *collider.geometry;
  const Transform& to_world = collider.to_world;
  if (geometry.kind == GeometryKind::mask) return add_mask(geometry.mask, to_world, area);
  if (geometry.kind == GeometryKind::polygon) return add_polygon(geometry.points, to_world);
  if (geometry.kind == GeometryKind::boxes) {
    for (const Box& box : geometry.boxes) add_box(Bounds::of(box), to_world);
  } else if (const double scale = circle_scale(to_world); scale > 0) {
    add_hull({world_bounds(collider), geometry.radius * scale});
  } else {
    add_hull({});
    for (int i = 0; i < ellipse_points; ++i) add_point(ellipse_point(i) * geometry.radius, to_world);
  }
}

// Each run of set texels in a row is a piece. A one-way mask has only those on its upper surface.
void Obstacles::add_mask(const Mask& mask, const Transform& to_world, const Bounds& area) {
  const Bounds part = taken_back(to_world, area).intersection(mask.bounds());
  if (!part.has_area() || mask.fill(part, work.done) == Fill::none) return;
  source.is_mask = true;
  source.step_height *= std::max(1.0, std::max(length(to_world.x_axis), length(to_world.y_axis)));
  const std::int32_t upward = to_world.y_axis.y > 0 ? -1 : 1;
  const auto left = static_cast<std::int32_t>(part.left);
  const auto right = static_cast<std::int32_t>(std::ceil(part.right));
  const std::size_t last_piece = pieces_.size() + max_mask_runs;

  for (auto y = static_cast<std::int32_t>(part.top); y < part.bottom && spend((right - left) * texel_work); ++y) {
    if (pieces_.size() > last_piece) return add_box({part.left, y + 0.0, part.right, part.bottom}, to_world);
    std::int32_t start = left;
    for (std::int32_t x = left; x <= right; ++x) {
      if (x < right && mask.at(x, y) && !(source.one_way && mask.at(x, y + upward))) continue;
      if (x > start) add_box({start + 0.0, y + 0.0, x + 0.0, y + 1.0}, to_world);
      start = x + 1;
    }
  }
}

}  // namespace graze::core
