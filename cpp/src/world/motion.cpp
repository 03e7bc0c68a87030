// Hot path: every sprite passes through here on every step.
#include "world/motion.h"

#include "world/world.h"

namespace graze::core {
namespace {

/// Settles the sprite's velocity. Returns whether moving it is left to the solver.
bool prepare(World& world, SpriteRecord& sprite) {
  MotionCache& cache = world.motion_cache;
  if (sprite.mover) {
    cache.steer(world, sprite);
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

Status move_sprites(World& world) {
  MotionCache& cache = world.motion_cache;
  cache.solids.clear();
  cache.bodies.clear();
  world.state.sprites.each([&](SpriteRecord& sprite) {
    const bool stays = (sprite.mover || sprite.body) && prepare(world, sprite);
    sprite.angle += sprite.spin;
    if (stays) return;
    sprite.x += sprite.vx;
    sprite.y += sprite.vy;
  });
  return cache.bodies.empty() ? Status() : cache.solver->move_bodies();
}

}  // namespace graze::core
