// A chaser's way to its target.
#include "motion/body_hull.h"
#include "motion/mover.h"
#include "sprites/pose.h"
#include "tiles/paths.h"

namespace graze::core {
namespace {

constexpr std::uint8_t steps_between_plans = 8;

/// What it moves with, from its position. One without a shape is a point.
Hull body_of(const SpriteStore& sprites, const SpriteRecord& sprite) {
  const Hull hull = sprite.body && sprite.body->fit ? sprite.body->fit->hull : hull_of(sprites, sprite);
  return hull.box.has_area() ? hull : Hull{{0, 0, 0, 0}};
}

Vec2 position_in_world(const SpriteStore& sprites, const SpriteRecord& sprite) {
  return sprite.parent == no_slot ? Vec2{sprite.x, sprite.y} : world_transform(sprites, sprite).offset;
}

bool is_in_range(Vec2 point) { return std::fabs(point.x) + std::fabs(point.y) <= max_number; }

std::optional<Vec2> plan(const MotionParts& parts, const Pursuit& pursuit) {
  for (const LevelState& level : parts.tiles.levels) {
    if (const std::optional<Vec2> waypoint = next_waypoint(parts.tiles.cache, level, pursuit)) return waypoint;
  }
  return {};
}

}  // namespace

Vec2 pursue(const MotionParts& parts, SpriteRecord& sprite, double pace) {
  MoverState& mover = *sprite.mover;
  const SpriteRecord* target = parts.sprites.find(mover.target);
  if (target == nullptr) return {};
  const double speed = mover.values[0];
  const auto [box, radius] = body_of(parts.sprites, sprite);
  const Vec2 from = position_in_world(parts.sprites, sprite) + box.center();
  const Vec2 target_position = position_in_world(parts.sprites, *target);
  const Vec2 aim = target_position + box.center();
  if (!is_in_range(from) || !is_in_range(aim)) return {};

  if (mover.steps_to_plan == 0 || (mover.waypoint && length(*mover.waypoint - from) < speed * pace)) {
    const Vec2 middle =
        target_position + (target->response == Response::cross ? Vec2{} : body_of(parts.sprites, *target).box.center());
    const bool minds_tiles = !is_fixed(parts.sprites, sprite) && is_in_range(middle);
    mover.waypoint = minds_tiles
                         ? plan(parts, {from, (bottom_right(box) - top_left(box)) * 0.5, radius > 0, aim, middle})
                         : std::nullopt;
    mover.steps_to_plan = steps_between_plans;
  }
  --mover.steps_to_plan;

  const Vec2 way = mover.waypoint.value_or(aim) - from;
  const double distance = length(way);
  const double left = distance - (mover.waypoint ? 0 : mover.values[1]);
  if (left <= skin) return {};
  const Vec2 velocity = way * (std::min(speed, left / pace) / distance);
  if (sprite.parent == no_slot) return velocity;
  const Transform space = parent_transform(parts.sprites, sprite);
  return space.determinant() != 0 && is_in_range(space.unturn(velocity)) ? space.unturn(velocity) : Vec2{};
}

}  // namespace graze::core
