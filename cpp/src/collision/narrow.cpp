#include "collision/narrow.h"

#include "collision/convex.h"
#include "collision/scan.h"
#include "collision/space.h"

namespace graze::core {
namespace {

bool touch_something(const Collider& a, const Collider& b) {
  return world_bounds(a).has_area() && world_bounds(b).has_area();
}

bool is_boxes(const Collider& collider) { return collider.geometry->kind == GeometryKind::boxes; }

std::uint16_t box_index(const Collider& collider, std::uint32_t piece) {
  return is_boxes(collider) ? static_cast<std::uint16_t>(piece) : BoxPair::whole;
}

Region region_of(const Collider& a, const Collider& b, Work& work) {
  if (a.geometry == nullptr || b.geometry == nullptr) return {};
  if (meet_by_pixels(a, b)) return scan_pixels(a, b, {}, work);
  const Bounds both = world_bounds(a).intersection(world_bounds(b));
  if (!both.has_area()) return {};
  const Rect rect = both.rect();
  if (is_upright_box(a) && is_upright_box(b)) return {rect, rect.width * rect.height};
  return overlaps(a, b, work) ? shared_region(a, b, work) : Region{};
}

}  // namespace

Status Work::status() const {
  if (!exhausted()) return {};
  if (excess == Excess::scale) {
    return fail(ErrorCode::limit,
                {"a sprite that collides by its pixels has a scale above the limit of ", max_mask_scale});
  }
  if (excess == Excess::pairs) {
    return fail(ErrorCode::limit, {"more than the limit of ", max_pairs,
                                   " contacts in one step: spread the sprites out, or narrow what they collide with"});
  }
  return fail(ErrorCode::limit, {"collision needs more than the limit of ", max_work,
                                 " tests at once: too many shapes are on one spot, or their scale is too large"});
}

bool contains(const Collider& collider, Vec2 point) {
  if (!world_bounds(collider).has_area()) return false;
  const Geometry& geometry = *collider.geometry;
  const Vec2 local = collider.to_world.unapply(point);
  if (!geometry.bounds.contains(local)) return false;
  if (is_mask(collider)) {
    return geometry.mask.at(static_cast<std::int32_t>(std::floor(local.x)),
                            static_cast<std::int32_t>(std::floor(local.y)));
  }
  for (std::uint32_t piece = 0; piece < piece_count(geometry); ++piece) {
    if (holds(geometry, piece, local)) return true;
  }
  return false;
}

Result<bool> overlaps(const Collider& a, const Collider& b) {
  Work work;
  return work.result(touch_something(a, b) && overlaps(a, b, work));
}

Result<Region> overlap_region(const Collider& a, const Collider& b) {
  Work work;
  return work.result(region_of(a, b, work));
}

Status overlap_boxes(const Collider& a, const Collider& b, std::vector<BoxPair>& out) {
  if (!touch_something(a, b) || !(is_boxes(a) || is_boxes(b))) return {};
  const std::size_t before = out.size();

  Work work;
  for (std::uint32_t in_a = 0; in_a < piece_count(*a.geometry); ++in_a) {
    for (std::uint32_t in_b = 0; in_b < piece_count(*b.geometry) && !work.exhausted(); ++in_b) {
      const BoxPair boxes{box_index(a, in_a), box_index(b, in_b)};
      const bool meet = meet_by_pixels(a, b) ? scan_pixels(a, b, {true, boxes}, work).area > 0
                                             : share_area({a, in_a}, {b, in_b}, work);
      if (meet) out.push_back(boxes);
    }
  }
  if (work.exhausted()) out.resize(before);
  return work.status();
}

}  // namespace graze::core
