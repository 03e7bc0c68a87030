// Colours as text.
#pragma once

#include <graze/geometry.h>

#include <optional>
#include <string_view>

namespace graze::core {

/// "#rgb", "#rgba", "#rrggbb" or "#rrggbbaa".
std::optional<Color> parse_color(std::string_view text);

}  // namespace graze::core
