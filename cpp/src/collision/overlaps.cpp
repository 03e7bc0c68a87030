// Hot path: decides about every pair that the broad phase finds.
#include "collision/convex.h"
#include "collision/scan.h"

namespace graze::core {

bool overlaps(const Collider& a, const Collider& b, Work& work) {
  static constexpr ScanOptions any_pixel{.first_only = true};
  work.done += 16;
  if (meet_by_pixels(a, b)) return scan_pixels(a, b, any_pixel, work).area > 0;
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

}  // namespace graze::core
