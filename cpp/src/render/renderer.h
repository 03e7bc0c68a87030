// Makes a frame on a device: surfaces, each camera's picture with its light, what is fixed to the view, and shaders.
#pragma once

#include <array>

#include "render/lights.h"
#include "render/things.h"

namespace graze::core::render {

struct Shot {
  Viewport viewport;
  /// From 0, the start of the last step, to 1, the present.
  double blend = 1;
  bool shakes = true;
};

/// It is large: keep it on the heap. Its textures are the device's to free.
class Renderer {
 public:
  Renderer(Device& drawn_on, Typesetter& of_page)
      : device(drawn_on), typesetter(of_page), list_(device), labels_(device, typesetter) {}

  /// Changes nothing that is saved, and empties the sketch. Returns false if drawing again would give sharper text.
  bool draw(const World& world, Sketch& sketch, const Shot& shot);
  void forget_text() { labels_.clear(); }

  Device& device;
  Typesetter& typesetter;

 private:
  /// What one frame is made from.
  struct Sitting {
    const World& world;
    const Strokes& strokes;
    const Shot& shot;
  };
  /// A surface of the renderer's own. It is freed after a frame without it.
  struct Scratch {
    Target target;
    bool is_used = false;
  };

  Stage stage_of(const Sitting& sitting, const CameraState& camera, double scale, Part part);
  [[nodiscard]] bool has_shader(const World& world, const CameraState& camera) const;
  Target take_scratch(Scratch& scratch, std::int32_t width, std::int32_t height);
  Target target_of(const ImageRecord& surface);
  void draw_surfaces(const Sitting& sitting, const Strokes& strokes);
  /// All of a camera's picture, in place of what the target has.
  void film(const Sitting& sitting, std::size_t index, const Target& target, double scale, Part part);
  void show_through_shader(Stage& stage, std::uint32_t shader, const Target& from, const Target& to, double scale);
  void draw_view(const Sitting& sitting, const Target& target);

  DrawList list_;
  Labels labels_;
  Things things_;
  Lights lights_;
  // By camera.
  std::array<Scratch, camera_count> for_light_;
  std::array<Scratch, camera_count> for_shader_;
};

}  // namespace graze::core::render
