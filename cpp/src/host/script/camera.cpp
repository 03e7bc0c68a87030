// game.cameras. The first argument of each call is the index of one.
#include "host/script/bind.h"

namespace graze::core {
namespace {

Camera next_camera(Call& call) {
  int index = 0;
  call.required("camera", index);
  return the_game().camera(index);
}

template <class Getter>
Status reply_from_camera(Call& call, Getter getter) {
  call.reply((next_camera(call).*getter)());
  return {};
}

template <class Argument>
Status pass_to_camera(Call& call, const char* name, Status (Camera::*setter)(Argument) const) {
  const Camera camera = next_camera(call);
  std::remove_cvref_t<Argument> value{};
  call.required(name, value);
  GRAZE_TRY(call.done());
  return (camera.*setter)(value);
}

Status convert(Call& call, Vec2 (Camera::*conversion)(double, double) const) {
  const Camera camera = next_camera(call);
  const Vec2 point = next_point(call);
  call.reply((camera.*conversion)(point.x, point.y));
  return call.done();
}

}  // namespace

GRAZE_EXPORT(camera_x) double camera_x(int index) { return the_game().camera(index).x(); }
GRAZE_EXPORT(camera_y) double camera_y(int index) { return the_game().camera(index).y(); }
GRAZE_EXPORT(camera_zoom) double camera_zoom(int index) { return the_game().camera(index).zoom(); }
GRAZE_CALL(cameraBounds) { return reply_from_camera(call, &Camera::bounds); }
GRAZE_CALL(cameraViewport) { return reply_from_camera(call, &Camera::viewport); }
GRAZE_CALL(cameraSurface) { return reply_from_camera(call, &Camera::surface); }
GRAZE_CALL(cameraShader) { return reply_from_camera(call, &Camera::shader); }
GRAZE_CALL(setCameraX) { return pass_to_camera(call, "camera.x", &Camera::set_x); }
GRAZE_CALL(setCameraY) { return pass_to_camera(call, "camera.y", &Camera::set_y); }
GRAZE_CALL(setZoom) { return pass_to_camera(call, "camera.zoom", &Camera::set_zoom); }
GRAZE_CALL(setCameraBounds) { return pass_to_camera(call, "camera.bounds", &Camera::set_bounds); }
GRAZE_CALL(setCameraViewport) { return pass_to_camera(call, "camera.viewport", &Camera::set_viewport); }
GRAZE_CALL(setCameraSurface) { return pass_to_camera(call, "camera.surface", &Camera::set_surface); }
GRAZE_CALL(setCameraShader) { return pass_to_camera(call, "camera.shader", &Camera::set_shader); }
GRAZE_CALL(tweenCamera) { return pass_to_camera(call, "tween", &Camera::tween); }
GRAZE_CALL(stopCameraTweens) { return next_camera(call).stop_tweens(); }
GRAZE_CALL(toWorld) { return convert(call, &Camera::to_world); }
GRAZE_CALL(toScreen) { return convert(call, &Camera::to_screen); }

GRAZE_CALL(follow) {
  const Camera camera = next_camera(call);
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
  return camera.follow(sprite, options);
}

GRAZE_CALL(shake) {
  const Camera camera = next_camera(call);
  double pixels = 0;
  std::optional<int> steps;
  call.required("pixels", pixels);
  call.optional("steps", steps);
  GRAZE_TRY(call.done());
  return steps ? camera.shake(pixels, *steps) : camera.shake(pixels);
}

}  // namespace graze::core
