// Hot path: a body against convex pieces, several times in every step.
#include "motion/obstacles.h"
#include "sprites/sprite_record.h"

namespace graze::core {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();
constexpr std::size_t plane_work = 8;
/// A body that is set flush with one neighbour may be a hair inside the next, which must still not pass through it.
constexpr double body_slack = 32 * skin;
/// Well above rounding.
constexpr double side_margin = 1e-3;

bool heeds(const Sieve& sieve, const SolidSource& source) {
  if (sieve.only != nullptr) return source.sprite == sieve.only;
  if ((source.one_way ? sieve.skips_one_ways : sieve.only_one_ways) || (source.is_body && sieve.skips_bodies))
    return false;
  return source.sprite == nullptr ? !sieve.skips_tiles
                                  : std::ranges::find(sieve.ignored, source.sprite) == sieve.ignored.end();
}

bool faces_up(Vec2 normal) { return normal.y <= -0.25; }

/// Of a square corner between two sprites.
bool is_older_side(const Obstacle& piece, Vec2 normal, const Impact& other) {
  const SpriteRecord* a = piece.source.sprite;
  const SpriteRecord* b = other.piece.source.sprite;
  return a != nullptr && b != nullptr && a->id < b->id && is_zero(normal * other.normal);
}

double reach_of(const Hull& piece, std::span<const Vec2> points, Vec2 way) {
  double reach = points.empty() ? piece.reach(way) : -never;
  for (const Vec2& point : points) reach = std::max(reach, dot(point, way));
  return reach;
}

/// All but the last stop at the first plane that keeps the two apart.
enum class Search : std::uint8_t { sweep, first_gap, widest_gap };

/// Clips a body's motion by every plane that could part it from one piece.
class Planes {
 public:
  Planes(Obstacles& all, const Obstacle& piece, const Hull& hull, Vec2 from, Vec2 motion,
         Search search = Search::first_gap)
      : search_(search),
        slack_(search == Search::sweep && piece.source.is_body ? body_slack : 2 * skin),
        all_(all),
        points_(all.points_of(piece)),
        piece_(piece.hull),
        hull_(hull),
        from_(from),
        motion_(motion) {
    // Upright first, so that a dead heat at a corner is a landing.
    if (hull.radius + piece_.radius == 0) {
      try_sides();
    } else {
      try_axis({0, 1});
      try_axis({1, 0});
    }
    for (std::size_t i = 0, last = points_.size() - 1; i < points_.size(); last = i++) {
      try_way(perpendicular(points_[i] - points_[last]));
    }
    if (hull.radius + piece_.radius > 0 && !missed_ && !stays_over_a_side()) try_rounded_corners();
  }

  [[nodiscard]] bool inside() const { return gap <= -slack_; }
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
  /// What try_axis() would do for both upright axes, with less arithmetic.
  void try_sides() {
    all_.spend(2 * plane_work);
    const Bounds& piece = piece_.box;
    const Bounds& own = hull_.box;
    clip({0, 1}, piece.bottom - own.top, from_.y, motion_.y);
    clip({0, -1}, own.bottom - piece.top, -from_.y, -motion_.y);
    if (missed_) return;
    clip({1, 0}, piece.right - own.left, from_.x, motion_.x);
    clip({-1, 0}, own.right - piece.left, -from_.x, -motion_.x);
  }

  /// Whether a circle that starts outside a box keeps its middle over one side of it, where no corner can count.
  [[nodiscard]] bool stays_over_a_side() const {
    if (hull_.radius == 0 || piece_.radius > 0 || !points_.empty() || inside()) return false;
    const Bounds way = swept({-side_margin, -side_margin, side_margin, side_margin}, from_ + hull_.box.center(),
                             from_ + motion_ + hull_.box.center());
    const Bounds& box = piece_.box;
    return (way.left > box.left && way.right < box.right) || (way.top > box.top && way.bottom < box.bottom);
  }

  void try_plane(Vec2 way) {
    all_.spend(plane_work + points_.size());
    clip(way, reach_of(piece_, points_, way) + hull_.reach(-way), dot(from_, way), dot(motion_, way));
  }

