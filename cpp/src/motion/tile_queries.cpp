#include "motion/tile_queries.h"

#include "collision/placed.h"

namespace graze::core {
namespace {

/// Enough for a ray across thirty million pixels of tiles.
constexpr int max_ray_legs = 1 << 20;
/// Just right of and below a point: like Bounds::contains(), it has a tile's left and top edges inside.
constexpr Hull speck{{0, 0, 4 * skin, 4 * skin}};

}  // namespace

Result<std::span<const SolidSource>> TileQueries::overlapped(const Hull& shape, Vec2 position) {
  found_.clear();
  obstacles.work = {};
  obstacles.clear();
  gather(grown(shape.at(position).box, 1), Gathering::all);
  obstacles.list_overlapped(shape, position, found_);
  if (obstacles.work.exhausted()) return fail(ErrorCode::limit, {"the query reaches too many tiles: ask about less"});
  return std::span<const SolidSource>(found_);
}

Result<std::span<const SolidSource>> TileQueries::at(Vec2 point) { return overlapped(speck, point); }

Result<std::span<const SolidSource>> TileQueries::within(const Bounds& area) {
  if (!area.has_area()) return std::span<const SolidSource>();
  return overlapped({area}, {});
}

std::optional<TileHit> TileQueries::cast(Vec2 from, Vec2 to) {
  obstacles.work = {};
  hull = speck;
  look_again(max_ray_legs);
  return cast_again(from, to);
}

std::optional<TileHit> TileQueries::cast_again(Vec2 from, Vec2 to) {
  if (tiles_.levels.empty()) return std::nullopt;
  Vec2 position = from;
  const Vec2 back = position - to;
  if (const std::optional<Impact> inside = parting(position, {hull, position}, {})) {
    return TileHit{{0, normalized(back)}, inside->piece.source};
  }
  const std::optional<Impact> impact = trace(position, to);
  if (!impact) return std::nullopt;
  const double surface = impact->offset - hull.reach(-impact->normal);
  const double fraction = (dot(from, impact->normal) - surface) / dot(back, impact->normal);
  return TileHit{{std::clamp(fraction, 0.0, 1.0) + 0, impact->normal}, impact->piece.source};
}

}  // namespace graze::core
