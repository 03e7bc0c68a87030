// The one thing that a back end draws.
#pragma once

#include <graze/drawing.h>

#include <cstddef>
#include <cstdint>

namespace graze::core::render {

enum class Fill : std::uint8_t {
  /// Texels with straight alpha, never mixed with their neighbours.
  picture,
  /// The same, stored turned 90 degrees clockwise.
  turned_picture,
  /// Premultiplied texels that are interpolated.
  label,
  /// Premultiplied texels that the device has drawn itself.
  surface,
  // The rest are one unit square, of plain colour.
  solid,
  /// `source_x` is the width of its hole, in 65,536ths.
  disc,
  /// The half of the square beside its corner. Triangles up to a `last_triangle` make one polygon.
  triangle,
  last_triangle,
  /// Such triangles, which share their corner, and fade from it. `source_x` is the radius, as light_radius_scale has
  /// it.
  /// In 65,535ths, `source_y` is the softness, and `width` and `height` are the cone's middle and width in turns.
  light,
  last_light,
};

/// A light's radius is 2 to the power of `source_x` over this, in the canvas's pixels.
inline constexpr int light_radius_scale = 2048;

/// Bits. A batch in which no quad has any is drawn by a simpler program.
enum class Manner : std::uint8_t {
  plain = 0,
  /// Neighbouring texels are mixed.
  smooth = 1,
  /// Only the alpha of its texels counts.
  silhouette = 2,
  /// It is a surface or a light.
  rare = 4,
};

constexpr Manner operator|(Manner a, Manner b) {
  return static_cast<Manner>(static_cast<unsigned>(a) | static_cast<unsigned>(b));
}
constexpr Manner smooth_if(bool is_smooth) { return is_smooth ? Manner::smooth : Manner::plain; }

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
  Blend blend = Blend::normal;
  Manner manner = Manner::plain;
};

/// Where the Canvas 2D back end finds its fields.
enum class QuadByte : std::uint8_t {
  x = 0,
  y = 4,
  across_x = 8,
  across_y = 12,
  down_x = 16,
  down_y = 20,
  source_x = 24,
  source_y = 26,
  width = 28,
  height = 30,
  color = 32,
  fill = 36,
  unit = 37,
  blend = 38,
  manner = 39,
  next = 40,
};

#define GRAZE_PLACED(field) (offsetof(Quad, field) == static_cast<std::size_t>(QuadByte::field))
static_assert(GRAZE_PLACED(x) && GRAZE_PLACED(y) && GRAZE_PLACED(across_x) && GRAZE_PLACED(across_y) &&
              GRAZE_PLACED(down_x) && GRAZE_PLACED(down_y) && GRAZE_PLACED(source_x) && GRAZE_PLACED(source_y) &&
              GRAZE_PLACED(width) && GRAZE_PLACED(height) && GRAZE_PLACED(color) && GRAZE_PLACED(fill) &&
              GRAZE_PLACED(unit) && GRAZE_PLACED(blend) && GRAZE_PLACED(manner) &&
              sizeof(Quad) == static_cast<std::size_t>(QuadByte::next));
#undef GRAZE_PLACED

}  // namespace graze::core::render
