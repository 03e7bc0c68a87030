// Which part of the world is in view.
#pragma once

#include <graze/sprite.h>

#include <optional>

namespace graze {

struct FollowOptions {
  /// The size of a rectangle, in the middle of the view, in which the sprite moves without moving the camera.
  double dead_zone_x = 0;
  double dead_zone_y = 0;
  /// From 0 to 1: the part of its lag that the camera keeps each step.
  double smoothing = 0;
  /// From the sprite to the point that is followed.
  double offset_x = 0;
  double offset_y = 0;
};

class Camera {
 public:
  /// The point of the world in the middle of the view.
  [[nodiscard]] double x() const;
  [[nodiscard]] double y() const;
  [[nodiscard]] double zoom() const;
  [[nodiscard]] std::optional<Rect> bounds() const;
  Status set_x(double x) const;
  Status set_y(double y) const;
  Status set_zoom(double zoom) const;
  /// The view is kept within these.
  Status set_bounds(std::optional<Rect> bounds) const;
  /// Jumps to the sprite, unless it is followed already, and keeps up with it. An empty handle stops following.
  Status follow(Sprite sprite, const FollowOptions& options = {}) const;
  /// Only the picture shakes, and not for people who ask for reduced motion.
  Status shake(double pixels, int steps = 15) const;
  /// Moves its `x`, `y` and `zoom`. Following waits while either of the first two is moved.
  Status tween(const Tween& tween) const;
  Status stop_tweens() const;
  [[nodiscard]] std::optional<Rect> viewport() const;
  [[nodiscard]] Image surface() const;
  [[nodiscard]] Shader shader() const;
  /// The part of the view that it is shown in. Without one, the first camera fills the view, and the others are off.
  Status set_viewport(std::optional<Rect> viewport) const;
  /// It draws into this in place of a viewport. The first camera takes none.
  Status set_surface(Image surface) const;
  /// The first camera's acts on the whole view.
  Status set_shader(Shader shader) const;
  [[nodiscard]] Vec2 to_world(double screen_x, double screen_y) const;
  [[nodiscard]] Vec2 to_screen(double x, double y) const;

 private:
  friend struct detail::Access;
  detail::Engine* engine_ = nullptr;
  std::uint8_t index_ = 0;
};

}  // namespace graze
