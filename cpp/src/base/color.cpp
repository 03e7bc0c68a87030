#include "base/color.h"

#include <algorithm>
#include <array>
#include <cstdio>

namespace graze::core {

std::optional<Color> parse_color(std::string_view text) {
  if (!text.starts_with('#')) return {};
  text.remove_prefix(1);
  const bool is_short = text.size() == 3 || text.size() == 4;
  if (!is_short && text.size() != 6 && text.size() != 8) return {};
  std::uint32_t bits = 0;
  for (const char letter : text) {
    const auto lower = static_cast<char>(letter >= 'A' && letter <= 'F' ? letter - 'A' + 'a' : letter);
    const std::size_t digit = std::string_view("0123456789abcdef").find(lower);
    if (digit == std::string_view::npos) return {};
    bits = is_short ? (bits << 8U) | static_cast<std::uint32_t>(digit * 17)
                    : (bits << 4U) | static_cast<std::uint32_t>(digit);
  }
  return text.size() % 4 == 0 ? Color(bits >> 8U, static_cast<std::uint8_t>(bits)) : Color(bits);
}

std::string color_text(Color color) {
  std::array<char, 10> text{};
  std::snprintf(text.data(), text.size(), "#%06x%02x", color.rgb(), color.alpha);
  return {text.data(), color.alpha == 255 ? 7U : 9U};
}

Color mix_colors(Color from, Color to, double share) {
  for (const auto channel : {&Color::red, &Color::green, &Color::blue, &Color::alpha}) {
    const double mixed = from.*channel + ((to.*channel - from.*channel) * share);
    from.*channel = static_cast<std::uint8_t>(std::clamp(mixed + 0.5, 0.0, 255.0));
  }
  return from;
}

}  // namespace graze::core
