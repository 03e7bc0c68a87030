// Hot path: every sprite passes through here on every step.
#include "motion/motion.h"
#include "motion/body.h"

namespace graze::core {
namespace {

/// Settles the sprite's velocity. Returns whether moving it is left to the solver.
bool prepare(MotionCache& cache, const Input& input, std::span<const MoverOverride> tuned, SpriteRecord& sprite) {
  if (sprite.mover) {
    steer(input, tuned, sprite);
  } else if (sprite.body->gravity != 0) {
    sprite.vy = within_limit(sprite.vy + sprite.body->gravity);
  }
  if (!sprite.body) return false;
  if (sprite.solid != Solid::no) cache.solids.push_back(&sprite);
  if (sprite.response == Response::cross) return false;
  cache.bodies.push_back(&sprite);
  return true;
}

}  // namespace

Status move_sprites(const MotionParts& parts, MotionCache& cache, const Input& input,
                    std::span<const MoverOverride> tuned) {
  cache.reset();
  parts.sprites.each([&](SpriteRecord& sprite) {
    const bool stays = (sprite.mover || sprite.body) && prepare(cache, input, tuned, sprite);
    sprite.angle += sprite.spin;
    if (stays) return;
    sprite.x += sprite.vx;
    sprite.y += sprite.vy;
  });
  return cache.bodies.empty() ? Status() : move_bodies(parts, cache);
}

}  // namespace graze::core
