// Hot path: decides about every pair that the broad phase finds, and measures every contact that a game reads.
#include "collision/convex.h"
#include "collision/scan.h"

namespace graze::core {
namespace {

bool circles_are_apart(const Collider& a, const Collider& b) {
  const Circle first = circle_round(a);
  const Circle second = circle_round(b);
  const Vec2 apart = (b.to_world.offset - a.to_world.offset) + (second.center - first.center);
  return dot(apart, apart) > (first.radius + second.radius) * (first.radius + second.radius);
}

}  // namespace

[[gnu::noinline]] bool overlaps(const Collider& a, const Collider& b, Work& work) {
  work.done += 16;
  if (is_mask(a) && is_mask(b) && circles_are_apart(a, b)) return false;
  if (is_mask(a) || is_mask(b)) return scan_pixels(a, b, {.first_only = true}, work).area > 0;
  const std::uint32_t count_a = piece_count(*a.geometry);
  const std::uint32_t count_b = piece_count(*b.geometry);
  for (std::uint32_t in_a = 0; in_a < count_a; ++in_a) {
    const Convex first(a, in_a);
    for (std::uint32_t in_b = 0; in_b < count_b && !work.exhausted(); ++in_b) {
      if (share_area(first, {b, in_b}, work)) return true;
    }
  }
  return false;
}

Result<Region> overlap_region(const Collider& a, const Collider& b) {
  if (a.geometry == nullptr || b.geometry == nullptr) return Region{};
  Work work;
  if (is_mask(a) || is_mask(b)) return work.result(scan_pixels(a, b, {}, work));
  const Bounds both = world_bounds(a).intersection(world_bounds(b));
  if (!both.has_area()) return Region{};
  if (is_upright_box(a) && is_upright_box(b)) return Region{both.rect(), both.rect().width * both.rect().height};
  return work.result(overlaps(a, b, work) ? shared_region(a, b, work) : Region{});
}

}  // namespace graze::core
