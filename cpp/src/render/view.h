// From the world to the canvas's pixels, at a moment between the last two steps.
#pragma once

#include "math/transform.h"
#include "sprites/slot.h"

namespace graze::core {
struct CameraState;
struct World;
}  // namespace graze::core

namespace graze::core::render {

/// Where the game's view lies on the canvas, in the canvas's pixels.
struct Viewport {
  std::int32_t canvas_height = 0;
  std::int32_t left = 0;
  std::int32_t top = 0;
  std::int32_t width = 0;
  std::int32_t height = 0;
  double scale = 1;
};

/// Centred, and as large as fits. With `whole_pixels` the scale is a whole number, unless not even 1 fits.
Viewport fit_viewport(Vec2 view, std::int32_t canvas_width, std::int32_t canvas_height, bool whole_pixels);

/// The first pixel whose centre is at or past an edge. An edge on a centre stays there, whatever rounding adds to it.
inline double first_pixel(double edge) { return std::ceil(edge - 0.500001); }

/// Moves and enlarges, without turning.
struct Projection {
  /// This point lands on `pivot`. Subtracting it first keeps precision far from the origin.
  Vec2 center;
  double scale = 1;
  Vec2 pivot;

  [[nodiscard]] Vec2 apply(Vec2 point) const { return ((point - center) * scale) + pivot; }
  [[nodiscard]] Vec2 unapply(Vec2 pixel) const { return ((pixel - pivot) * (1 / scale)) + center; }
  [[nodiscard]] Transform after(const Transform& inner) const {
    return {inner.x_axis * scale, inner.y_axis * scale, apply(inner.offset)};
  }
};

struct View {
  /// It leads to pixels that count from the top left of the camera's area, `scale` of them to one of the game's.
  View(const World& world, const CameraState& now, double scale, double blend, bool shakes);

  /// The share of the last step that is yet to be shown.
  double lag;
  // A move that is this much longer than its speed explains is a jump, and is not shown in passing.
  double screen_jump;
  double world_jump;
  /// Unless it is zooming, it moves by whole pixels: things that stand still then keep their places among each other.
  Projection camera;
  /// How far that rounding has taken a moving camera. What moves too is taken along, or it would tremble when followed.
  Vec2 rounding;
  bool zooming = false;
  /// For what is fixed to the view.
  Projection screen;

  [[nodiscard]] const Projection& projection(bool fixed) const { return fixed ? screen : camera; }

  /// How far something is moved that scrolls by a factor of the camera's distance from an origin.
  [[nodiscard]] Vec2 parallax(Vec2 factor, Vec2 origin) const;

  [[nodiscard]] static Vec2 between(Vec2 before, Vec2 now, Vec2 velocity, double lag, double jump) {
    const Vec2 moved = now - before;
    const bool passes =
        std::fabs(moved.x) < jump + std::fabs(velocity.x) && std::fabs(moved.y) < jump + std::fabs(velocity.y);
    return passes ? now - (moved * lag) : now;
  }
};

/// The steps of the game's time, as they are shown, since a step of this scene. Only their differences mean anything.
double game_time(const World& world, std::uint64_t first_step, double lag);

}  // namespace graze::core::render
