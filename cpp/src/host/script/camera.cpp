// game.camera.
#include "host/script/bind.h"

namespace graze::core {
namespace {

template <class Argument>
Status pass_to_camera(Call& call, const char* name, Status (Camera::*setter)(Argument) const) {
  Argument value{};
  call.required(name, value);
  GRAZE_TRY(call.done());
  return (the_game().camera().*setter)(value);
}

Status convert(Call& call, Vec2 (Camera::*conversion)(double, double) const) {
  const Vec2 point = next_point(call);
  call.reply((the_game().camera().*conversion)(point.x, point.y));
  return call.done();
}

}  // namespace

GRAZE_EXPORT(camera_x) double camera_x() { return the_game().camera().x(); }
GRAZE_EXPORT(camera_y) double camera_y() { return the_game().camera().y(); }
GRAZE_EXPORT(camera_zoom) double camera_zoom() { return the_game().camera().zoom(); }
GRAZE_CALL(setCameraX) { return pass_to_camera(call, "camera.x", &Camera::set_x); }
GRAZE_CALL(setCameraY) { return pass_to_camera(call, "camera.y", &Camera::set_y); }
GRAZE_CALL(setZoom) { return pass_to_camera(call, "camera.zoom", &Camera::set_zoom); }
GRAZE_CALL(setCameraBounds) { return pass_to_camera(call, "camera.bounds", &Camera::set_bounds); }
GRAZE_CALL(toWorld) { return convert(call, &Camera::to_world); }
GRAZE_CALL(toScreen) { return convert(call, &Camera::to_screen); }

GRAZE_CALL(cameraBounds) {
  call.reply(the_game().camera().bounds());
  return {};
}

GRAZE_CALL(follow) {
  const Sprite sprite = next_sprite(call);
  FollowOptions options;
  {
    Fields fields(call.next("options"));
    fields.optional("deadZoneX", options.dead_zone_x);
    fields.optional("deadZoneY", options.dead_zone_y);
    fields.optional("smoothing", options.smoothing);
    fields.optional("offsetX", options.offset_x);
    fields.optional("offsetY", options.offset_y);
  }
  GRAZE_TRY(call.done());
  return the_game().camera().follow(sprite, options);
}

GRAZE_CALL(shake) {
  double pixels = 0;
  std::optional<int> steps;
  call.required("pixels", pixels);
  call.optional("steps", steps);
  GRAZE_TRY(call.done());
  return steps ? the_game().camera().shake(pixels, *steps) : the_game().camera().shake(pixels);
}

}  // namespace graze::core
