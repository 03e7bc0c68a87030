#include "world/surroundings.h"

#include "world/body_hull.h"
#include "world/tile_solids.h"
#include "world/world.h"

namespace graze::core {
namespace {

/// A long move is swept in legs of this many pixels, so that only what lies along it is gathered.
constexpr double leg = 64;
/// Enough that one gathering mostly serves a body's whole step.
constexpr double margin = 6;
constexpr int max_nudges = 8;
constexpr int max_escape_hops = 512;

}  // namespace

Surroundings& surroundings_of(World& world) {
  std::shared_ptr<Surroundings>& kept = world.motion_cache.surroundings;
  if (!kept) kept = std::make_shared<Surroundings>(world);
  return *kept;
}

void Surroundings::look_from(const SpriteRecord* body, const Hull& body_hull, int legs) {
  body_ = body;
  hull = body_hull;
  legs_left_ = legs;
  covered_ = {};
}

void Surroundings::cover(const Bounds& area) {
  if (encloses(covered_, inflated(area, 1))) return;
  covered_ = inflated(area, margin);
  obstacles_.clear();
  gather_tiles(world_, covered_, &obstacles_);
  if (body_ == nullptr) return;
  const SpriteStore& sprites = world_.state.sprites;
  solids.find(*body_, covered_, found_);
  for (const Slot slot : found_) {
    const SpriteRecord& solid = sprites[slot];
    obstacles_.source = {.slot = slot, .one_way = solid.solid == Solid::one_way};
    // Two solid bodies must agree on where they touch, so each shows the other the hull that it moves with.
    if (solid.response == Response::cross) {
      obstacles_.add_shape(shape_of(sprites, solid), covered_);
    } else {
      obstacles_.add_hull(hull_of(world_, solid), pose_of(sprites, solid).offset);
    }
  }
}

bool Surroundings::may_hold_solids(const Bounds& area) {
  found_.clear();
  if (body_ != nullptr) solids.find(*body_, area, found_);
  return !found_.empty() || gather_tiles(world_, area, nullptr);
}

std::optional<Impact> Surroundings::trace(Vec2& position, Vec2 target, const Sieve& sieve) {
  // Strides double through empty space, so that any distance is crossed in a few of them.
  double stride = leg;
  while (position != target && legs_left_-- > 0) {
    const Vec2 rest = target - position;
    const double distance = std::max(std::fabs(rest.x), std::fabs(rest.y));
    const Vec2 end = distance <= stride ? target : position + (rest * (stride / distance));
    const Bounds area = hull.swept(position, end);
    if (stride == leg) {
      cover(area);
      if (std::optional<Impact> impact = obstacles_.sweep(hull, position, end, sieve)) {
        position = impact->position;
        return impact;
      }
    } else if (may_hold_solids(inflated(area, 1))) {
      stride /= 2;
      continue;
    }
    position = end;
    stride *= 2;
  }
  return std::nullopt;
}

Embedding Surroundings::embedding(Vec2 position, Vec2 direction) {
  cover(hull.swept(position, position));
  return obstacles_.embedding(hull, position, direction);
}

Vec2 Surroundings::way_out(Vec2 position, Vec2 barred) {
  // Nudging it out of one piece after another copes with slopes and corners.
  Vec2 best = position;
  double shortest = std::numeric_limits<double>::infinity();
  Vec2 nudged = position;
  for (int nudges = 0; nudges < max_nudges && dot(nudged - position, barred) <= skin; ++nudges) {
    const Vec2 nudge = embedding(nudged, {}).way_out;
    if (nudge == Vec2{}) {
      best = nudged;
      shortest = length(nudged - position);
      break;
    }
    nudged = nudged + nudge;
  }

  // Deep among many pieces, nudges only pass it from one to the next. Four straight ways race, the shortest going next.
  constexpr std::array<Vec2, 4> ways{{{0, -1}, {-1, 0}, {1, 0}, {0, 1}}};
  std::array<double, 4> gone{};
  for (int hops = 0; hops < max_escape_hops; ++hops) {
    std::size_t next = ways.size();
    for (std::size_t i = 0; i < ways.size(); ++i) {
      if (dot(ways[i], barred) < 0.5 && gone[i] < (next < ways.size() ? gone[next] : shortest)) next = i;
    }
    if (next == ways.size()) break;
    const Vec2 place = position + (ways[next] * gone[next]);
    const double further = embedding(place, ways[next]).distance;
    if (further == 0) return place;
    gone[next] += further;
  }
  return best;
}

Vec2 Surroundings::smooth_normal(const Impact& impact) const {
  if (impact.source.texel == 0) return impact.normal;
  const Collider collider = shape_of(world_.state.sprites, world_.state.sprites[impact.source.slot]);
  const Vec2 inward = -impact.normal;
  const Rect size = hull.box.rect();
  const auto side = [](double way, double extent) { return way == 0 ? 0 : (way < 0 ? -extent : extent) / 2; };
  const Vec2 rim =
      impact.position + hull.box.center() +
      (hull.radius > 0 ? inward * hull.radius : Vec2{side(inward.x, size.width), side(inward.y, size.height)});
  const Vec2 touch = collider.to_world.unapply({std::clamp(rim.x, impact.bounds.left, impact.bounds.right),
                                                std::clamp(rim.y, impact.bounds.top, impact.bounds.bottom)});
  if (!inflated(collider.geometry->bounds, 4).contains(touch)) return impact.normal;

  const auto column = static_cast<std::int32_t>(std::nearbyint(touch.x));
  const auto row = static_cast<std::int32_t>(std::nearbyint(touch.y));
  Vec2 bulk;
  for (std::int32_t y = -4; y < 4; ++y) {
    for (std::int32_t x = -4; x < 4; ++x) {
      const Vec2 offset{x + 0.5, y + 0.5};
      if (dot(offset, offset) < 16 && collider.geometry->mask.at(column + x, row + y)) bulk = bulk + offset;
    }
  }
  const Vec2 along = collider.to_world.turn({bulk.y, 0 - bulk.x});
  const Vec2 across = normalized({along.y, 0 - along.x});
  const Vec2 normal = collider.to_world.determinant() > 0 ? across : -across;
  return dot(normal, impact.normal) > 0.1 ? normal : impact.normal;
}

}  // namespace graze::core
