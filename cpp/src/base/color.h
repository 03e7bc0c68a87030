// Colours as text.
#pragma once

#include <graze/geometry.h>

#include <optional>
#include <string>
#include <string_view>

namespace graze::core {

/// "#rgb", "#rgba", "#rrggbb" or "#rrggbbaa".
std::optional<Color> parse_color(std::string_view text);

/// "#rrggbb" if it is opaque, else "#rrggbbaa".
std::string color_text(Color color);

/// That share of the way from one to the other, which may overshoot.
Color mix_colors(Color from, Color to, double share);

// As the one number 0xRRGGBBAA.
constexpr double pack_color(Color color) { return (color.rgb() << 8U) | color.alpha; }
constexpr Color unpack_color(double value) {
  const auto bits = static_cast<std::uint32_t>(value);
  return {bits >> 8U, static_cast<std::uint8_t>(bits)};
}

}  // namespace graze::core
