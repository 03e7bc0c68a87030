// The one thing that a back end draws. web/src/render/canvas2d.ts reads it too, and must match.
#pragma once

#include <graze/geometry.h>

#include <cstdint>

namespace graze::core::render {

enum class Fill : std::uint8_t {
  /// Texels with straight alpha, never mixed with their neighbours.
  picture,
  /// The same, stored turned 90 degrees clockwise.
  turned_picture,
  /// Premultiplied texels that are interpolated.
  label,
  // The rest are one unit square, of plain colour.
  solid,
  /// `source_x` is the width of its hole, in 65,536ths.
  disc,
  /// The half of the square beside its corner. Triangles up to a `last_triangle` make one polygon.
  triangle,
  last_triangle,
};

/// A pixel is covered if its centre, taken back through the axes, falls inside: the rule that collision uses.
struct Quad {
  // In the canvas's pixels, from the top left of the viewport: the first corner, and one texel across and down.
  float x = 0;
  float y = 0;
  float across_x = 1;
  float across_y = 0;
  float down_x = 0;
  float down_y = 1;
  // In the texture. The size is the upright one.
  std::uint16_t source_x = 0;
  std::uint16_t source_y = 0;
  std::uint16_t width = 1;
  std::uint16_t height = 1;
  Color color;
  Fill fill = Fill::solid;
  /// Which of its batch's textures it shows.
  std::uint8_t unit = 0;
  bool adds = false;
};

static_assert(sizeof(Quad) == 40);

}  // namespace graze::core::render
