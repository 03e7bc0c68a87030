// Hot path: see sight.cpp.
#include "render/shadows.h"

#include <bit>

#include "collision/narrow.h"
#include "collision/placed.h"
#include "math/figures.h"

namespace graze::core::render {
namespace {

/// Of one mask, or one level, round one light.
constexpr double max_texels_across = 4096;
constexpr double max_cells_across = 1024;

Bounds around(Vec2 center, Vec2 size) { return bounds_from(center - (size * 0.5), center + (size * 0.5)); }

}  // namespace

inline void Shadows::add_edge(Vec2 from, Vec2 to) {
  if (is_reversed_) std::swap(from, to);
  if (cross(from, to) > 0 && edges_left_-- > 0) sight_.block(from, to);
}

void Shadows::add(Walls& walls, Vec2 position) {
  position += walls.origin;
  const Vec2 center = center_ - position;
  const Bounds area = swept(area_, -position, -position).intersection(around(center, walls.cell * max_cells_across));
  if (!area.has_area() ||
      std::fabs(center.x) + std::fabs(center.y) > max_tile_coordinate * std::min(walls.cell.x, walls.cell.y))
    return;
  is_reversed_ = walls.blocks({.half = {1e-6, 1e-6}}, center, center);
  walls.each_edges(area, [&](const std::vector<Edge>& edges) {
    for (const auto& [from, to] : edges) {
      const bool is_aside = (from.x < area.left && to.x < area.left) || (from.x > area.right && to.x > area.right) ||
                            (from.y < area.top && to.y < area.top) || (from.y > area.bottom && to.y > area.bottom);
      if (!is_aside) add_edge(from - center, to - center);
    }
  });
}

void Shadows::add_outline(std::span<const Vec2> points, const Transform& place) {
  Vec2 last = place.apply(points.back());
  for (const Vec2 point : points) {
    const Vec2 next = place.apply(point);
    add_edge(std::exchange(last, next), next);
  }
}

// Texels are read eight across at a time, and each edge is as long as it can be within those.
void Shadows::add_mask(const Mask& mask, const Transform& place) {
  const Bounds part = taken_back(place, swept(area_, -center_, -center_))
                          .intersection(mask.bounds())
                          .intersection(around(place.unapply({}), {max_texels_across, max_texels_across}));
  if (!part.has_area()) return;
  const auto top = static_cast<std::int32_t>(part.top);
  const auto bottom = static_cast<std::int32_t>(std::ceil(part.bottom));
  const auto edge = [&](std::int32_t x, std::int32_t y, std::int32_t to_x, std::int32_t to_y) {
    add_edge(place.apply(Vec2{1.0 * x, 1.0 * y}), place.apply(Vec2{1.0 * to_x, 1.0 * to_y}));
  };
  for (auto left = static_cast<std::int32_t>(part.left); left <= part.right && edges_left_ > 0; left += 8) {
    // For each column: whether an edge runs down its left side, with the solid on which side, and from which row.
    std::array<std::int32_t, 8> since{};
    unsigned above = mask.nine_from(left - 1, top - 1);
    unsigned open = 0;
    for (std::int32_t y = top; y <= bottom + 1; ++y) {
      const unsigned row = y <= bottom ? mask.nine_from(left - 1, y) : 0;
      if (row == above && y != top && y <= bottom) continue;
      const unsigned sides = (row ^ (row >> 1U)) & 255U;
      const unsigned going_on = open & sides & ~(row ^ above);
      for (std::int32_t i = 0; i < 8; ++i) {
        const unsigned bit = 1U << i;
        if ((open & ~going_on & bit) != 0)
          (above & bit) != 0 ? edge(left + i, since[i], left + i, y) : edge(left + i, y, left + i, since[i]);
        if ((sides & ~going_on & bit) != 0) since[i] = y;
      }
      for (const bool is_top : {true, false}) {
        for (unsigned run = (is_top ? row & ~above : above & ~row) >> 1U; run != 0 && y <= bottom;
             run &= run + (run & (0 - run))) {
          const std::int32_t from = left + std::countr_zero(run);
          const std::int32_t to = from + std::countr_one(run >> std::countr_zero(run));
          is_top ? edge(from, y, to, y) : edge(to, y, from, y);
        }
      }
      open = sides;
      above = row;
    }
  }
}

void Shadows::add(const Collider& shape) {
  const Geometry& geometry = *shape.geometry;
  const Transform place{shape.to_world.x_axis, shape.to_world.y_axis, shape.to_world.offset - center_};
  is_reversed_ = contains(shape, center_) != (place.determinant() * geometry.winding < 0);
  if (geometry.kind == GeometryKind::mask) return add_mask(geometry.mask, place);
  if (geometry.kind == GeometryKind::polygon) return add_outline(geometry.points, place);
  for (const Box& box : geometry.boxes) add_outline(corners_of(Bounds::of(box)), place);
  if (geometry.kind != GeometryKind::circle) return;
  std::array<Vec2, ellipse_points> points;
  for (int i = 0; i < ellipse_points; ++i) points[i] = ellipse_point(i) * geometry.radius;
  add_outline(points, place);
}

}  // namespace graze::core::render