  /// `place` and `rate` are the start and the motion, along the way.
  void clip(Vec2 way, double limit, double place, double rate) {
    const double distance = place - limit;
    if (distance > gap) {
      gap = distance;
      gap_normal = way;
    }
    const double time = rate == 0 ? never : (distance + skin) / -rate;
    if (distance <= -slack_) {
      if (rate <= 0) return;
      exit_ = std::min(exit_, time);
      leaving = std::min(leaving, distance / -rate);
    } else if (rate >= 0 || time >= 1) {
      missed_ = search_ != Search::widest_gap;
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

  Search search_;
  double slack_;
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

std::optional<Impact> Obstacles::sweep(const Hull& hull, Vec2& position, Vec2 target, const Sieve& sieve) {
  const Vec2 from = position;
  const Vec2 motion = target - from;
  const Bounds area = swept(hull.box, from, target);
  std::optional<Impact> first;
  double soonest = never;
  if (sieve.keeps_ties) ties_.clear();
  spend(pieces_.size());
  for (const Obstacle& piece : pieces_) {
    if (!piece.hull.box.overlaps(area) || !heeds(sieve, piece.source) || work.exhausted()) continue;
    const Planes planes(*this, piece, hull, from, motion, Search::sweep);
    if (!planes.hits()) continue;
    if (piece.source.one_way && !faces_up(planes.normal)) {
      const bool low = piece.hull.box.top >= from.y + hull.box.bottom - piece.source.step_height;
      if (!sieve.walking || !low) continue;
    }
    const bool is_sooner = planes.entry < soonest || (sieve.corners_by_age && planes.entry == soonest &&
                                                      is_older_side(piece, planes.normal, *first));
    if (sieve.keeps_ties && first) ties_.push_back(is_sooner ? *first : Impact{planes.normal, planes.offset, piece});
    if (!is_sooner) continue;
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
  // Backing out of another body is not swept, so it could end inside a wall.
  if (gap < -skin / 2 ? !first->piece.source.is_body : normal.x * normal.y == 0)
    position = with_part(position, normal, first->offset);
  if (sieve.keeps_ties) {
    std::erase_if(ties_, [&](const Impact& other) { return dot(position, other.normal) - other.offset > 2 * skin; });
  }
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

void Obstacles::list_overlapped(const Hull& hull, Vec2 position, std::vector<SolidSource>& out) {
  const Bounds area = hull.at(position).box;
  for (const Obstacle& piece : pieces_) {
    const bool is_listed = !out.empty() && is_same_solid(out.back(), piece.source);
    if (is_listed || !piece.hull.box.overlaps(area) || work.exhausted()) continue;
    if (Planes(*this, piece, hull, position, {}).inside()) out.push_back(piece.source);
  }
}

std::optional<Impact> Obstacles::parting(const Hull& hull, Vec2 position, const Witness& witness, const Sieve& sieve) {
  const Bounds area = hull.at(position).box;
  std::optional<Impact> found;
  double narrowest = never;
  double most_shared = 0;
  spend(pieces_.size());
  for (const Obstacle& piece : pieces_) {
    if (!piece.hull.box.overlaps(area) || !heeds(sieve, piece.source) || work.exhausted()) continue;
    if ((piece.source.one_way && !witness.minds_one_ways) || !Planes(*this, piece, hull, position, {}).inside())
      continue;
    const Planes before(*this, piece, witness.hull, witness.position, {}, Search::widest_gap);
    if (before.inside() ? piece.source.one_way || witness.only_if_clear
                        : piece.source.one_way && !faces_up(before.gap_normal))
      continue;
    // A neighbour that it only clips may be as near, by a face that is buried.
    const Rect shared = piece.hull.box.intersection(area).rect();
    const bool is_level = std::fabs(before.gap - narrowest) <= skin;
    if (is_level ? shared.width * shared.height <= most_shared : before.gap > narrowest) continue;
    narrowest = before.gap;
    most_shared = shared.width * shared.height;
    const Vec2 normal = before.gap_normal;
    found = Impact{normal, reach_of(piece.hull, points_of(piece), normal) + hull.reach(-normal), piece};
  }
  return found;
}

}  // namespace graze::core
