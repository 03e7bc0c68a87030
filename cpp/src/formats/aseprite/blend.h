// How Aseprite lays one layer over others. It rounds as Aseprite does, so that colours come out the same.
#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace graze::core::aseprite {

/// Red, green, blue and alpha, not premultiplied.
using Pixel = std::array<std::uint8_t, 4>;

/// As they are numbered in the file.
enum class BlendMode : std::uint8_t {
  normal,
  multiply,
  screen,
  overlay,
  darken,
  lighten,
  color_dodge,
  color_burn,
  hard_light,
  soft_light,
  difference,
  exclusion,
  hue,
  saturation,
  color,
  luminosity,
  addition,
  subtract,
  divide,
};

/// Of two fractions of 255.
constexpr int times(int a, int b) {
  const int product = (a * b) + 128;
  return (product + (product >> 8)) >> 8;
}

/// The two rows are of one length.
void blend_row(std::span<Pixel> below, std::span<const Pixel> above, BlendMode mode, int opacity);

}  // namespace graze::core::aseprite
