// A body against convex pieces.
#include "world/obstacles.h"

namespace graze::core {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

/// A shape without its radius: one point for a circle.
class Core {
 public:
  Core(const Bounds& box, double radius) : corners_(corners_of(box)), count_(radius > 0 ? 1 : 4) {
    if (radius > 0) corners_[0] = box.center();
  }
  [[nodiscard]] std::span<const Vec2> points() const { return {corners_.data(), count_}; }

 private:
  std::array<Vec2, 4> corners_;
  std::size_t count_;
};

bool heeds(const Sieve& sieve, const SolidSource& source) {
  if (sieve.only != no_slot) return source.slot == sieve.only;
  return (sieve.one_ways || !source.one_way) && (source.slot == no_slot || source.slot != sieve.ignored);
}

}  // namespace

double Hull::reach(Vec2 way) const {
  if (radius > 0) return dot(box.center(), way) + radius;
  return ((way.x < 0 ? box.left : box.right) * way.x) + ((way.y < 0 ? box.top : box.bottom) * way.y);
}

Bounds Hull::swept(Vec2 from, Vec2 to) const {
  return {std::min(from.x, to.x) + box.left, std::min(from.y, to.y) + box.top, std::max(from.x, to.x) + box.right,
          std::max(from.y, to.y) + box.bottom};
}

Vec2 with_part(Vec2 vector, Vec2 normal, double part) {
  // Adding 0 avoids a negative zero.
  if (normal.x == 0) return {vector.x, (part * normal.y) + 0};
  if (normal.y == 0) return {(part * normal.x) + 0, vector.y};
  return vector + (normal * (part - dot(vector, normal)));
}

/// Clips a body's motion by every plane that could part it from one piece.
class Obstacles::Planes {
 public:
  Planes(const Obstacles& all, const Piece& piece, const Hull& hull, Vec2 from, Vec2 motion)
      : piece_(piece), hull_(hull), from_(from), motion_(motion) {
    const Core own_core(piece.bounds, piece.radius);
    points_ = std::span(all.points_).subspan(piece.first_point, piece.point_count);
    if (points_.empty()) points_ = own_core.points();
    // Upright first, so that a dead heat at a corner is a landing.
    try_axis({0, 1});
    try_axis({1, 0});
    Vec2 last = points_.back();
    for (std::size_t i = 0; i < piece.point_count; last = points_[i++]) try_across(points_[i] - last);
    if (hull.radius + piece.radius > 0) try_rounded_corners();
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
  void try_plane(Vec2 way, double piece_reach) {
    const double limit = piece_reach + piece_.radius + hull_.reach(-way);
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
    if (missed_ || axis == Vec2{}) return;
    double least = never;
    double most = -never;
    for (const Vec2 point : points_) {
      least = std::min(least, dot(point, axis));
      most = std::max(most, dot(point, axis));
    }
    try_plane(axis, most);
    try_plane(-axis, -least);
  }

  void try_across(Vec2 edge) { try_axis(normalized({edge.y, 0 - edge.x})); }

  // A round corner has a plane for every direction, but only those where the motion starts, meets it or passes it
  // count.
  void try_rounded_corners() {
    const double radius = hull_.radius + piece_.radius - skin;
    const Vec2 heading = normalized(motion_);
    const Core hull_core(hull_.box, hull_.radius);
    try_across(motion_);
    for (const Vec2 own : hull_core.points()) {
      for (const Vec2 point : points_) {
        const Vec2 apart = from_ + own - point;
        try_axis(normalized(apart));
        const double aside = cross(heading, apart);
        const double chord = (radius * radius) - (aside * aside);
        if (chord > 0) try_axis(normalized(apart - (heading * (dot(apart, heading) + std::sqrt(chord)))));
      }
    }
  }

  const Piece& piece_;
  const Hull& hull_;
  Vec2 from_;
  Vec2 motion_;
  std::span<const Vec2> points_;  // only while it is being made
  double exit_ = never;
  bool missed_ = false;
};

std::optional<Impact> Obstacles::sweep(const Hull& hull, Vec2 from, Vec2 to, const Sieve& sieve) const {
  const Bounds area = hull.swept(from, to);
  const Vec2 motion = to - from;
  std::optional<Impact> first;
  double soonest = never;
  for (const Piece& piece : pieces_) {
    if (!piece.bounds.overlaps(area) || !heeds(sieve, piece.source)) continue;
    const Planes planes(*this, piece, hull, from, motion);
    if (!planes.hits() || planes.entry >= soonest) continue;
    if (piece.source.one_way && planes.normal.y > -0.25) {
      const bool low = piece.bounds.top >= from.y + hull.box.bottom - piece.source.step_height();
      if (!sieve.walking || !low) continue;
    }
    soonest = planes.entry;
    first = Impact{from, planes.normal, planes.offset, piece.source, piece.bounds};
  }
  if (!first) return first;

  const Vec2 normal = first->normal;
  const double gap = dot(from, normal) - first->offset;
  if (gap > skin / 2) first->position = from + (motion * (gap / -dot(motion, normal)));
  // On a slant, putting right a mere rounding error would make a standing body creep.
  if (gap < -skin / 2 || normal.x * normal.y == 0) first->position = with_part(first->position, normal, first->offset);
  return first;
}

Embedding Obstacles::embedding(const Hull& hull, Vec2 position, Vec2 direction) const {
  const Bounds area = hull.swept(position, position);
  Embedding found;
  double deepest = 0;
  for (const Piece& piece : pieces_) {
    if (piece.source.one_way || !piece.bounds.overlaps(area)) continue;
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
