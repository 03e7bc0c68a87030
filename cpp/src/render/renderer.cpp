#include "render/renderer.h"

#include "math/figures.h"

namespace graze::core::render {
namespace {

/// Pixels of light to one of the game's. Light is smooth, and more would only cost a phone its frame rate.
constexpr double max_light_scale = 2;

/// The part of a target that a camera's viewport is.
Target part_of(const Target& whole, const Rect& area, double scale) {
  const auto edge = [=](double at, std::int32_t most) {
    return std::min(static_cast<std::int32_t>(first_pixel(at * scale)), most);
  };
  const std::int32_t left = edge(area.x, whole.area.width);
  const std::int32_t top = edge(area.y, whole.area.height);
  return {whole.surface,
          {left, top, edge(area.x + area.width, whole.area.width) - left,
           edge(area.y + area.height, whole.area.height) - top}};
}

void draw_fade(DrawList& list, const Fade& fade, double lag) {
  const double covered = fade.covered + (fade.scene != no_name ? -lag : fade.covered > 0 ? lag : 0);
  if (covered > 0)
    list.rectangle(bounds_from({}, list.size()), {}, {shade(fade.color, {}, std::min(1.0, covered / fade.steps))});
}

}  // namespace

Stage Renderer::stage_of(const Sitting& sitting, const CameraState& camera, double scale, Part part) {
  const View view(sitting.world, camera, scale, sitting.shot.blend, sitting.shot.shakes);
  return {sitting.world, view, list_, labels_, part, device.has_shaders};
}

bool Renderer::has_shader(const World& world, const CameraState& camera) const {
  return device.has_shaders && camera.shader != 0 && camera.shader <= world.shaders.size();
}

Target Renderer::take_scratch(Scratch& scratch, std::int32_t width, std::int32_t height) {
  Target& target = scratch.target;
  if (target.area.width != width || target.area.height != height) {
    if (target.surface != 0) device.destroy(target.surface);
    target = {device.create_surface(width, height), {0, 0, width, height}};
  }
  scratch.is_used = true;
  return target;
}

Target Renderer::target_of(const ImageRecord& surface) {
  const Placement& placement = list_.textures().find(surface.sheet->frames[0].picture).front();
  return {placement.texture, placement.part};
}

void Renderer::draw_surfaces(const Sitting& sitting, const Strokes& strokes) {
  Stage stage = stage_of(sitting, {}, 1, Part::all);
  const ImageRecord* surface = nullptr;
  for (const Mark& mark : strokes.marks) {
    if (std::exchange(surface, mark.surface) != mark.surface) list_.aim(target_of(*surface), false);
    draw_mark(stage, strokes, mark);
  }
}

void Renderer::show_through_shader(Stage& stage, std::uint32_t shader, const Target& from, const Target& to,
                                   double scale) {
  list_.aim(to, false);
  list_.clear({0, 0});
  use_shader(stage, shader, nullptr, scale);
  list_.cover_with(from.surface, from.area, {});
  list_.shade_with(nullptr);
}

void Renderer::film(const Sitting& sitting, std::size_t index, const Target& target, double scale, Part part) {
  const State& state = sitting.world.state;
  const CameraState& camera = state.cameras[index];
  const Region& area = target.area;
  if (area.width <= 0 || area.height <= 0) return;
  Stage stage = stage_of(sitting, camera, scale, part);
  Target light;
  if (state.ambient) {
    const double share = std::min(1.0, max_light_scale / scale);
    const auto reduced = [=](std::int32_t length) { return static_cast<std::int32_t>(std::ceil(length * share)); };
    light = take_scratch(for_light_[index], reduced(area.width), reduced(area.height));
    list_.aim(light, true);
    list_.clear(mix_colors({}, state.ambient->rgb(), state.ambient->alpha / 255.0));
    lights_.draw(stage, static_cast<double>(light.area.width) / area.width);
  }

  // The first camera's shader waits for the whole view.
  const bool is_shaded = index > 0 && has_shader(sitting.world, camera);
  const Target picture = is_shaded ? take_scratch(for_shader_[index], area.width, area.height) : target;
  list_.aim(picture, false);
  list_.clear(state.background);
  things_.draw(stage, sitting.strokes);
  if (state.ambient) list_.cover_with(light.surface, light.area, {{}, Blend::multiply, Manner::smooth});
  if (is_shaded) show_through_shader(stage, camera.shader, picture, target, scale);
}

void Renderer::draw_view(const Sitting& sitting, const Target& target) {
  const State& state = sitting.world.state;
  const double scale = sitting.shot.viewport.scale;
  const std::size_t first = main_camera(sitting.world);
  const auto is_shown = [&](const CameraState& camera) { return is_on_view(sitting.world, camera); };
  const auto show = [&](std::size_t index) {
    const Rect area = area_of(sitting.world, state.cameras[index]);
    film(sitting, index, part_of(target, area, scale), scale, Part::world_and_backdrop);
  };
  const bool is_plain = !state.ambient && std::ranges::none_of(state.cameras, is_shown) &&
                        (first == 0 || state.cameras[first].shader == 0);
  if (!is_plain) show(first);
  for (std::size_t index = 1; index < camera_count; ++index) {
    if (index != first && is_shown(state.cameras[index])) show(index);
  }
  // What is fixed to the view is placed in all of it.
  CameraState whole = state.cameras[first];
  whole.viewport.reset();
  Stage stage = stage_of(sitting, whole, scale, is_plain ? Part::all : Part::foreground);
  if (!is_plain) list_.aim(target, false);
  things_.draw(stage, sitting.strokes);
  draw_fade(list_, state.fade, stage.view.lag);
}

bool Renderer::draw(const World& world, Sketch& sketch, const Shot& shot) {
  const State& state = world.state;
  const Sitting sitting{world, sketch.on_view, shot};
  const Target canvas{0, {0, 0, shot.viewport.width, shot.viewport.height}};
  things_.put_in_order(world, sketch.on_view);
  list_.begin(shot.viewport, state.background);
  for (const Repaint& repaint : state.repaints) {
    TerrainCanvas& repainted = *repaint.terrain.canvas;
    if (!repaint.image.expired())
      list_.textures().refresh(repainted.frame.picture, std::exchange(repainted.unseen, {}));
  }

  draw_surfaces(sitting, sketch.on_surfaces);
  for (std::size_t index = 1; index < camera_count; ++index) {
    if (const ImageRecord* surface = state.cameras[index].surface)
      film(sitting, index, target_of(*surface), 1, Part::world);
  }

  const bool is_shaded = has_shader(world, state.cameras[0]) && canvas.area.width * canvas.area.height > 0;
  const Target view = is_shaded ? take_scratch(for_shader_[0], canvas.area.width, canvas.area.height) : canvas;
  if (!list_.is_aimed_at(view.surface)) list_.aim(view, state.background.alpha == 255);
  if (is_shaded) list_.clear(state.background);
  draw_view(sitting, view);
  if (is_shaded) {
    Stage stage = stage_of(sitting, {}, 1, Part::all);
    show_through_shader(stage, state.cameras[0].shader, view, canvas, shot.viewport.scale);
  }
  list_.flush();

  sketch.on_view.clear();
  sketch.on_surfaces.clear();
  for (auto* scratches : {&for_light_, &for_shader_}) {
    for (Scratch& scratch : *scratches) {
      if (!std::exchange(scratch.is_used, false) && scratch.target.surface != 0)
        device.destroy(std::exchange(scratch.target, {}).surface);
    }
  }
  return labels_.end_frame();
}

}  // namespace graze::core::render
