#include "motion/body.h"

#include "base/fail.h"
#include "motion/mover.h"
#include "motion/touches.h"
#include "sprites/properties.h"

namespace graze::core {
namespace {

Vec2 limited(Vec2 vector) { return min_of(max_of(vector, {-max_number, -max_number}), {max_number, max_number}); }

}  // namespace

void set_solid(SpriteRecord& sprite, Solid solid) {
  sprite.solid = solid;
  if (solid != Solid::no) body_of(sprite);
}

void set_response(SpriteRecord& sprite, Response response) {
  sprite.response = response;
  if (response != Response::cross) {
    body_of(sprite).touches.reserve(max_leading_touches);
  } else if (sprite.body) {
    forget_solids(sprite);
  }
}

void set_pushable(SpriteRecord& sprite) {
  if (sprite.solid == Solid::no) set_solid(sprite, Solid::yes);
  if (sprite.response == Response::cross) set_response(sprite, Response::slide);
}

bool hangs_from_body(const SpriteStore& sprites, const SpriteRecord& sprite) {
  if (sprite.parent == no_slot) return false;
  return sprites[sprite.parent].response != Response::cross || hangs_from_body(sprites, sprites[sprite.parent]);
}

void leave_ground(Body& body) {
  body.grounded = body.on_one_way = body.upside_down = false;
  body.ground = {};
  body.foot = 0;
}

void forget_solids(SpriteRecord& sprite) {
  Body& body = *sprite.body;
  leave_ground(body);
  clear_touches(body);
  body.dropping = body.rebounded = body.crushed = body.tweened = body.rests_on_lift = false;
  body.ground_speed = body.surplus = 0;
  body.fit.reset();
  body.pressed = {};
  if (sprite.mover) sprite.mover->crouching = false;
}

double gravity_of(const SpriteRecord& sprite) { return sprite.body ? sprite.body->gravity : 0; }

double within_limit(double value) { return std::clamp(value, -max_number, max_number); }

Vec2 position_of(const SpriteRecord& sprite) { return {sprite.x, sprite.y}; }

Vec2 velocity_of(const SpriteRecord& sprite) { return {sprite.vx, sprite.vy}; }

void set_position(SpriteRecord& sprite, Vec2 position) {
  position = limited(position);
  sprite.x = position.x;
  sprite.y = position.y;
}

void set_velocity(SpriteRecord& sprite, Vec2 velocity) {
  velocity = limited(velocity);
  sprite.vx = velocity.x;
  sprite.vy = velocity.y;
}

Vec2 slowed(Vec2 velocity, double speed, double friction) {
  return speed > friction ? velocity * ((speed - friction) / speed) : Vec2{};
}

void set_drift(SpriteRecord& sprite, Vec2 drift) {
  sprite.mover->drift = limited(drift);
  sprite.mover->last_velocity = {sprite.vx, sprite.vy};
}

void add_velocity(SpriteRecord& sprite, Vec2 change) {
  if (sprite.mover) heed_written_velocity(sprite);
  set_velocity(sprite, velocity_of(sprite) + change);
  if (sprite.mover) lend_velocity(sprite, change);
}

Status apply_impulse(SpriteRecord& sprite, Vec2 impulse) {
  GRAZE_TRY(check_point(impulse.x, impulse.y));
  add_velocity(sprite, impulse / (sprite.body ? sprite.body->mass : 1));
  return {};
}

}  // namespace graze::core
