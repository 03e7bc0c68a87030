// Each mover's rule for a step. They unpack their values in the order of the tables in mover_parameters.cpp.
#include <numbers>
#include <tuple>

#include "motion/body.h"
#include "motion/mover.h"

namespace graze::core {
namespace {

class Controls {
 public:
  Controls(const Input& input, const MoverState& mover) : input_(input), mover_(mover) {}

  [[nodiscard]] bool held(Move move) const { return read(move).down; }
  /// -1, 0 or 1.
  [[nodiscard]] double between(Move less, Move more) const { return (held(more) ? 1 : 0) - (held(less) ? 1 : 0); }
  /// From -1 to 1, by how far a stick is pushed.
  [[nodiscard]] double leaning(Move less, Move more) const { return read(more).value() - read(less).value(); }

  /// Jump and up both jump. Once either has keys of its own, the other's action is left to other players.
  [[nodiscard]] Signal jump() const {
    const Signal jump = read(Move::jump);
    const Signal up = read(Move::up);
    if (has_keys(Move::jump) != has_keys(Move::up)) return has_keys(Move::jump) ? jump : up;
    return {.down = jump.down || up.down, .pressed = jump.pressed || up.pressed};
  }

 private:
  [[nodiscard]] std::span<const Source> keys(Move move) const { return mover_.keys[static_cast<std::size_t>(move)]; }
  [[nodiscard]] bool has_keys(Move move) const { return !keys(move).empty() && keys(move).front() != no_source; }
  [[nodiscard]] Signal read(Move move) const {
    return keys(move).empty() ? input_.read(source_of(move), mover_.player) : input_.read(keys(move), mover_.player);
  }

