// What a mover makes of velocity that is not its own: what the game writes, and what impulses add.
#include "motion/body.h"
#include "motion/mover.h"

namespace graze::core {
namespace {

/// The part of its full speed that a slowed mover regains on each step.
constexpr double recovery = 0.125;

/// Along one axis. A value nearer to 0 slows the keys and the drift alike. Any other is drift, on top of the keys.
void heed_on_axis(double written, double last, double& drift, std::optional<Slowing>& slowing) {
  if (written == last) return;
  const double keys = last - drift;
  const double share = last == 0 ? -1 : written / last;
  if (keys == 0 || share < 0 || share > 1) {
    drift = written;
    slowing.reset();
    return;
  }
  drift *= share;
  slowing = Slowing{keys * share, share * (slowing ? slowing->share : 1)};
}

double slowed_on_axis(std::optional<Slowing>& slowing, double steered, double full_speed) {
  if (!slowing) return steered;
  const double speed =
      std::min(std::fabs(slowing->speed) + (full_speed * recovery), std::fabs(steered) * slowing->share);
  if (steered * slowing->speed < 0 || speed >= std::fabs(steered)) {
    slowing.reset();
    return steered;
  }
  slowing = Slowing{std::copysign(speed, steered)};
  return slowing->speed;
}

double upwards(const SpriteRecord& sprite, double vy) { return gravity_of(sprite) < 0 ? vy : -vy; }

}  // namespace

void heed_written_velocity(SpriteRecord& sprite) {
  MoverState& mover = *sprite.mover;
  if (mover.drifts()) {
    heed_on_axis(sprite.vx, mover.last_velocity.x, mover.drift.x, mover.slowings[0]);
    heed_on_axis(sprite.vy, mover.last_velocity.y, mover.drift.y, mover.slowings[1]);
    mover.last_velocity = velocity_of(sprite);
  } else if (mover.type == MoverType::platformer) {
    // Making up for gravity floats a jump. Anything more is a spring, which takes its place.
    const double gravity = gravity_of(sprite) != 0 ? std::fabs(gravity_of(sprite)) : mover.values[platformer_gravity];
    if (upwards(sprite, sprite.vy - mover.last_velocity.y) > gravity) mover.jumping = false;
    mover.last_velocity = velocity_of(sprite);
  }
}

void lend_velocity(SpriteRecord& sprite, Vec2 change) {
  MoverState& mover = *sprite.mover;
  if (mover.drifts()) {
    set_drift(sprite, mover.drift + change);
  } else if (mover.type == MoverType::platformer) {
    if (mover.jumping) mover.lent_rise = within_limit(mover.lent_rise + std::max(0.0, upwards(sprite, change.y)));
    mover.last_velocity = velocity_of(sprite);
  }
}

Vec2 slowed_keys(MoverState& mover, Vec2 steered, double full_speed, double pace) {
  return {slowed_on_axis(mover.slowings[0], steered.x, full_speed * pace),
          slowed_on_axis(mover.slowings[1], steered.y, full_speed * pace)};
}

}  // namespace graze::core
