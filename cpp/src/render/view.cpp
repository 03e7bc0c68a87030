#include "render/view.h"

#include "world/world.h"

namespace graze::core::render {
namespace {

Vec2 to_whole_pixels(Vec2 pixels) { return {first_pixel(pixels.x), first_pixel(pixels.y)}; }

}  // namespace

Viewport fit_viewport(Vec2 view, std::int32_t canvas_width, std::int32_t canvas_height, bool whole_pixels) {
  double scale = std::min(canvas_width / view.x, canvas_height / view.y);
  if (whole_pixels && scale > 1) scale = std::floor(scale);
  const auto width = static_cast<std::int32_t>(first_pixel(view.x * scale));
  const auto height = static_cast<std::int32_t>(first_pixel(view.y * scale));
  return {canvas_height, (canvas_width - width) / 2, (canvas_height - height) / 2, width, height, scale};
}

View::View(const World& world, const CameraState& now, double scale, double blend, bool shakes)
    : lag(1 - blend), screen_jump(std::min(world.view.x, world.view.y) / 2), world_jump(screen_jump / now.zoom) {
  const Rect area = area_of(world, now);
  screen = {{}, scale, -to_whole_pixels(Vec2{area.x, area.y} * scale)};
  const double zoom = now.zoom + ((now.previous_zoom - now.zoom) * lag);
  const SpriteRecord* target = world.state.sprites.find(now.target);
  const Vec2 pace = target != nullptr ? Vec2{target->vx, target->vy} : Vec2{};
  const Vec2 shake = shakes ? shake_of(world, now) : Vec2{};
  camera = {between(now.previous_center, now.center, pace, lag, world_jump), scale * zoom,
            ((size_of(area) * 0.5) + shake) * scale};
  zooming = now.zoom != now.previous_zoom;
  if (zooming) return;
  const Vec2 origin = camera.apply({});
  const Vec2 shift = (origin - to_whole_pixels(origin)) * (1 / camera.scale);
  camera.center = camera.center + shift;
  rounding = {now.center.x == now.previous_center.x ? 0 : shift.x, now.center.y == now.previous_center.y ? 0 : shift.y};
}

Vec2 View::parallax(Vec2 factor, Vec2 origin) const {
  const Vec2 slide{(1 - factor.x) * (camera.center.x - origin.x), (1 - factor.y) * (camera.center.y - origin.y)};
  return zooming ? slide : to_whole_pixels(slide * camera.scale) * (1 / camera.scale);
}

double game_time(const World& world, std::uint64_t first_step, double lag) {
  const Tempo& tempo = world.state.tempo;
  return std::max(0.0, static_cast<double>(world.state.step) - static_cast<double>(first_step) - (lag * tempo.scale)) -
         tempo.lost;
}

}  // namespace graze::core::render
