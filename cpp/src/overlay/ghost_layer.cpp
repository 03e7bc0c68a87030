// The way that the selected sprite will go, drawn while the game is paused in the past.
#include "overlay/panels.h"
#include "overlay/tracer.h"

namespace graze::core::overlay {
namespace {

// It looks to the end of the recording, within these.
constexpr std::uint64_t least_steps = 180;
constexpr std::uint64_t most_steps = 360;
constexpr double milliseconds_a_frame = 8;
constexpr std::size_t steps_between_dots = 10;

void look_ahead(Workbench& bench, SpriteLink sprite) {
  const Timeline& timeline = bench.timeline;
  const auto steps =
      static_cast<std::uint32_t>(std::clamp(timeline.last() - timeline.current(), least_steps, most_steps));
  const double deadline = bench.shell.now() + milliseconds_a_frame;
  bench.expect(bench.ghost.look_ahead(sprite, steps, [&] { return bench.shell.now() < deadline; }));
  if (bench.ghost.done() && !timeline.retuned()) bench.recorded_way = {bench.ghost.path(), timeline.current(), sprite};
}

void draw_path(const Scenery& scenery, const std::vector<Vec2>& path, ImU32 color, bool dotted) {
  Tracer tracer(scenery.view());
  for (const bool is_shadow : {true, false}) {
    for (std::size_t step = 1; step < path.size(); ++step) {
      const Vec2 from = scenery.camera().apply(path[step - 1]);
      const Vec2 to = scenery.camera().apply(path[step]);
      // A sprite that is put somewhere else, as after a fall, did not pass what lies between.
      if (length(to - from) > (scenery.view().bottom - scenery.view().top) / 3) continue;
      const float width = (dotted ? 2.0F : 1.0F) + (is_shadow ? 2.0F : 0.0F);
      tracer.line(from, to, is_shadow ? with_alpha(ink::shadow, 90) : color, width);
      if (dotted && !is_shadow && step % steps_between_dots == 0) tracer.dot(to, 3, color);
    }
  }
}

/// The sprite as it is now, moved on the canvas.
void draw_figure(const Scenery& scenery, const SpriteRecord& sprite, Vec2 travel) {
  Tracer tracer(scenery.view());
  const Transform moved{.offset = travel};
  if (sprite.geometry && sprite.geometry->kind == GeometryKind::mask) {
    tracer.mask(sprite.geometry->mask, moved.after(scenery.place_shape(sprite)), with_alpha(ink::changed, 190));
  } else if (const Bounds now = scenery.bounds(sprite); now.has_area()) {
    tracer.box(now, moved, ink::changed, 50);
  }
}

}  // namespace

bool draw_ghost(Workbench& bench, const Scenery& scenery) {
  const Transport& transport = bench.transport;
  if (bench.selected() == nullptr || !bench.shows(Layer::ghost) || !transport.paused() || !transport.in_past())
    return false;
  const SpriteLink link = link_to(*bench.selected());
  look_ahead(bench, link);
  const std::vector<Vec2>& path = bench.ghost.path();
  const SpriteRecord* sprite = bench.world.state.sprites.find(link);
  if (sprite == nullptr || path.empty()) return false;

  const auto& recorded = bench.recorded_way;
  if (bench.timeline.retuned() && recorded.sprite == link && recorded.step == bench.timeline.current()) {
    draw_path(scenery, recorded.path, with_alpha(ink::text, 150), false);
  }
  draw_path(scenery, path, ink::changed, true);
  if (!bench.ghost.done()) return true;

  const Vec2 end = scenery.camera().apply(path.back());
  draw_figure(scenery, *sprite, end - scenery.camera().apply(path.front()));
  mark("ghost end", {end.x, end.y, end.x, end.y});
  return false;
}

}  // namespace graze::core::overlay
