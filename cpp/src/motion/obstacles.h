// Convex pieces of solid ground, and a body's way against them. Both shapes are reduced to the planes that can part
// them, so one test gives a sweep's first touch, the depth of an overlap, and the way out of it.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "collision/geometry.h"
#include "collision/work.h"
#include "math/hull.h"
#include "sprites/slot.h"

namespace graze::core {

/// Overlaps this shallow are rounding, and count as touching. Sweeping as if the body were this much smaller is also
/// what keeps it from catching on the seams between pieces.
inline constexpr double skin = 1.0 / (1 << 20);
/// The highest edge that a walker steps on to: in texels, if those are larger than pixels.
inline constexpr double plain_step_height = 2.0625;

/// What a piece is part of.
struct SolidSource {
  /// Null for a tile.
  SpriteRecord* sprite = nullptr;
  // Of its GridPlace.
  std::int32_t column = 0;
  std::int32_t row = 0;
  std::uint32_t layer = 0;
  /// An index in the state's levels.
  std::uint16_t level = 0;
  bool one_way = false;
  bool is_mask = false;
  bool is_body = false;
  double step_height = plain_step_height;
};

struct Obstacle {
  /// Its whole shape if it has no points, and otherwise their bounds.
  Hull hull;
  SolidSource source;
  std::size_t first_point = 0;
  std::size_t point_count = 0;
};

struct Impact {
  /// The body is clear where dot(position, normal) >= offset.
  Vec2 normal;
  double offset = 0;
  Obstacle piece;
};

/// Which pieces a sweep heeds.
struct Sieve {
  const SpriteRecord* only = nullptr;
  std::span<SpriteRecord* const> ignored{};
  bool skips_one_ways = false;
  bool only_one_ways = false;
  bool skips_tiles = false;
  bool skips_bodies = false;
  /// The low sides of one-way pieces stop it too, so that a walker can step on to them.
  bool walking = false;
  /// Has Obstacles::ties() tell of the other pieces that are met at the same moment.
  bool keeps_ties = false;
  /// For a body to which it makes no difference which side of a corner comes first, but in the order of its touches.
  bool corners_by_age = false;
};

/// A hull at a place where it was clear of a solid, which tells what side of that solid it belongs on.
struct Witness {
  Hull hull;
  Vec2 position;
  /// Whether one-way pieces count, if it was above them.
  bool minds_one_ways = false;
  /// Pieces that it was not clear of are left out, rather than parted where they overlap least.
  bool only_if_clear = false;
};

/// Pieces of one sprite, or of one tile.
constexpr bool is_same_solid(const SolidSource& a, const SolidSource& b) {
  return a.sprite == b.sprite && a.column == b.column && a.row == b.row && a.layer == b.layer && a.level == b.level;
}

/// How a body lies in solid pieces. All is 0 if it is clear of them.
struct Embedding {
  /// The shortest move out of the piece that it is deepest in.
  Vec2 way_out;
  /// How far it must go in the direction asked for, to leave all that it is in now.
  double distance = 0;
};

/// Whether to add the solids of an area, or only to tell whether there may be any.
enum class Gathering : std::uint8_t { all, any };

class Obstacles {
 public:
  void clear();

  // Each piece gets the present `source`.
  SolidSource source;
  void add_hull(const Hull& hull);
  void add_box(const Bounds& box, const Transform& to_world);
  /// Convex, or a segment.
  void add_polygon(std::span<const Vec2> points, const Transform& to_world);
  /// Of a mask, only what lies in the area.
  void add_shape(const Collider& collider, const Bounds& area);

  /// Moves the position to the target, or until the body is flush with a piece. Pieces that it starts in do not stop
  /// it.
  std::optional<Impact> sweep(const Hull& hull, Vec2& position, Vec2 target, const Sieve& sieve);
  /// One-way pieces do not count.
  Embedding embedding(const Hull& hull, Vec2 position, Vec2 direction);
  /// Of the pieces that the hull is in, the one nearest to the witness, and the plane that parted the two.
  std::optional<Impact> parting(const Hull& hull, Vec2 position, const Witness& witness, const Sieve& sieve);

  /// Appends the sources of those that the hull is in, one-way pieces too.
  void list_overlapped(const Hull& hull, Vec2 position, std::vector<SolidSource>& out);

  /// Of the last sweep that asked for them.
  [[nodiscard]] const std::vector<Impact>& ties() const { return ties_; }
  [[nodiscard]] const std::vector<Obstacle>& pieces() const { return pieces_; }
  [[nodiscard]] std::span<const Vec2> points_of(const Obstacle& piece) const {
    return {points_.data() + piece.first_point, piece.point_count};
  }

  /// False once the work has run out. Pieces are then missing, and no answer can be trusted.
  bool spend(std::size_t amount) { return work.spend(static_cast<std::int64_t>(amount)); }
  Work work;

 private:
  /// To the last piece.
  void add_point(Vec2 point, const Transform& to_world);
  void add_mask(const Mask& mask, const Transform& to_world, const Bounds& area);

  std::vector<Obstacle> pieces_;
  std::vector<Vec2> points_;
  std::vector<Impact> ties_;
};

}  // namespace graze::core
