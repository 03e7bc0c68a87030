// The order in which bodies move.
#include "world/body_move.h"
#include "world/world.h"

namespace graze::core {
namespace {

/// Of bodies that stand on, or hang from, one another. Beyond it they move in the order of their slots.
constexpr int max_chain = 32;

class BodySolver final : public Solver {
 public:
  explicit BodySolver(World& world) : world_(world), solids_(world) {}

  Status move_bodies() override {
    const std::vector<SpriteRecord*>& bodies = world_.motion_cache.bodies;
    solids_.build();
    for (const SpriteRecord* sprite : bodies) {
      sprite->body->waiting = true;
      sprite->body->touches.clear();
    }
    // Solid ones go first, so that the others find them where they end up.
    for (SpriteRecord* sprite : bodies) {
      if (sprite->solid != Solid::no) move(*sprite, 0);
    }
    for (SpriteRecord* sprite : bodies) move(*sprite, 0);
    if (!solids_.obstacles.work.exhausted()) return {};
    return fail(ErrorCode::limit, {"moving bodies among solids passed the limit of work in one step: spread them out"});
  }

 private:
  /// Whatever carries a body moves before it does.
  void move(SpriteRecord& sprite, int depth) {
    if (!sprite.body || !sprite.body->waiting || depth > max_chain) return;
    sprite.body->waiting = false;
    const SpriteStore& sprites = world_.state.sprites;
    for (Slot above = sprite.parent; above != no_slot; above = sprites[above].parent) move(sprites[above], depth + 1);
    if (SpriteRecord* ground = sprites.find(sprite.body->ground)) move(*ground, depth + 1);
    if (solids_.obstacles.work.exhausted()) return;
    BodyMove(world_, sprite, solids_, nearby_).run();
    if (sprite.solid != Solid::no) solids_.update(sprite);
  }

  World& world_;
  std::vector<SpriteRecord*> nearby_;
  SolidIndex solids_;
};

}  // namespace

void install_solver(World& world) {
  if (!world.motion_cache.solver) world.motion_cache.solver = std::make_unique<BodySolver>(world);
}

}  // namespace graze::core
