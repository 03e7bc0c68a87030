// The order in which bodies move.
#include "motion/body_move.h"
#include "motion/motion.h"

namespace graze::core {
namespace {

/// Of bodies that stand on, or hang from, one another. Beyond it they move in the order of their slots.
constexpr int max_chain = 32;

/// Whatever carries a body moves before it does.
void move_body(const MotionParts& parts, MotionCache& cache, SpriteRecord& sprite, int depth) {
  if (!sprite.body || !sprite.body->waiting || depth > max_chain) return;
  sprite.body->waiting = false;
  const SpriteStore& sprites = parts.sprites;
  for (Slot above = sprite.parent; above != no_slot; above = sprites[above].parent) {
    move_body(parts, cache, sprites[above], depth + 1);
  }
  if (SpriteRecord* ground = sprites.find(sprite.body->ground)) move_body(parts, cache, *ground, depth + 1);
  if (cache.solid_index.obstacles.work.exhausted()) return;
  BodyMove(parts, sprite, cache.solid_index, cache.nearby).run();
  if (sprite.solid != Solid::no) cache.solid_index.update(sprite);
}

}  // namespace

Status move_bodies(const MotionParts& parts, MotionCache& cache) {
  cache.solid_index.build(cache.solids, cache.bodies.size());
  for (const SpriteRecord* sprite : cache.bodies) {
    sprite->body->waiting = true;
    sprite->body->touches.clear();
  }
  // Solid ones go first, so that the others find them where they end up.
  for (SpriteRecord* sprite : cache.bodies) {
    if (sprite->solid != Solid::no) move_body(parts, cache, *sprite, 0);
  }
  for (SpriteRecord* sprite : cache.bodies) move_body(parts, cache, *sprite, 0);
  if (!cache.solid_index.obstacles.work.exhausted()) return {};
  return fail(ErrorCode::limit, {"moving bodies among solids passed the limit of work in one step: spread them out"});
}

}  // namespace graze::core
