// Hot path: a game may cast a ray for each of its sprites.
// Where a segment first enters a shape. Against a mask that is the edge of a texel, not of a world pixel.
#include "collision/pieces.h"

namespace graze::core {
namespace {

/// A staircase of texels stands for a slope, so the normal points away from the set texels round the face that was hit.
Vec2 surface_normal(const Mask& mask, std::int32_t x, std::int32_t y, Vec2 face, Vec2 direction) {
  Vec2 away;
  for (std::int32_t down = -4; down <= 4; ++down) {
    for (std::uint32_t row = mask.nine_from(x - 4, y + down); row != 0; row &= row - 1) {
      const Vec2 to_face{(face.x / 2) - (std::countr_zero(row) - 4), (face.y / 2) - down};
      away = away + (to_face * greater(16 - dot(to_face, to_face), 0.0));
    }
  }
  return dot(away, direction) < 0 && dot(away, face) >= 0 ? away : face;
}

/// One coordinate of a walk from texel to texel.
struct Walk {
  double from;
  double speed;
  std::int32_t texel;
  double next_crossing;

  Walk(double start, double velocity, double fraction, double low, double high)
      : from(start),
        speed(velocity),
        texel(static_cast<std::int32_t>(std::max(low, std::min(high - 1, std::floor(start + (velocity * fraction)))))),
        next_crossing(crossing()) {}
  [[nodiscard]] double crossing() const { return speed == 0 ? infinity : (texel + (speed > 0 ? 1 : 0) - from) / speed; }
  /// Returns the side by which it entered the new texel.
  double advance() {
    texel += speed > 0 ? 1 : -1;
    next_crossing = crossing();
    return speed > 0 ? -1 : 1;
  }
};

/// Whether a stretch has any length within the segment. A ray along an edge goes by the rule for the edge's points.
bool is_crossed(const LineStretch& stretch) {
  return stretch.enter < stretch.leave && stretch.enter <= 1 && stretch.leave > 0;
}

std::optional<RayHit> cast_at_mask(const Mask& mask, Vec2 from, Vec2 direction, double before) {
  const Bounds bounds = mask.bounds();
  const LineStretch stretch = stretch_in(bounds, from, direction);
  const bool along_far_edge =
      (direction.x == 0 && from.x >= bounds.right) || (direction.y == 0 && from.y >= bounds.bottom);
  if (!is_crossed(stretch) || along_far_edge) return {};
  double fraction = std::max(0.0, stretch.enter);
  Walk x(from.x, direction.x, fraction, bounds.left, bounds.right);
  Walk y(from.y, direction.y, fraction, bounds.top, bounds.bottom);
  Vec2 face = stretch.normal;
  // One axis at a time, so that no ray slips between two texels that share only a corner.
  while (!mask.at(x.texel, y.texel)) {
    const bool sideways = x.next_crossing < y.next_crossing;
    fraction = std::max(fraction, sideways ? x.next_crossing : y.next_crossing);
    face = sideways ? Vec2{x.advance(), 0} : Vec2{0, y.advance()};
    if (fraction > 1 || fraction >= before || !bounds.contains({x.texel + 0.5, y.texel + 0.5})) return {};
  }
  return RayHit{fraction, surface_normal(mask, x.texel, y.texel, face, direction)};
}

std::optional<RayHit> cast_at_pieces(const Geometry& geometry, Vec2 from, Vec2 direction) {
  std::optional<RayHit> nearest;
  for (std::uint32_t piece = 0; piece < piece_count(geometry); ++piece) {
    const LineStretch stretch = stretch_in(geometry, piece, from, direction);
    const bool starts_inside = holds(geometry, piece, from);
    const bool enters =
        is_crossed(stretch) && holds(geometry, piece, from + (direction * ((stretch.enter + stretch.leave) / 2)));
    const double fraction = starts_inside ? 0 : std::max(0.0, stretch.enter);
    if (!(starts_inside || enters) || (nearest && nearest->fraction <= fraction)) continue;
    const bool is_box = geometry.kind == GeometryKind::boxes;
    nearest = RayHit{fraction, stretch.normal, is_box ? static_cast<std::uint16_t>(piece) : BoxPair::whole};
  }
  return nearest;
}

}  // namespace

std::optional<RayHit> raycast(const Collider& collider, Vec2 from, Vec2 to, double before) {
  if (!world_bounds(collider).has_area() || !(length(from) + length(to) < 1e30)) return {};
  const Vec2 start = collider.to_world.unapply(from);
  const Vec2 direction = collider.to_world.unturn(to - from);
  const bool starts_inside = collider.geometry->bounds.contains(start) && contains(collider, from);
  std::optional<RayHit> hit = !is_mask(collider) ? cast_at_pieces(*collider.geometry, start, direction)
                              : starts_inside    ? RayHit{}
                                                 : cast_at_mask(collider.geometry->mask, start, direction, before);
  if (!hit || hit->fraction >= before) return {};
  // From inside there is no surface to speak of, and the normal faces back along the ray.
  hit->normal = normalized(starts_inside ? from - to : turn_normal(collider.to_world, hit->normal));
  if (hit->normal == Vec2{}) hit->normal = {0, -1};
  return hit;
}

}  // namespace graze::core
