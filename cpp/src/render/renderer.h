// Draws a world on a device: sprites, layers, particles and the pen's marks, from the back.
#pragma once

#include <vector>

#include "render/layers.h"
#include "render/sketch.h"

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
  Renderer(Device& device, Typesetter& typesetter) : list_(device), labels_(device, typesetter) {}

  /// Changes nothing that is saved. Returns false if drawing again would give sharper text.
  bool draw(const World& world, std::span<const Mark> marks, const Shot& shot);
  void forget_text() { labels_.clear(); }

 private:
  void rank_extras(const State& state, std::span<const Mark> marks);

  DrawList list_;
  Labels labels_;
  LayerPainter layers_;
  SpriteOrder order_;
  /// Everything but the sprites.
  std::vector<Rank> extras_;
  std::vector<Rank> scratch_;
};

}  // namespace graze::core::render
