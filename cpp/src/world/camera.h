// The cameras, and how they follow.
#pragma once

#include <graze/camera.h>

#include <optional>

#include "math/vector.h"
#include "sprites/image_record.h"
#include "sprites/slot.h"

namespace graze::core {

struct World;

inline constexpr std::size_t camera_count = 8;
inline constexpr double min_zoom = 1.0 / 1024;
inline constexpr double max_zoom = 1024;

struct CameraState {
  /// The point of the world in the middle of what it shows.
  Vec2 center;
  double zoom = 1;
  std::optional<Rect> bounds;
  SpriteLink target;
  FollowOptions follow;
  double shake_pixels = 0;
  std::uint32_t shake_steps = 0;
  std::uint32_t shake_steps_left = 0;

  // Where it is shown.
  std::optional<Rect> viewport;
  ImageRef surface;
  /// As in Extras.
  std::uint32_t shader = 0;
  /// The game has changed it in this scene. Otherwise only the first is saved.
  bool is_used = false;

  // At the start of the step, for drawing between steps. Not saved.
  Vec2 previous_center;
  double previous_zoom = 1;
  /// Only within a step.
  bool is_tweened = false;
};

inline void settle(CameraState& camera) {
  camera.previous_center = camera.center;
  camera.previous_zoom = camera.zoom;
  camera.is_tweened = false;
}

/// The one that fills this machine's view: the first or, online with a split screen, that of its player.
std::size_t main_camera(const World& world);
/// Whether it is shown in a part of the view.
bool is_on_view(const World& world, const CameraState& camera);
/// Its viewport, all of its surface, its player's part of a split screen, or else all of the view.
Rect area_of(const World& world, const CameraState& camera);
inline Vec2 size_of(const Rect& area) { return {area.width, area.height}; }

/// With (0, 0) at the top left of the view. The first keeps its shader.
void reset_cameras(World& world);
/// Jumps to the target, if there is one, with no frame in between.
void snap_camera(const World& world, CameraState& camera);
void keep_in_bounds(const World& world, CameraState& camera);
/// The last phase of a step.
void update_cameras(World& world);
/// How far its picture is shaken now, in the view's pixels.
Vec2 shake_of(const World& world, const CameraState& camera);
Vec2 screen_to_world(const World& world, const CameraState& camera, Vec2 screen);
/// Through the last camera whose viewport holds the point, else through the first.
Vec2 screen_to_world(const World& world, Vec2 screen);
/// For a player's pointer, which with a split screen goes through their own camera.
Vec2 screen_to_world(const World& world, std::size_t player, Vec2 screen);
Vec2 world_to_screen(const World& world, const CameraState& camera, Vec2 point);

Status check_viewport(const Rect& viewport, Vec2 view);
void archive(StateArchive& archive, CameraState& camera);
/// Where the first is shown, and all of the others.
void archive_cameras(StateArchive& archive, std::span<CameraState> cameras, Vec2 view);

}  // namespace graze::core
