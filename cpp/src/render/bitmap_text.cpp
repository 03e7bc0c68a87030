#include "render/labels.h"
#include "sprites/text_layout.h"

namespace graze::core::render {

void draw_bitmap_text(DrawList& list, const Text& text, std::span<const ColorRun> runs, Vec2 origin,
                      const Transform& place, Paint paint) {
  const Lettering& lettering = text.lettering;
  const Vec2 size = text_size(text.content, lettering);
  // Offsets are whole, so that glyphs stay on the grid of the art around them.
  double top = -std::floor(origin.y * size.y);
  for (std::string_view rest = text.content; !rest.empty(); top += line_height(lettering)) {
    TextLine line = take_line(lettering, rest);
    double left =
        std::floor((size.x - line.width) * static_cast<int>(lettering.align) / 2) - std::floor(origin.x * size.x);
    for (Glyph glyph; !line.text.empty();) {
      while (!runs.empty() && text.content.data() + runs.front().end <= line.text.data()) runs = runs.subspan(1);
      if (runs.empty()) return;
      glyph = take_glyph(lettering, line.text, glyph);
      if (glyph.frame) {
        const Paint inked{shade(runs.front().color, {0xffffff, paint.color.alpha}, 1), paint.blend, paint.manner};
        list.frame(lettering.bitmap_font->frame(*glyph.frame),
                   {place.x_axis, place.y_axis, place.apply(Vec2{left, top} + glyph.offset)}, inked);
      }
      left += glyph.advance;
    }
  }
}

}  // namespace graze::core::render
