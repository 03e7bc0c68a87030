// A sprite's text. The world only keeps it: its size depends on the visitor's fonts, so it never collides.
#pragma once

#include <graze/drawing.h>

#include <string>

#include "world/library.h"
#include "world/slot.h"

namespace graze::core {

struct Text {
  std::string content;
};

// Both check everything before they change anything.
Status set_text(World& world, SpriteRecord& sprite, std::string_view content);
Status set_text_style(World& world, SpriteRecord& sprite, const TextStyle& style, ImageRecord* bitmap_font);

void archive(StateArchive& archive, Text& text);

}  // namespace graze::core
