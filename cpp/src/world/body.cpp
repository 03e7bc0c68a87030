#include "world/body.h"

#include "world/state_archive.h"
#include "world/world.h"

namespace graze::core {

bool still_there(const State& state, const BodyTouch& touch) {
  return touch.sprite.slot == no_slot || state.sprites.find(touch.sprite) != nullptr;
}

Body& body_of(SpriteRecord& sprite) {
  if (!sprite.body) sprite.body = std::make_unique<Body>();
  return *sprite.body;
}

void set_solid(World& /*world*/, SpriteRecord& sprite, Solid solid) {
  sprite.solid = solid;
  if (solid != Solid::no) body_of(sprite);
}

void set_response(World& world, SpriteRecord& sprite, Response response) {
  sprite.response = response;
  if (response != Response::cross) {
    body_of(sprite).touches.reserve(max_touches);
    install_solver(world);
  } else if (Body* body = sprite.body.get()) {
    *body = {.gravity = body->gravity, .mass = body->mass, .restitution = body->restitution};
  }
}

double gravity_of(const SpriteRecord& sprite) { return sprite.body ? sprite.body->gravity : 0; }

double within_limit(double value) { return std::clamp(value, -max_number, max_number); }

Vec2 velocity_of(const SpriteRecord& sprite) { return {sprite.vx, sprite.vy}; }

void set_velocity(SpriteRecord& sprite, Vec2 velocity) {
  sprite.vx = within_limit(velocity.x);
  sprite.vy = within_limit(velocity.y);
}

Vec2 drift_of(const SpriteRecord& sprite) {
  const MoverState& mover = *sprite.mover;
  return {sprite.vx == mover.last_velocity.x ? mover.drift.x : sprite.vx,
          sprite.vy == mover.last_velocity.y ? mover.drift.y : sprite.vy};
}

void add_velocity(SpriteRecord& sprite, Vec2 change) {
  MoverState* mover = sprite.mover && sprite.mover->drifts() ? sprite.mover.get() : nullptr;
  if (mover != nullptr) {
    const Vec2 drift = drift_of(sprite) + change;
    mover->drift = {within_limit(drift.x), within_limit(drift.y)};
  }
  set_velocity(sprite, velocity_of(sprite) + change);
  if (mover != nullptr) mover->last_velocity = velocity_of(sprite);
}

Status apply_impulse(SpriteRecord& sprite, Vec2 impulse) {
  GRAZE_TRY(check_number("x", impulse.x));
  GRAZE_TRY(check_number("y", impulse.y));
  const double mass = sprite.body ? sprite.body->mass : 1;
  add_velocity(sprite, {impulse.x / mass, impulse.y / mass});
  return {};
}

void archive(StateArchive& archive, Body& body) {
  install_solver(archive.world);
  archive.number(body.gravity, -max_number, max_number, "gravity");
  archive.number(body.mass, min_mass, max_number, "mass");
  archive.number(body.restitution, 0, max_restitution, "restitution");
  archive.fields(body.grounded, body.on_one_way, body.dropping, body.foot);
  archive.sprite(body.ground);
  // An empty link means a tile, so the touches of removed sprites are left out.
  std::size_t count = 0;
  for (const BodyTouch& touch : body.touches) count += still_there(archive.state, touch) ? 1 : 0;
  count = archive.count(count, max_touches);
  if (archive.reading()) body.touches.resize(count);
  for (BodyTouch& touch : body.touches) {
    if (!still_there(archive.state, touch)) continue;
    archive.sprite(touch.sprite);
    archive.fields(touch.column, touch.row, touch.normal);
  }
}

}  // namespace graze::core
