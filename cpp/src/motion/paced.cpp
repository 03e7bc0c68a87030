#include "motion/paced.h"

#include "motion/body.h"

namespace graze::core {
namespace {

/// Below this, time stands still for the solver.
constexpr double least_pace = 1e-9;

}  // namespace

void Paced::scale(double& number, double factor) {
  numbers_.push_back({&number, number, factor});
  number *= factor;
}

void Paced::scale(SpriteRecord& sprite, double pace) {
  // A body whose time stands still keeps a trace of its gravity, so that it still stands on its ground and rides it.
  if (sprite.body) scale(sprite.body->gravity, std::max(pace, least_pace) * std::max(pace, least_pace));
  if (pace < least_pace) pace = 0;
  for (double* speed : {&sprite.vx, &sprite.vy, &sprite.spin}) scale(*speed, pace);
  if (sprite.body) {
    scale(sprite.body->ground_speed, pace);
    scale(sprite.body->surplus, pace * pace);
  }
  if (!sprite.mover) return;
  MoverState& mover = *sprite.mover;
  for (double* speed : {&mover.drift.x, &mover.drift.y, &mover.last_velocity.x, &mover.last_velocity.y, &mover.speed,
                        &mover.lent_rise, &mover.ground_rise, &mover.late_rise}) {
    scale(*speed, pace);
  }
  if (pace > 0) steered_.push_back(&sprite);
}

void Paced::enter(const SpriteParts& sprites) {
  if (is_plain_time(sprites)) return;
  sprites.cache.awake.each(sprites.store, [&](SpriteRecord& sprite) {
    if (!sprite.body && sprite.first_child == no_slot) return;
    if (const double pace = pace_of(sprites, sprite); pace != 1) scale(sprite, pace);
  });
}

void Paced::leave() {
  std::erase_if(steered_,
                [](const SpriteRecord* sprite) { return sprite->mover->last_velocity != velocity_of(*sprite); });
  for (const auto& [number, before, factor] : numbers_) {
    *number = factor == 0 || *number == before * factor ? before : within_limit(*number / factor);
  }
  // A rounding between the two would pass for a write of the game's.
  for (SpriteRecord* sprite : steered_) sprite->mover->last_velocity = velocity_of(*sprite);
  numbers_.clear();
  steered_.clear();
}

}  // namespace graze::core
