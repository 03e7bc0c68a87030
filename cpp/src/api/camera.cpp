#include <graze/camera.h>

#include "api/engine.h"

namespace graze {

using namespace core;

namespace {

/// Makes a change if its arguments passed their checks.
template <class Change>
Status change_camera(Engine& engine, std::uint8_t index, Status checked, Change change) {
  if (checked.ok()) checked = begin_edit(engine.world);
  if (!checked.ok()) return engine.hand_over(within("camera", std::move(checked)));
  CameraState& camera = engine.world.state.cameras[index];
  camera.is_used = true;
  change(camera);
  keep_in_bounds(engine.world, camera);
  return {};
}

Result<ImageRecord*> require_surface(const Engine& engine, std::uint8_t index, const Image& image) {
  Result<ImageRecord*> record = Access::require_optional(engine, image, "surface");
  if (!record || *record == nullptr) return record;
  if (index == 0)
    return fail(ErrorCode::invalid_argument, {"the first camera draws the view: give the surface to another"});
  if (!is_surface(**record)) return fail(ErrorCode::invalid_argument, {"surface must be made by game.surface()"});
  return record;
}

Status check_follow(const FollowOptions& options) {
  GRAZE_TRY(check_number("deadZoneX", options.dead_zone_x, 0));
  GRAZE_TRY(check_number("deadZoneY", options.dead_zone_y, 0));
  GRAZE_TRY(check_number("offsetX", options.offset_x));
  GRAZE_TRY(check_number("offsetY", options.offset_y));
  return check_number("smoothing", options.smoothing, 0, 1);
}

}  // namespace

double Camera::x() const { return engine_->world.state.cameras[index_].center.x; }
double Camera::y() const { return engine_->world.state.cameras[index_].center.y; }
double Camera::zoom() const { return engine_->world.state.cameras[index_].zoom; }
std::optional<Rect> Camera::bounds() const { return engine_->world.state.cameras[index_].bounds; }
std::optional<Rect> Camera::viewport() const { return engine_->world.state.cameras[index_].viewport; }
Image Camera::surface() const { return Access::image(*engine_, engine_->world.state.cameras[index_].surface); }
Shader Camera::shader() const { return Access::shader(*engine_, engine_->world.state.cameras[index_].shader); }

Status Camera::set_x(double x) const {
  return change_camera(*engine_, index_, check_number("x", x), [=](CameraState& camera) { camera.center.x = x; });
}

Status Camera::set_y(double y) const {
  return change_camera(*engine_, index_, check_number("y", y), [=](CameraState& camera) { camera.center.y = y; });
}

Status Camera::set_zoom(double zoom) const {
  return change_camera(*engine_, index_, check_number("zoom", zoom, min_zoom, max_zoom),
                       [=](CameraState& camera) { camera.zoom = zoom; });
}

Status Camera::set_bounds(std::optional<Rect> bounds) const {
  return change_camera(*engine_, index_, check_rect(bounds.value_or(Rect())),
                       [=](CameraState& camera) { camera.bounds = bounds; });
}

Status Camera::follow(Sprite sprite, const FollowOptions& options) const {
  Result<SpriteRecord*> target = Access::require_optional(*engine_, sprite, "sprite");
  return change_camera(*engine_, index_, target ? check_follow(options) : target.status(), [&](CameraState& camera) {
    camera.follow = options;
    const SpriteLink link = *target ? link_to(**target) : SpriteLink();
    if (std::exchange(camera.target, link) != link) snap_camera(engine_->world, camera);
  });
}

Status Camera::shake(double pixels, int steps) const {
  Status checked = check_number("pixels", pixels, 0);
  if (checked.ok()) checked = check_integer("steps", steps, 0, max_timer_steps);
  return change_camera(*engine_, index_, std::move(checked), [=](CameraState& camera) {
    // A small shake does not cut a greater one short.
    if (pixels * camera.shake_steps < camera.shake_pixels * camera.shake_steps_left) return;
    camera.shake_pixels = pixels;
    camera.shake_steps = camera.shake_steps_left = static_cast<std::uint32_t>(steps);
  });
}

Status Camera::tween(const Tween& tween) const {
  Status status = refuse_in_draw(engine_->world);
  if (status.ok()) status = start_camera_tween(engine_->world, index_, tween);
  return change_camera(*engine_, index_, std::move(status), [](CameraState&) {});
}

Status Camera::stop_tweens() const {
  return change_camera(*engine_, index_, {}, [&](CameraState&) { stop_camera_tweens(engine_->world, index_); });
}

Status Camera::set_viewport(std::optional<Rect> viewport) const {
  return change_camera(*engine_, index_, viewport ? check_viewport(*viewport, engine_->world.view) : Status(),
                       [=](CameraState& camera) { camera.viewport = viewport; });
}

Status Camera::set_surface(Image surface) const {
  Result<ImageRecord*> record = require_surface(*engine_, index_, surface);
  return change_camera(*engine_, index_, record.status(), [&](CameraState& camera) { camera.surface = *record; });
}

Status Camera::set_shader(Shader shader) const {
  Result<std::uint32_t> number = Access::number_of(*engine_, shader);
  return change_camera(*engine_, index_, number.status(), [&](CameraState& camera) { camera.shader = *number; });
}

Vec2 Camera::to_world(double screen_x, double screen_y) const {
  return engine_->expect(check_point(screen_x, screen_y))
             ? screen_to_world(engine_->world, engine_->world.state.cameras[index_], {screen_x, screen_y})
             : Vec2();
}

Vec2 Camera::to_screen(double x, double y) const {
  return engine_->expect(check_point(x, y))
             ? world_to_screen(engine_->world, engine_->world.state.cameras[index_], {x, y})
             : Vec2();
}

}  // namespace graze
