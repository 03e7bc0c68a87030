// Hot path: every shape is measured, and every pair from the broad phase decided, on every step.
#include "collision/placed.h"
#include "collision/space.h"

namespace graze::core {
namespace {

/// By more than extent_of() can have added to them.
bool overlap_deeply(Extent a, Extent b) {
  const Extent shared = greater(a, b);
  const Floats inner = shared + ((magnitude(shared) * 0x1p-20F) + 1e-4F);
  return inner[0] < -inner[2] && inner[1] < -inner[3];
}

bool circles_are_apart(const Collider& a, const Collider& b) {
  const Circle first = circle_round(a);
  const Circle second = circle_round(b);
  const Doubles apart = (lanes(b.to_world.offset) - lanes(a.to_world.offset)) + (second.center - first.center);
  const Doubles squares = apart * apart;
  return squares[0] + squares[1] > (first.radius + second.radius) * (first.radius + second.radius);
}

}  // namespace

[[gnu::flatten]] void Space::measure() {
  Extent* extents = make_room(extents_, count_);
  std::uint8_t* traits = make_room(traits_, count_);
  for (const Collider& collider : std::span(colliders_.data(), count_)) {
    const Bounds bounds = world_bounds(collider);
    const bool has_area = bounds.has_area();
    *extents++ = has_area ? extent_of(bounds) : no_extent;
    *traits++ = has_area && is_upright_box(collider) ? fills_extent : 0;
  }
}

void Space::confirm(std::span<Pair> candidates, std::vector<Pair>& out, Work& work) const {
  const Collider* colliders = colliders_.data();
  const std::uint8_t* traits = traits_.data();
  // No branch here depends on the circles, so the shapes of many pairs are fetched from memory together.
  // A pair that is ruled out becomes one of a shape with itself.
  for (Pair& pair : candidates) {
    if ((traits[pair.a] | traits[pair.b]) != 0) continue;
    const Pair both = pair;
    pair.b = circles_are_apart(colliders[both.a], colliders[both.b]) ? both.a : both.b;
    work.done += 8;
  }
  for (const Pair pair : candidates) {
    if (pair.a == pair.b) continue;
    const bool boxes = (traits[pair.a] & traits[pair.b]) == fills_extent;
    if (!boxes || !overlap_deeply(extents_[pair.a], extents_[pair.b])) {
      const bool any_swept = ((traits[pair.a] | traits[pair.b]) & swept) != 0;
      if (!(any_swept ? meet_swept(pair, work) : overlaps(colliders[pair.a], colliders[pair.b], work))) continue;
    }
    if (out.size() == max_pairs) return work.refuse(Work::Excess::pairs);
    out.push_back(pair);
  }
}

}  // namespace graze::core
