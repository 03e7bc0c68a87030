// Draws sprites, layers, particles and the pen's marks, from the back.
#pragma once

#include <vector>

#include "render/layers.h"
#include "render/sketch.h"

namespace graze::core::render {

class Things {
 public:
  /// Once for each frame.
  void put_in_order(const World& world, const Strokes& strokes);
  /// Those of the stage's part.
  void draw(Stage& stage, const Strokes& strokes);

 private:
  using Ranks = std::span<const Rank>;

  /// Takes the layers of one z that are sorted by y off `extras`, and the sprites that their rows cover off `sprites`.
  void draw_sorted_layers(Stage& stage, SpritePainter& painter, Ranks& extras, Ranks& sprites);

  LayerPainter layers_;
  SpriteOrder order_;
  YOrder y_order_;
  bool is_by_y_ = false;
  Ranks sprites_;
  /// Everything but the sprites.
  std::vector<Rank> extras_;
  std::vector<Rank> scratch_;
};

}  // namespace graze::core::render
