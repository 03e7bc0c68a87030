// The camera, and how it follows.
#pragma once

#include <graze/camera.h>

#include <optional>

#include "math/vector.h"
#include "sprites/slot.h"

namespace graze::core {

struct World;

inline constexpr double min_zoom = 1.0 / 1024;
inline constexpr double max_zoom = 1024;

struct CameraState {
  /// The point of the world in the middle of the view.
  Vec2 center;
  double zoom = 1;
  std::optional<Rect> bounds;
  SpriteLink target;
  FollowOptions follow;
  double shake_pixels = 0;
  std::uint32_t shake_steps = 0;
  std::uint32_t shake_steps_left = 0;

  // At the start of the step, for drawing between steps. Not saved.
  Vec2 previous_center;
  double previous_zoom = 1;
};

inline void settle(CameraState& camera) {
  camera.previous_center = camera.center;
  camera.previous_zoom = camera.zoom;
}

/// With (0, 0) at the top left of the view.
void reset_camera(World& world);
/// Jumps to the target, if there is one, with no frame in between.
void snap_camera(World& world);
void keep_camera_in_bounds(World& world);
/// The last phase of a step.
void update_camera(World& world);
/// How far the picture is shaken now, in the view's pixels.
Vec2 camera_shake(const World& world);
Vec2 screen_to_world(const World& world, Vec2 screen);
Vec2 world_to_screen(const World& world, Vec2 point);

void archive(StateArchive& archive, CameraState& camera);

}  // namespace graze::core
