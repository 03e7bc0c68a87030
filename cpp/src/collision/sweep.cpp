// When two shapes that move in straight lines first overlap.
#include "collision/convex.h"
#include "collision/pieces.h"

namespace graze::core {
namespace {

constexpr double never = -1;

struct Sweep {
  const Collider& a;
  Vec2 travel_a;
  const Collider& b;
  Vec2 travel_b;
  Work& work;

  [[nodiscard]] Vec2 relative() const { return travel_b - travel_a; }

  /// Jumps each time to the moment when the widest gap between two pieces closes.
  [[nodiscard]] double of_pieces(std::uint32_t in_a, std::uint32_t in_b, double fraction) const {
    // A little past touching, since touching is not overlapping; more whenever rounding swallows it.
    for (double beyond = 1e-9; work.spend(40); beyond *= 2) {
      const Collider now_a = on_the_way(a, travel_a, fraction);
      const Collider now_b = on_the_way(b, travel_b, fraction);
      const Convex first(now_a, in_a);
      const Convex second(now_b, in_b);
      if (share_area(first, second, work)) return fraction;
      if (fraction == 1 || !first.bounds.has_area() || !second.bounds.has_area()) break;
      const Separation gap = least_overlap(first, second, work);
      const double closing = -dot(relative(), gap.normal);
      fraction = closing > 0 ? std::min(1.0, fraction + ((std::max(0.0, -gap.depth) + beyond) / closing)) : 1;
    }
    return never;
  }

  /// Whether a mask has no texel anywhere that the other shape's bounds pass between two moments.
  [[nodiscard]] bool is_clear(const Collider& mask, const Collider& other, Vec2 travel, double from, double to) const {
    if (!is_mask(mask)) return false;
    const Bounds arrived = grown(world_bounds(other), texel_margin);
    Bounds passed = moved(arrived, travel * (from - 1));
    passed.include(moved(arrived, travel * (to - 1)));
    return mask.geometry->mask.fill(taken_back(mask.to_world, passed), work.done) == Fill::none;
  }

  /// Tries moments after `from` and up to `to`, at most half a pixel apart, passing over clear stretches whole.
  [[nodiscard]] double of_pixels(double from, double to) const {
    if (!work.spend(100) || is_clear(a, b, relative(), from, to) || is_clear(b, a, -relative(), from, to)) return never;
    const double middle = (from + to) / 2;
    if (length(relative()) * (to - from) <= 0.5 || middle == from || middle == to) return overlap_at(to) ? to : never;
    const double early = of_pixels(from, middle);
    return early >= 0 ? early : of_pixels(middle, to);
  }

  [[nodiscard]] bool overlap_at(double fraction) const {
    return overlaps(on_the_way(a, travel_a, fraction), on_the_way(b, travel_b, fraction), work);
  }
};

}  // namespace

Collider on_the_way(const Collider& arrived, Vec2 travel, double fraction) {
  Collider collider = arrived;
  collider.to_world.offset = arrived.to_world.offset - (travel * (1 - fraction));
  return collider;
}

double first_overlap(const Collider& a, Vec2 travel_a, const Collider& b, Vec2 travel_b, Work& work) {
  const Bounds first = world_bounds(a);
  const Bounds second = world_bounds(b);
  if (!work.spend(40) || !first.has_area() || !second.has_area()) return never;
  if (!(length(travel_a) + length(travel_b) < 1e30)) return overlaps(a, b, work) ? 1 : never;
  const Sweep sweep{a, travel_a, b, travel_b, work};
  // The moments at which their bounds overlap, counted back from the arrival.
  const Bounds reach{first.left - second.right, first.top - second.bottom, first.right - second.left,
                     first.bottom - second.top};
  const LineStretch near = stretch_in(grown(reach, 0.5), {}, sweep.relative());
  const double from = std::max(0.0, near.enter + 1);
  const double to = std::min(1.0, near.leave + 1);
  if (!(from <= to)) return never;
  if (is_mask(a) || is_mask(b)) return sweep.overlap_at(from) ? from : sweep.of_pixels(from, to);

  double earliest = never;
  for (std::uint32_t in_a = 0; in_a < piece_count(*a.geometry); ++in_a) {
    for (std::uint32_t in_b = 0; in_b < piece_count(*b.geometry); ++in_b) {
      const double fraction = sweep.of_pieces(in_a, in_b, from);
      if (fraction >= 0 && (earliest < 0 || fraction < earliest)) earliest = fraction;
    }
  }
  return earliest;
}

Result<double> first_overlap(const Collider& a, Vec2 travel_a, const Collider& b, Vec2 travel_b) {
  Work work;
  return work.result(first_overlap(a, travel_a, b, travel_b, work));
}

}  // namespace graze::core
