#include "world/world.h"

namespace graze::core {
namespace {

class BodySolver final : public Solver {
 public:
  explicit BodySolver(World& world) : world_(world) {}

  void move_bodies() override {
    for (const Slot slot : world_.motion_cache.bodies) {
      SpriteRecord& sprite = world_.state.sprites[slot];
      sprite.x += sprite.vx;
      sprite.y += sprite.vy;
    }
  }

 private:
  World& world_;
};

}  // namespace

void install_solver(World& world) {
  if (!world.motion_cache.solver) world.motion_cache.solver = std::make_unique<BodySolver>(world);
}

}  // namespace graze::core
