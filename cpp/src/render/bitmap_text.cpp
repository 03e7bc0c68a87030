#include "base/utf8.h"
#include "render/labels.h"

namespace graze::core::render {
namespace {

// Takes the first character off the text. One that the font lacks is its question mark, or else nothing.
const Frame* take_glyph(const Sheet& font, std::string_view& text) {
  const std::string_view character = take_character(text).bytes;
  const auto usual_place = static_cast<std::size_t>(character[0] - ' ');
  if (usual_place < font.frames.size() && font.frames[usual_place].name == character) return &font.frames[usual_place];
  std::optional<std::uint32_t> index = font.find_frame(character);
  if (!index && static_cast<std::uint8_t>(character[0]) > ' ') index = font.find_frame("?");
  return index ? &font.frames[*index] : nullptr;
}

double advance_of(const Sheet& font, const Frame* glyph, char first_byte) {
  if (glyph != nullptr) return glyph->full_width;
  return first_byte == '\r' ? 0 : font.frames[0].full_width;
}

struct Line {
  std::string_view text;
  double width = 0;
};

// Takes the first line off the text: up to a line feed, else up to the last space that fits, else as much as fits.
Line take_line(const Sheet& font, double wrap, std::string_view& text) {
  const std::string_view all = text;
  Line line;
  Line whole_words;
  while (!text.empty() && text[0] != '\n') {
    const char first_byte = text[0];
    if (first_byte == ' ' && !line.text.ends_with(' ')) whole_words = line;
    std::string_view rest = text;
    const double width = line.width + advance_of(font, take_glyph(font, rest), first_byte);
    if (wrap > 0 && width > wrap && !line.text.empty() && first_byte != '\r') {
      if (!whole_words.text.empty()) line = whole_words;
      text = all.substr(line.text.size());
      while (text.starts_with(' ')) text.remove_prefix(1);
      break;
    }
    line = {all.substr(0, all.size() - rest.size()), width};
    text = rest;
  }
  if (text.starts_with('\n')) text.remove_prefix(1);
  return line;
}

}  // namespace

void draw_bitmap_text(DrawList& list, const Text& text, Vec2 origin, const Transform& place, Paint paint) {
  const Sheet& font = *text.lettering.bitmap_font->sheet;
  if (font.frames.empty()) return;
  const double line_height = font.frames[0].full_height;
  Vec2 size{0, text.content.ends_with('\n') ? line_height : 0};
  for (std::string_view rest = text.content; !rest.empty(); size.y += line_height) {
    size.x = std::max(size.x, take_line(font, text.lettering.wrap, rest).width);
  }

  // Offsets are whole, so that glyphs stay on the grid of the art around them.
  double top = -std::floor(origin.y * size.y);
  for (std::string_view rest = text.content; !rest.empty(); top += line_height) {
    Line line = take_line(font, text.lettering.wrap, rest);
    double left =
        std::floor((size.x - line.width) * static_cast<int>(text.lettering.align) / 2) - std::floor(origin.x * size.x);
    while (!line.text.empty()) {
      const char first_byte = line.text[0];
      const Frame* glyph = take_glyph(font, line.text);
      if (glyph != nullptr) list.frame(*glyph, {place.x_axis, place.y_axis, place.apply(Vec2{left, top})}, paint);
      left += advance_of(font, glyph, first_byte);
    }
  }
}

}  // namespace graze::core::render
