#include "render/view.h"

#include "world/world.h"

namespace graze::core::render {

Viewport fit_viewport(Vec2 view, std::int32_t canvas_width, std::int32_t canvas_height, bool whole_pixels) {
  double scale = std::min(canvas_width / view.x, canvas_height / view.y);
  if (whole_pixels && scale > 1) scale = std::floor(scale);
  const auto width = static_cast<std::int32_t>(first_pixel(view.x * scale));
  const auto height = static_cast<std::int32_t>(first_pixel(view.y * scale));
  return {canvas_height, (canvas_width - width) / 2, (canvas_height - height) / 2, width, height, scale};
}

View::View(const World& world, const Viewport& viewport, double blend, bool shakes)
    : lag(1 - blend),
      screen_jump(std::min(world.view.x, world.view.y) / 2),
      world_jump(screen_jump / world.state.camera.zoom),
      screen{{}, viewport.scale, {}} {
  const CameraState& now = world.state.camera;
  const double zoom = now.zoom + ((now.previous_zoom - now.zoom) * lag);
  const SpriteRecord* target = world.state.sprites.find(now.target);
  const Vec2 pace = target != nullptr ? Vec2{target->vx, target->vy} : Vec2{};
  const Vec2 shake = shakes ? camera_shake(world) : Vec2{};
  camera = {between(now.previous_center, now.center, pace, lag, world_jump), viewport.scale * zoom,
            ((world.view * 0.5) + shake) * viewport.scale};
}

double steps_since(const World& world, std::uint64_t first_step, double lag) {
  return std::max(0.0, static_cast<double>(world.state.step) - static_cast<double>(first_step) - lag);
}

}  // namespace graze::core::render
