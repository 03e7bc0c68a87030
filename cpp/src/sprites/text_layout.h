// Breaking a text into lines, as far as that can be done without the visitor's fonts.
#pragma once

#include <string_view>

#include "sprites/text.h"

namespace graze::core {

struct Glyph {
  /// Of the bitmap font. Empty if there is nothing to draw.
  std::optional<std::uint32_t> frame{};
  /// Of the frame, from the pen.
  Vec2 offset{};
  double advance = 0;
};

struct TextLine {
  std::string_view text;
  double width = 0;
};

// These are exact for a bitmap font. For any other they are an estimate, which is the same on every machine.

/// Takes the first character off the text. One that a bitmap font lacks is its question mark, or else nothing.
/// Both of its measures include the kerning after the previous one.
Glyph take_glyph(const Lettering& lettering, std::string_view& text, const Glyph& previous);
/// Takes the first line off the text: up to a line feed, else up to the last space that fits, else as much as fits.
TextLine take_line(const Lettering& lettering, std::string_view& text);
double line_height(const Lettering& lettering);
Vec2 text_size(std::string_view text, const Lettering& lettering);

/// The bytes of its first characters, or of all for a count below 0.
std::size_t bytes_of_first(std::string_view text, double count);

}  // namespace graze::core
