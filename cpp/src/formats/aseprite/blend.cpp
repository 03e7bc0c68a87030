// Hot path: every pixel of every layer passes through. The modes are those of the W3C's Compositing and Blending.
#include "formats/aseprite/blend.h"

#include <algorithm>
#include <cmath>

namespace graze::core::aseprite {
namespace {

constexpr std::size_t alpha = 3;

using Rgb = std::array<double, 3>;

std::uint8_t byte(int value) { return static_cast<std::uint8_t>(value); }

int quotient(int a, int b) { return a == 0 ? 0 : a >= b ? 255 : ((a * 255) + (b / 2)) / b; }
int screen(int a, int b) { return a + b - times(a, b); }
int hard_light(int below, int above) {
  return above < 128 ? times(below, 2 * above) : screen(below, (2 * above) - 255);
}

int soft_light(double below, double above) {
  const double lighter = below <= 0.25 ? ((((16 * below) - 12) * below) + 4) * below : std::sqrt(below);
  const double mixed = above <= 0.5 ? below - ((1 - (2 * above)) * below * (1 - below))
                                    : below + (((2 * above) - 1) * (lighter - below));
  return static_cast<int>(std::floor((mixed * 255) + 0.5));
}

int mix_channel(BlendMode mode, int below, int above) {
  switch (mode) {
    case BlendMode::multiply: return times(below, above);
    case BlendMode::screen: return screen(below, above);
    case BlendMode::overlay: return hard_light(above, below);  // NOLINT(readability-suspicious-call-argument)
    case BlendMode::darken: return std::min(below, above);
    case BlendMode::lighten: return std::max(below, above);
    case BlendMode::color_dodge: return quotient(below, 255 - above);
    case BlendMode::color_burn: return 255 - quotient(255 - below, above);
    case BlendMode::hard_light: return hard_light(below, above);
    case BlendMode::soft_light: return soft_light(below / 255.0, above / 255.0);
    case BlendMode::difference: return std::abs(below - above);
    case BlendMode::exclusion: return below + above - (2 * times(below, above));
    case BlendMode::addition: return std::min(below + above, 255);
    case BlendMode::subtract: return std::max(below - above, 0);
    default: return quotient(below, above);
  }
}

double luminosity(const Rgb& color) { return (0.3 * color[0]) + (0.59 * color[1]) + (0.11 * color[2]); }
double saturation(const Rgb& color) { return std::ranges::max(color) - std::ranges::min(color); }

Rgb with_saturation(Rgb color, double wanted) {
  const double least = std::ranges::min(color);
  const double range = saturation(color);
  for (double& channel : color) channel = range > 0 ? (channel - least) * wanted / range : 0;
  return color;
}

Rgb with_luminosity(Rgb color, double wanted) {
  const double change = wanted - luminosity(color);
  for (double& channel : color) channel += change;
  const double grey = luminosity(color);
  const auto [least, most] = std::ranges::minmax(color);
  for (double& channel : color) {
    if (least < 0 && grey > least) channel = grey + ((channel - grey) * grey / (grey - least));
    if (most > 1 && most > grey) channel = grey + ((channel - grey) * (1 - grey) / (most - grey));
  }
  return color;
}

Pixel mix_colors(BlendMode mode, Pixel below, Pixel above) {
  if (mode < BlendMode::hue || mode > BlendMode::luminosity) {
    for (std::size_t i = 0; i < alpha; ++i) above[i] = byte(mix_channel(mode, below[i], above[i]));
    return above;
  }
  const Rgb under{below[0] / 255.0, below[1] / 255.0, below[2] / 255.0};
  const Rgb over{above[0] / 255.0, above[1] / 255.0, above[2] / 255.0};
  Rgb mixed = mode == BlendMode::luminosity ? under : over;
  if (mode == BlendMode::hue) mixed = with_saturation(over, saturation(under));
  if (mode == BlendMode::saturation) mixed = with_saturation(under, saturation(over));
  mixed = with_luminosity(mixed, luminosity(mode == BlendMode::luminosity ? over : under));
  for (std::size_t i = 0; i < alpha; ++i) above[i] = byte(std::clamp(static_cast<int>(255 * mixed[i]), 0, 255));
  return above;
}

/// `cover` is not 0.
Pixel lay_over(Pixel below, Pixel above, int cover) {
  const int total = screen(cover, below[alpha]);
  for (std::size_t i = 0; i < alpha; ++i) below[i] = byte(below[i] + ((above[i] - below[i]) * cover / total));
  below[alpha] = byte(total);
  return below;
}

Pixel towards(Pixel from, Pixel to, int amount) {
  for (std::size_t i = 0; i < alpha; ++i) from[i] = byte(from[i] + times(to[i] - from[i], amount));
  return from;
}

}  // namespace

void blend_row(std::span<Pixel> below, std::span<const Pixel> above, BlendMode mode, int opacity) {
  for (std::size_t i = 0; i < below.size(); ++i) {
    Pixel& under = below[i];
    const int cover = times(above[i][alpha], opacity);
    if (cover == 0) continue;
    if (under[alpha] == 0 || (cover == 255 && mode == BlendMode::normal)) {
      under = above[i];
      under[alpha] = byte(cover);
    } else if (mode == BlendMode::normal) {
      under = lay_over(under, above[i], cover);
    } else {
      // A mode takes hold only as far as there is something to blend with.
      const Pixel mixed = lay_over(under, mix_colors(mode, under, above[i]), cover);
      under =
          towards(towards(lay_over(under, above[i], cover), mixed, under[alpha]), mixed, times(under[alpha], cover));
    }
  }
}

}  // namespace graze::core::aseprite
