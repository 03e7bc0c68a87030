// Moving all the bodies of a step.
#include "motion/motion.h"
#include "motion/touches.h"

namespace graze::core {
namespace {

bool has_solid_in_family(const SpriteStore& sprites, const SpriteRecord& sprite) {
  if (sprite.solid != Solid::no) return true;
  for (Slot child = sprite.first_child; child != no_slot; child = sprites[child].next_sibling) {
    if (has_solid_in_family(sprites, sprites[child])) return true;
  }
  return false;
}

/// Nothing meets these, so all that matters is that each goes after the bodies that it hangs from.
void move_alone(MoveContext& context, SpriteRecord& sprite) {
  if (sprite.parent != no_slot) move_alone(context, context.parts.sprites[sprite.parent]);
  if (!sprite.body || !std::exchange(sprite.body->waiting, false) || context.around.obstacles.work.exhausted()) return;
  BodyMove(context, sprite, *sprite.body).run();
}

}  // namespace

Status move_bodies(MotionCache& cache, Pass pass) {
  MoveContext& context = cache.context;
  context.pass = pass;
  cache.solid_index.build(cache.solids);
  cache.members.clear();
  cache.others.clear();
  for (SpriteRecord* sprite : cache.bodies) {
    Body& body = *sprite->body;
    if (pass == Pass::main) clear_touches(body);
    body.waiting = !has_solid_in_family(context.parts.sprites, *sprite);
    (body.waiting ? cache.others : cache.members).push_back(sprite);
  }
  // The group goes first, so that the others find solids where they end up.
  cache.group.move(cache.members, cache.others);
  for (SpriteRecord* sprite : cache.others) move_alone(context, *sprite);
  if (!cache.solid_index.obstacles.work.exhausted()) return {};
  for (SpriteRecord* sprite : cache.bodies) sprite->body->tweened = false;
  return fail(ErrorCode::limit, {"moving bodies among solids passed the limit of work in one step: spread them out"});
}

}  // namespace graze::core
