#include "sprites/text_layout.h"

#include "base/utf8.h"

namespace graze::core {
namespace {

/// As web/src/render/text.ts has it.
constexpr double line_spacing = 1.25;
/// Of a letter, as a part of the font's size. Characters of three bytes and more are mostly square.
constexpr double usual_advance = 0.55;

/// Null unless it has a bitmap font.
const Sheet* font_of(const Lettering& lettering) {
  const bool has_font = lettering.bitmap_font != nullptr && !lettering.bitmap_font->sheet->frames.empty();
  return has_font ? lettering.bitmap_font->sheet.get() : nullptr;
}

std::optional<std::uint32_t> find_named(const Sheet& font, std::string_view character) {
  if (font.font.glyphs.empty()) return font.find_frame(character);
  const auto found =
      std::ranges::partition_point(font.frames, [=](const Frame& frame) { return frame.name < character; });
  if (found == font.frames.end() || found->name != character) return {};
  return static_cast<std::uint32_t>(found - font.frames.begin());
}

std::optional<std::uint32_t> find_glyph(const Sheet& font, std::string_view character) {
  const auto usual_place = static_cast<std::uint32_t>(character[0] - ' ');
  if (usual_place < font.frames.size() && font.frames[usual_place].name == character) return usual_place;
  const std::optional<std::uint32_t> index = find_named(font, character);
  return index || static_cast<std::uint8_t>(character[0]) <= ' ' ? index : find_named(font, "?");
}

double kerning(const FontMetrics& font, std::uint32_t first, std::uint32_t second) {
  const auto found = std::ranges::partition_point(font.kernings, [=](const FontMetrics::Kerning& pair) {
    return pair.first < first || (pair.first == first && pair.second < second);
  });
  return found != font.kernings.end() && found->first == first && found->second == second ? found->amount : 0;
}

}  // namespace

Glyph take_glyph(const Lettering& lettering, std::string_view& text, const Glyph& previous) {
  const std::string_view character = take_character(text).bytes;
  const Sheet* font = font_of(lettering);
  const std::optional<std::uint32_t> frame = font != nullptr ? find_glyph(*font, character) : std::nullopt;
  if (!frame && character[0] == '\r') return {};
  if (font == nullptr) return {.advance = lettering.size * (character.size() < 3 ? usual_advance : 1)};
  const FontMetrics& metrics = font->font;
  if (metrics.glyphs.empty()) return {.frame = frame, .advance = 1.0 * font->frames[frame.value_or(0)].full_width};
  const auto& [offset, advance] = metrics.glyphs[frame.value_or(0)];
  const double kerned = frame && previous.frame ? kerning(metrics, *previous.frame, *frame) : 0;
  return {frame, offset + Vec2{kerned, 0}, advance + kerned};
}

TextLine take_line(const Lettering& lettering, std::string_view& text) {
  const std::string_view all = text;
  TextLine line;
  TextLine whole_words;
  Glyph glyph;
  while (!text.empty() && text[0] != '\n') {
    const char first_byte = text[0];
    if (first_byte == ' ' && !line.text.ends_with(' ')) whole_words = line;
    std::string_view rest = text;
    glyph = take_glyph(lettering, rest, glyph);
    const double width = line.width + glyph.advance;
    if (lettering.wrap > 0 && width > lettering.wrap && !line.text.empty() && first_byte != '\r') {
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

double line_height(const Lettering& lettering) {
  const Sheet* font = font_of(lettering);
  if (font == nullptr) return lettering.size * line_spacing;
  return font->font.glyphs.empty() ? font->frames[0].full_height : font->font.line_height;
}

Vec2 text_size(std::string_view text, const Lettering& lettering) {
  Vec2 size{0, text.empty() || text.ends_with('\n') ? line_height(lettering) : 0};
  for (; !text.empty(); size.y += line_height(lettering)) size.x = std::max(size.x, take_line(lettering, text).width);
  return size;
}

std::size_t bytes_of_first(std::string_view text, double count) {
  if (count < 0 || count >= static_cast<double>(text.size())) return text.size();
  std::string_view rest = text;
  for (auto left = static_cast<std::size_t>(count); left > 0 && !rest.empty(); --left) take_character(rest);
  return text.size() - rest.size();
}

}  // namespace graze::core
