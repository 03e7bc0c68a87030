// A sprite's text. The world only keeps it: its size depends on the visitor's fonts, so it never collides.
#pragma once

#include <graze/drawing.h>

#include <span>
#include <string>
#include <vector>

#include "sprites/library.h"
#include "sprites/slot.h"

namespace graze::core {

inline constexpr std::size_t max_text_bytes = 16384;
inline constexpr std::size_t max_font_name_bytes = 256;
inline constexpr double max_font_size = 1024;
inline constexpr double max_text_wrap = 16384;

/// A TextStyle that has been checked, with its bitmap font looked up.
struct Lettering {
  std::string font = "sans-serif";
  ImageRef bitmap_font;
  double size = 16;
  double wrap = 0;
  bool bold = false;
  Align align = Align::left;

  void assign(const TextStyle& style, ImageRecord* record);
};

/// Some bytes of a text, and their colour.
struct ColorRun {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  Color color;
};

struct Text {
  std::string content;
  Lettering lettering;
  /// In order, and apart.
  std::vector<ColorRun> runs{};

  void assign(std::string_view plain);
  void assign(std::span<const Span> spans);
};

Status check_text(std::string_view content);
Status check_spans(std::span<const Span> spans);
Status check_text_style(const TextStyle& style);

// These check everything before they change anything.
Status set_text(SpriteRecord& sprite, std::string_view content);
Status set_spans(SpriteRecord& sprite, std::span<const Span> spans);
Status set_text_style(SpriteRecord& sprite, const TextStyle& style, ImageRecord* bitmap_font);

void archive(StateArchive& archive, Text& text);
void archive_runs(StateArchive& archive, Text& text);

}  // namespace graze::core
