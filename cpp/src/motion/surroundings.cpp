#include "motion/surroundings.h"

#include <utility>

#include "collision/placed.h"

namespace graze::core {
namespace {

/// A long move is swept in legs of this many pixels, so that only what lies along it is gathered.
constexpr double leg = 64;
constexpr std::size_t leg_work = 30;
constexpr int max_slides = 4;
constexpr int max_nudges = 8;
constexpr int max_escape_hops = 512;
constexpr std::array<Vec2, 4> straight_ways{{{0, -1}, {-1, 0}, {1, 0}, {0, 1}}};

}  // namespace

void Surroundings::look_again(int legs) {
  legs_left_ = legs;
  covered_ = {};
}

void Surroundings::cover(const Bounds& area) {
  if (encloses(covered_, grown(area, 1))) return;
  covered_ = grown(area, gathering_margin);
  obstacles.clear();
  gather(covered_, Gathering::all);
}

std::optional<Impact> Surroundings::trace(Vec2& position, Vec2 target, const Sieve& sieve) {
  // Strides double through empty space, so that any distance is crossed in a few of them.
  double stride = leg;
  while (position != target && legs_left_-- > 0 && obstacles.spend(leg_work)) {
    const Vec2 rest = target - position;
    const double distance = std::max(std::fabs(rest.x), std::fabs(rest.y));
    const Vec2 end = distance <= stride ? target : position + (rest * (stride / distance));
    const Bounds area = swept(hull.box, position, end);
    if (stride == leg) {
      cover(area);
      if (std::optional<Impact> impact = obstacles.sweep(hull, position, end, sieve)) return impact;
    } else if (gather(grown(area, 1), Gathering::any)) {
      stride /= 2;
      continue;
    }
    position = end;
    stride *= 2;
  }
  return std::nullopt;
}

std::optional<Impact> Surroundings::trace(Vec2& position, Vec2 target) { return trace(position, target, {}); }

std::optional<Impact> Surroundings::trace(const Hull& other, Vec2& position, Vec2 target, const Sieve& sieve) {
  const Hull own = std::exchange(hull, other);
  const std::optional<Impact> impact = trace(position, target, sieve);
  hull = own;
  return impact;
}

void Surroundings::slide(const Hull& other, Vec2& position, Vec2 target) {
  for (int slides = 0; slides < max_slides; ++slides) {
    const std::optional<Impact> impact = trace(other, position, target, {});
    if (!impact) return;
    target = with_part(target, impact->normal, impact->offset);
  }
}

std::optional<Impact> Surroundings::parting(Vec2 position, const Witness& witness, const Sieve& sieve) {
  cover(swept(hull.box, position, position));
  return obstacles.parting(hull, position, witness, sieve);
}

Embedding Surroundings::embedding(Vec2 position, Vec2 direction) {
  cover(swept(hull.box, position, position));
  return obstacles.embedding(hull, position, direction);
}

bool Surroundings::embedded(Vec2 position) { return !is_zero(embedding(position, {}).way_out); }

std::optional<Vec2> Surroundings::way_out(Vec2 position, const Escape& escape) {
  const Vec2 barred = escape.barred;
  const auto allows = [&](Vec2 place) { return !escape.allows || escape.allows(place); };
  // Nudging it out of one piece after another copes with slopes and corners.
  std::optional<Vec2> best;
  double shortest = escape.longest;
  Vec2 nudged = position;
  for (int nudges = 0; nudges < max_nudges && dot(nudged - position, barred) <= skin; ++nudges) {
    const Vec2 nudge = embedding(nudged, {}).way_out;
    if (is_zero(nudge)) {
      if (length(nudged - position) > shortest || !allows(nudged)) break;
      best = nudged;
      shortest = length(nudged - position);
      break;
    }
    nudged += nudge;
  }

  // Deep among many pieces, nudges only pass it from one to the next. Four straight ways race, the shortest going next.
  std::array<double, straight_ways.size()> gone{};
  for (int hops = 0; hops < max_escape_hops; ++hops) {
    double least = shortest;
    std::size_t next = 0;
    for (std::size_t i = 0; i < gone.size(); ++i) {
      if (gone[i] >= least || dot(straight_ways[i], barred) >= 0.5) continue;
      least = gone[i];
      next = i;
    }
    if (least == shortest) break;
    const Vec2 way = straight_ways[next];
    const Vec2 place = position + (way * least);
    const double further = embedding(place, way).distance;
    if (further == 0 && allows(place)) return place;
    gone[next] += further == 0 ? infinity : further;
  }
  return best;
}

}  // namespace graze::core
