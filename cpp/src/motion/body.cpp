#include "motion/body.h"

#include "base/fail.h"
#include "sprites/properties.h"
#include "sprites/state_archive.h"

namespace graze::core {
namespace {

Vec2 limited(Vec2 vector) { return min_of(max_of(vector, {-max_number, -max_number}), {max_number, max_number}); }

}  // namespace

bool still_there(const SpriteStore& sprites, const BodyTouch& touch) {
  return touch.sprite.slot == no_slot || sprites.find(touch.sprite) != nullptr;
}

void set_solid(SpriteRecord& sprite, Solid solid) {
  sprite.solid = solid;
  if (solid != Solid::no) body_of(sprite);
}

void set_response(SpriteRecord& sprite, Response response) {
  sprite.response = response;
  if (response != Response::cross) {
    body_of(sprite).touches.reserve(max_touches);

  } else if (sprite.body) {
    forget_solids(sprite);
  }
}

void leave_ground(Body& body) {
  body.grounded = body.on_one_way = body.upside_down = false;
  body.ground = {};
  body.foot = 0;
}

void forget_solids(SpriteRecord& sprite) {
  Body& body = *sprite.body;
  leave_ground(body);
  body.touches.clear();
  body.dropping = body.rebounded = false;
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

Vec2 drift_of(const SpriteRecord& sprite) {
  const MoverState& mover = *sprite.mover;
  return {sprite.vx == mover.last_velocity.x ? mover.drift.x : sprite.vx,
          sprite.vy == mover.last_velocity.y ? mover.drift.y : sprite.vy};
}

void set_drift(SpriteRecord& sprite, Vec2 drift) {
  sprite.mover->drift = limited(drift);
  sprite.mover->last_velocity = {sprite.vx, sprite.vy};
}

void add_velocity(SpriteRecord& sprite, Vec2 change) {
  const bool drifts = sprite.mover && sprite.mover->drifts();
  const Vec2 drift = drifts ? drift_of(sprite) : Vec2{};
  set_velocity(sprite, velocity_of(sprite) + change);
  if (drifts) set_drift(sprite, drift + change);
}

Status apply_impulse(SpriteRecord& sprite, Vec2 impulse) {
  GRAZE_TRY(check_point(impulse.x, impulse.y));
  add_velocity(sprite, impulse / (sprite.body ? sprite.body->mass : 1));
  return {};
}

void archive(StateArchive& archive, Body& body) {
  archive_number(archive, Prop::gravity, body.gravity);
  archive_number(archive, Prop::mass, body.mass);
  archive_number(archive, Prop::restitution, body.restitution);
  archive.fields(body.grounded, body.on_one_way, body.upside_down, body.rebounded, body.dropping, body.foot);
  archive.sprite(body.ground);
  // An empty link means a tile, so the touches of removed sprites are left out.
  std::size_t count = 0;
  for (const BodyTouch& touch : body.touches) count += still_there(archive.sprites, touch) ? 1 : 0;
  count = archive.count(count, max_touches);
  if (archive.reading()) body.touches.resize(count);
  for (BodyTouch& touch : body.touches) {
    if (!still_there(archive.sprites, touch)) continue;
    archive.sprite(touch.sprite);
    archive.fields(touch.column, touch.row, touch.normal);
  }
}

}  // namespace graze::core