  const Input& input_;
  const MoverState& mover_;
};

double approach(double value, double goal, double rate) {
  return value < goal ? std::min(value + rate, goal) : std::max(value - rate, goal);
}

/// Drag leaves a fall alone.
void add_drift(SpriteRecord& sprite, Vec2 steered, double full_speed, double drag, double pace) {
  const double gravity = gravity_of(sprite);
  const Vec2 old = sprite.mover->drift;
  Vec2 drift = slowed(old, gravity == 0 ? length(old) : std::fabs(old.x), drag * pace);
  if (gravity != 0) drift.y = old.y + (gravity * pace);
  set_velocity(sprite, slowed_keys(*sprite.mover, steered, full_speed, pace) + drift);
  set_drift(sprite, drift);
}

void steer_axis(SpriteRecord& sprite, const Controls& controls, const MoverValues& values, double pace) {
  const auto [speed, normalize, drag, analog] = std::tie(values[0], values[1], values[2], values[3]);
  if (analog != 0) {
    const Vec2 way{controls.leaning(Move::left, Move::right), controls.leaning(Move::up, Move::down)};
    return add_drift(sprite, way * (normalize != 0 ? speed / std::max(1.0, length(way)) : speed), speed, drag, pace);
  }
  const Vec2 way{controls.between(Move::left, Move::right), controls.between(Move::up, Move::down)};
  const bool evened = normalize != 0 && way.x * way.y != 0;
  add_drift(sprite, way * (evened ? speed / std::numbers::sqrt2 : speed), speed, drag, pace);
}

void steer_heading(SpriteRecord& sprite, const Controls& controls, const MoverValues& values, double pace) {
  const auto [top, turn, acceleration, friction, drag] =
      std::tie(values[0], values[1], values[2], values[3], values[4]);
  double& speed = sprite.mover->speed;
  if (controls.held(Move::down) || controls.held(Move::up)) {
    const double goal = controls.held(Move::down) ? 0 : top;
    speed = acceleration == 0 ? goal : approach(speed, goal, acceleration * pace);
  } else {
    speed = approach(speed, 0, friction * pace);
  }
  if (const double way = controls.between(Move::left, Move::right); way != 0) sprite.angle += way * turn * pace;
  add_drift(sprite, direction(sprite.angle) * speed, top, drag, pace);
}

double glide(double speed, bool less, bool more, const MoverValues& values, double pace) {
  const auto [acceleration, friction, max_speed] = std::tuple(values[0] * pace, values[1] * pace, values[2]);
  const double wanted = more ? speed + acceleration : less ? speed - acceleration : approach(speed, 0, friction);
  return std::clamp(wanted, 0 - max_speed, max_speed);
}

void steer_inertia(SpriteRecord& sprite, const Controls& controls, const MoverValues& values, double pace) {
  sprite.vx = glide(sprite.vx, controls.held(Move::left), controls.held(Move::right), values, pace);
  sprite.vy =
      glide(sprite.vy + (gravity_of(sprite) * pace), controls.held(Move::up), controls.held(Move::down), values, pace);
}

/// Counts a grace period down, or starts it again. Returns whether it covers this step.
bool in_grace(std::uint32_t& steps_left, bool restart, double steps) {
  if (restart) steps_left = static_cast<std::uint32_t>(std::min(steps, 1e9)) + 1;
  if (steps_left == 0) return false;
  --steps_left;
  return true;
}

/// Takes the speed of its fall, and returns the new one.
double take_off(MoverState& mover, double fall, double jump_speed) {
  mover.coyote = mover.buffered = 0;
  mover.jumping = fall >= -jump_speed;
  mover.took_off = mover.jumping;
  mover.lent_rise = 0;
  return std::min(fall, -jump_speed);
}

void steer_platformer(SpriteRecord& sprite, const Controls& controls, const MoverValues& values, double pace) {
  const auto& [walk_speed, run_speed, crouch_speed, acceleration, friction, air_acceleration, air_friction, gravity,
               jump_speed, jump_cut, max_fall, coyote_time, jump_buffer] = values;
  MoverState& mover = *sprite.mover;
  Body& body = body_of(sprite);

  // Standing up again waits for the end of the move, when it is known whether there is room.
  mover.wants_crouch = controls.held(Move::down);
  mover.crouching = mover.crouching || (mover.wants_crouch && body.grounded);

  const double way = controls.between(Move::left, Move::right);
  const double top = mover.crouching ? crouch_speed : controls.held(Move::run) ? run_speed : walk_speed;
  const bool slowing = way == 0 || sprite.vx * way > top;
  const double rate = body.grounded ? (slowing ? friction : acceleration) : (slowing ? air_friction : air_acceleration);
  sprite.vx = approach(sprite.vx, (way * top) + 0, rate * pace);

  const double down = body.gravity < 0 ? -1 : 1;
  double fall = sprite.vy * down;
  const Signal jump = controls.jump();
  mover.jumping = mover.jumping && fall < 0;
  if (mover.jumping && !jump.down) {
    const double lent = std::min(mover.lent_rise, -fall);
    fall = ((fall + lent) * jump_cut) - lent;
    mover.jumping = false;
  }
  const bool can_jump = in_grace(mover.coyote, body.grounded, coyote_time / pace);
  mover.buffered = std::max(mover.buffered, std::exchange(mover.buffered_in_pause, 0));
  const bool wants_jump = in_grace(mover.buffered, jump.pressed, jump_buffer / pace);
  if (std::exchange(mover.jump_asked, false)) {
    fall = take_off(mover, fall, jump_speed);
    // With no key held, there is none to let go of.
    mover.jumping = mover.jumping && jump.down;
  } else if (wants_jump && can_jump && mover.wants_crouch && body.on_one_way) {
    mover.coyote = mover.buffered = 0;
    body.dropping = true;
  } else if (wants_jump && can_jump) {
    fall = take_off(mover, fall, jump_speed);
  }
  // Gravity takes it no faster than max_fall, but an impulse may.
  if (fall < max_fall)
    fall = std::min(fall + ((body.gravity == 0 ? gravity : std::fabs(body.gravity)) * pace), max_fall);
  sprite.vy = (fall * down) + 0;
  mover.last_velocity = velocity_of(sprite);
}

}  // namespace

bool steer(const Input& input, const MotionParts& parts, SpriteRecord& sprite, double pace) {
  MoverState& mover = *sprite.mover;
  mover.took_off = false;
  if (!mover.enabled) {
    mover.jump_asked = mover.wants_crouch = false;
    if (mover.drifts()) set_drift(sprite, velocity_of(sprite) + Vec2{0, gravity_of(sprite) * pace});
    return false;
  }
  heed_written_velocity(sprite);
  const Controls controls(input, mover);
  const MoverValues& values = mover.values;
  switch (mover.type) {
    case MoverType::axis: steer_axis(sprite, controls, values, pace); break;
    case MoverType::heading: steer_heading(sprite, controls, values, pace); break;
    case MoverType::inertia: steer_inertia(sprite, controls, values, pace); break;
    case MoverType::chase: add_drift(sprite, pursue(parts, sprite, pace), values[0], values[2], pace); break;
    default: steer_platformer(sprite, controls, values, pace);
  }
  return true;
}

void wait_in_pause(const Input& input, SpriteRecord& sprite) {
  MoverState& mover = *sprite.mover;
  // Neither is saved, since steering sets them.
  mover.wants_crouch = mover.crouching;
  mover.took_off = false;
  if (mover.type != MoverType::platformer || !mover.enabled) return;
  const double jump_buffer = mover.values[platformer_jump_buffer];
  in_grace(mover.buffered_in_pause, Controls(input, mover).jump().pressed, jump_buffer);
}

}  // namespace graze::core
