// A body against convex pieces.
#include "motion/obstacles.h"

namespace graze::core {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();
constexpr std::size_t plane_work = 8;

bool heeds(const Sieve& sieve, const SolidSource& source) {
  if (sieve.only != nullptr) return source.sprite == sieve.only;
  return !(sieve.skips_one_ways && source.one_way) && (sieve.ignored == nullptr || source.sprite != sieve.ignored);
}

/// Clips a body's motion by every plane that could part it from one piece.
class Planes {
 public:
  Planes(Obstacles& all, const Obstacle& piece, const Hull& hull, Vec2 from, Vec2 motion)
      : all_(all), points_(all.points_of(piece)), piece_(piece.hull), hull_(hull), from_(from), motion_(motion) {
    // Upright first, so that a dead heat at a corner is a landing.
    try_axis({0, 1});
    try_axis({1, 0});
    for (std::size_t i = 0, last = points_.size() - 1; i < points_.size(); last = i++) {
      try_way(perpendicular(points_[i] - points_[last]));
    }
    if (hull.radius + piece_.radius > 0) try_rounded_corners();
  }

  [[nodiscard]] bool inside() const { return gap <= -2 * skin; }
  [[nodiscard]] bool hits() const { return !missed_ && !inside() && entry < exit_; }

  /// Of the motion, until the body is `skin` deep; and the plane that it comes in by.
  double entry = -never;
  Vec2 normal;
  double offset = 0;
  /// The widest gap at the start, below 0 if they overlap.
  double gap = -never;
  Vec2 gap_normal;
  /// Of the motion, until a body that is inside is flush outside.
  double leaving = never;

 private:
  void try_plane(Vec2 way) {
    all_.spend(plane_work + points_.size());
    double piece_reach = points_.empty() ? piece_.reach(way) : -never;
    for (const Vec2& point : points_) piece_reach = std::max(piece_reach, dot(point, way));
    const double limit = piece_reach + hull_.reach(-way);
    const double distance = dot(from_, way) - limit;
    const double rate = dot(motion_, way);
    if (distance > gap) {
      gap = distance;
      gap_normal = way;
    }
    const double time = rate == 0 ? never : (distance + skin) / -rate;
    if (distance <= -2 * skin) {
      if (rate <= 0) return;
      exit_ = std::min(exit_, time);
      leaving = std::min(leaving, distance / -rate);
    } else if (rate >= 0 || time >= 1) {
      missed_ = true;
    } else if (time > entry) {
      entry = time;
      normal = way;
      offset = limit;
    }
  }

  void try_axis(Vec2 axis) {
    // One gap that stays open settles it.
    if (missed_) return;
    try_plane(axis);
    try_plane(-axis);
  }

  void try_way(Vec2 way) {
    if (missed_) return;
    if (const Vec2 axis = normalized(way); !is_zero(axis)) try_axis(axis);
  }

  // A round corner has a plane for every direction, but only those where the motion starts, meets it or passes it
  // count.
  void try_rounded_corners() {
    const double radius = hull_.radius + piece_.radius - skin;
    const Vec2 heading = normalized(motion_);
    const std::size_t count = points_.empty() ? piece_.corner_count() : points_.size();
    try_way(perpendicular(motion_));
    for (std::size_t own = 0; own < hull_.corner_count(); ++own) {
      for (std::size_t i = 0; i < count && !missed_; ++i) {
        const Vec2 apart = from_ + hull_.corner(own) - (points_.empty() ? piece_.corner(i) : points_[i]);
        try_way(apart);
        const double aside = cross(heading, apart);
        const double chord = (radius * radius) - (aside * aside);
        if (chord > 0) try_way(apart - (heading * (dot(apart, heading) + std::sqrt(chord))));
      }
    }
  }

  bool missed_ = false;
  double exit_ = never;
  Obstacles& all_;
  std::span<const Vec2> points_;
  const Hull& piece_;
  const Hull& hull_;
  Vec2 from_;
  Vec2 motion_;
};

}  // namespace

double Hull::reach(Vec2 way) const {
  if (radius > 0) return dot(box.center(), way) + radius;
  const Vec2 parts = max_of(top_left(box) * way, bottom_right(box) * way);
  return parts.x + parts.y;
}

Vec2 Hull::corner(std::size_t index) const { return radius > 0 ? box.center() : corners_of(box)[index]; }

std::optional<Impact> Obstacles::sweep(const Hull& hull, Vec2& position, Vec2 target, const Sieve& sieve) {
  const Vec2 from = position;
  const Vec2 motion = target - from;
  const Bounds area = swept(hull.box, from, target);
  std::optional<Impact> first;
  double soonest = never;
  spend(pieces_.size());
  for (const Obstacle& piece : pieces_) {
    if (!piece.hull.box.overlaps(area) || !heeds(sieve, piece.source) || work.exhausted()) continue;
    const Planes planes(*this, piece, hull, from, motion);
    if (!planes.hits() || planes.entry >= soonest) continue;
    if (piece.source.one_way && planes.normal.y > -0.25) {
      const bool low = piece.hull.box.top >= from.y + hull.box.bottom - piece.source.step_height;
      if (!sieve.walking || !low) continue;
    }
    soonest = planes.entry;
    first = Impact{planes.normal, planes.offset, piece};
  }
  if (!first) {
    position = target;
    return first;
  }

  const Vec2 normal = first->normal;
  const double gap = dot(from, normal) - first->offset;
  if (gap > skin / 2) position += motion * (gap / -dot(motion, normal));
  // On a slant, putting right a mere rounding error would make a standing body creep.
  if (gap < -skin / 2 || normal.x * normal.y == 0) position = with_part(position, normal, first->offset);
  return first;
}

Embedding Obstacles::embedding(const Hull& hull, Vec2 position, Vec2 direction) {
  const Bounds area = swept(hull.box, position, position);
  Embedding found;
  double deepest = 0;
  spend(pieces_.size());
  for (const Obstacle& piece : pieces_) {
    if (!piece.hull.box.overlaps(area) || piece.source.one_way || work.exhausted()) continue;
    const Planes planes(*this, piece, hull, position, direction);
    if (!planes.inside()) continue;
    found.distance = std::max(found.distance, planes.leaving);
    if (planes.gap < deepest) {
      deepest = planes.gap;
      found.way_out = planes.gap_normal * -deepest;
    }
  }
  return found;
}

}  // namespace graze::core
