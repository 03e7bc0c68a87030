#include "world/camera.h"

#include "sprites/pose.h"
#include "sprites/state_archive.h"
#include "world/world.h"

namespace graze::core {
namespace {

std::optional<Vec2> followed_point(const World& world) {
  const CameraState& camera = world.state.camera;
  const SpriteRecord* target = world.state.sprites.find(camera.target);
  if (target == nullptr) return {};
  const Vec2 point =
      world_transform(world.state.sprites, *target).offset + Vec2{camera.follow.offset_x, camera.follow.offset_y};
  // Absurd scales in a chain of parents can overflow.
  return std::fabs(point.x) + std::fabs(point.y) <= max_number ? std::optional(point) : std::nullopt;
}

/// One axis of following: nothing moves while the point is within the dead zone.
double approach(double center, double point, double dead_zone, double smoothing) {
  const double wanted = std::clamp(center, point - (dead_zone / 2), point + (dead_zone / 2));
  return wanted + ((center - wanted) * smoothing);
}

/// One axis of the bounds. A view that is larger than they are is centred on them.
double confine(double center, double start, double length, double view) {
  return view >= length ? start + (length / 2)
                        : std::max(start + (view / 2), std::min(center, start + length - (view / 2)));
}

}  // namespace

void reset_camera(World& world) {
  world.state.camera = {.center = world.view * 0.5};
  snap_camera(world);
}

void keep_camera_in_bounds(World& world) {
  CameraState& camera = world.state.camera;
  if (const std::optional<Rect>& bounds = camera.bounds) {
    camera.center = {confine(camera.center.x, bounds->x, bounds->width, world.view.x / camera.zoom),
                     confine(camera.center.y, bounds->y, bounds->height, world.view.y / camera.zoom)};
  }
  // A change made outside a step is a cut: there is no way between to show.
  if (world.phase == Phase::done) settle(camera);
}

void snap_camera(World& world) {
  CameraState& camera = world.state.camera;
  camera.center = followed_point(world).value_or(camera.center);
  keep_camera_in_bounds(world);
  settle(camera);
}

void update_camera(World& world) {
  CameraState& camera = world.state.camera;
  if (const std::optional<Vec2> point = followed_point(world)) {
    const FollowOptions& follow = camera.follow;
    camera.center = {approach(camera.center.x, point->x, follow.dead_zone_x / camera.zoom, follow.smoothing),
                     approach(camera.center.y, point->y, follow.dead_zone_y / camera.zoom, follow.smoothing)};
  }
  keep_camera_in_bounds(world);
  if (camera.shake_steps_left > 0) --camera.shake_steps_left;
}

Vec2 camera_shake(const World& world) {
  const CameraState& camera = world.state.camera;
  if (camera.shake_steps_left == 0) return {};
  // A generator of its own, so that shaking changes nothing in the game.
  Random random = Random::seeded(world.state.step);
  const double reach = camera.shake_pixels * camera.shake_steps_left / camera.shake_steps;
  return {random.between(-reach, reach), random.between(-reach, reach)};
}

Vec2 screen_to_world(const World& world, Vec2 screen) {
  const CameraState& camera = world.state.camera;
  const Vec2 corner = camera.center - (world.view * (0.5 / camera.zoom));
  return corner + Vec2{screen.x / camera.zoom, screen.y / camera.zoom};
}

Vec2 world_to_screen(const World& world, Vec2 point) {
  return (point - screen_to_world(world, {})) * world.state.camera.zoom;
}

void archive(StateArchive& archive, CameraState& camera) {
  constexpr const char* field = "the camera";
  archive.field(camera.center);
  archive.number(camera.zoom, min_zoom, max_zoom, field);
  bool bounded = camera.bounds.has_value();
  archive.field(bounded);
  if (bounded) {
    Rect& bounds = camera.bounds ? *camera.bounds : camera.bounds.emplace();
    for (double* number : {&bounds.x, &bounds.y, &bounds.width, &bounds.height}) {
      archive.number(*number, -max_number, max_number, field);
    }
  }
  archive.sprite(camera.target);
  FollowOptions& follow = camera.follow;
  for (double* number : {&follow.dead_zone_x, &follow.dead_zone_y, &camera.shake_pixels}) {
    archive.number(*number, 0, max_number, field);
  }
  archive.number(follow.smoothing, 0, 1, field);
  archive.fields(follow.offset_x, follow.offset_y, camera.shake_steps, camera.shake_steps_left);
  archive.require(camera.shake_steps_left <= camera.shake_steps, field);
}

}  // namespace graze::core
