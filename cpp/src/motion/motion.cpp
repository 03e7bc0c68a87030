// Hot path: every sprite that is awake passes through here on every step.
#include "motion/motion.h"
#include "motion/body.h"

namespace graze::core {
namespace {

/// Returns whether it is a body.
bool enlist(MotionCache& cache, SpriteRecord& sprite) {
  if (sprite.solid != Solid::no) cache.solids.push_back(&sprite);
  if (sprite.response == Response::cross) return false;
  cache.bodies.push_back(&sprite);
  return true;
}

/// Settles the sprite's velocity. Returns whether moving it is left to the solver.
bool prepare(MotionCache& cache, const Input& input, SpriteRecord& sprite, double pace) {
  if (pace == 0) {
    if (sprite.mover) wait_in_pause(input, sprite);
    return sprite.body && enlist(cache, sprite);
  }
  const bool is_steered = sprite.mover && steer(input, cache.context.parts, sprite, pace);
  if (!sprite.body) return false;
  if (!is_steered && sprite.body->gravity != 0) sprite.vy = within_limit(sprite.vy + (sprite.body->gravity * pace));
  return enlist(cache, sprite);
}

inline void start_move(MotionCache& cache, const Input& input, SpriteRecord& sprite, double pace) {
  const bool stays = (sprite.mover || sprite.body) && prepare(cache, input, sprite, pace);
  if (pace == 0) return;
  sprite.angle += sprite.spin * pace;
  if (stays) return;
  sprite.x += sprite.vx * pace;
  sprite.y += sprite.vy * pace;
}

Status solve(MotionCache& cache, const SpriteParts& sprites, Pass pass) {
  cache.paced.enter(sprites);
  Status moved = move_bodies(cache, pass);
  cache.paced.leave();
  return moved;
}

}  // namespace

Status move_sprites(MotionCache& cache, const Input& input, const SpriteParts& sprites) {
  cache.reset();
  bool needs_solver = !sprites.tempo.is_held;
  if (is_plain_time(sprites)) {
    sprites.cache.awake.each(sprites.store, [&](SpriteRecord& sprite) { start_move(cache, input, sprite, 1); });
  } else {
    sprites.cache.awake.each(sprites.store, [&](SpriteRecord& sprite) {
      const double pace = pace_of(sprites, sprite);
      start_move(cache, input, sprite, pace);
      needs_solver = needs_solver || (pace > 0 && (sprite.solid != Solid::no || sprite.response != Response::cross));
    });
  }
  return cache.bodies.empty() || !needs_solver ? Status() : solve(cache, sprites, Pass::main);
}

void mark_solids(MotionCache& cache) {
  if (cache.bodies.empty()) return;
  for (SpriteRecord* solid : cache.solids) {
    if (solid->alive()) cache.travels.mark(*solid);
  }
  for (SpriteRecord* body : cache.bodies) {
    if (body->parent != no_slot) cache.travels.mark(cache.context.parts.sprites[body->parent]);
  }
}

bool any_moved_since_mark(const MotionCache& cache) {
  const auto has_moved = [&](const SpriteRecord* solid) { return solid->alive() && cache.travels.has_moved(*solid); };
  const auto is_displaced = [&](const SpriteRecord* body) {
    if (!body->body || !body->body->fit) return false;
    return length(body->body->fit->left_at - body->body->fit->position) > skin ||
           (body->parent != no_slot && has_moved(&cache.context.parts.sprites[body->parent]));
  };
  return !cache.bodies.empty() &&
         (std::ranges::any_of(cache.solids, has_moved) || std::ranges::any_of(cache.bodies, is_displaced));
}

Status give_way_late(MotionCache& cache, const SpriteParts& sprites) {
  cache.reset();
  cache.context.parts.sprites.each([&](SpriteRecord& sprite) { enlist(cache, sprite); });
  return solve(cache, sprites, Pass::late);
}

}  // namespace graze::core
