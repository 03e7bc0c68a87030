#include "overlay/font.h"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

namespace graze::core::overlay {
namespace {

constexpr float font_size = 13;
constexpr float line_height = 18;
constexpr float baseline = 13.5F;

int scaled(float size, float scale) { return static_cast<int>(std::lround(size * scale)); }

/// Lays the atlas's rectangles out in rows, and gives it clear pixels.
void pack(ImFontAtlas& atlas, int width) {
  int x = 0;
  int y = 0;
  int bottom = 0;
  for (ImFontAtlasCustomRect& rect : atlas.CustomRects) {
    if (x + rect.Width >= width) {
      x = 0;
      y = bottom;
    }
    rect.X = static_cast<unsigned short>(x);
    rect.Y = static_cast<unsigned short>(y);
    x += rect.Width + 1;
    bottom = std::max(bottom, y + rect.Height + 1);
  }
  atlas.TexWidth = width;
  atlas.TexHeight = bottom;
  atlas.TexUvScale = {1 / static_cast<float>(width), 1 / static_cast<float>(bottom)};
  const auto size = static_cast<std::size_t>(width) * static_cast<std::size_t>(bottom);
  atlas.TexPixelsAlpha8 = static_cast<unsigned char*>(ImGui::MemAlloc(size));
  std::fill_n(atlas.TexPixelsAlpha8, size, 0);
}

}  // namespace

void Font::add(ImWchar code) {
  if (code >= known_.size()) known_.resize(code + 1);
  if (code < ' ' || known_[code] || glyphs_.size() == max_glyphs) return;
  known_[code] = true;
  glyphs_.push_back({.code = code});
}

void Font::need(std::string_view text) {
  for (const char* at = text.data(); at < text.data() + text.size();) {
    unsigned code = 0;
    at += std::max(1, ImTextCharFromUtf8(&code, at, text.data() + text.size()));
    add(code);
  }
}

void Font::draw(Glyph& glyph) {
  glyph.coverage.assign(static_cast<std::size_t>(cell_.width) * static_cast<std::size_t>(cell_.height), 0);
  // Whole advances keep every glyph on the pixel grid.
  glyph.advance = static_cast<float>(std::round(shell_.draw_glyph(glyph.code, cell_, glyph.coverage)));
  glyph.width = 1;
  for (std::size_t at = 0; at < glyph.coverage.size(); ++at) {
    if (glyph.coverage[at] != 0) glyph.width = std::max(glyph.width, (static_cast<int>(at) % cell_.width) + 1);
  }
}

void Font::refresh(ImFontAtlas& atlas, float scale) {
  const int size = scaled(font_size, scale);
  if (size != cell_.font_size) {
    cell_ = {size, 2 * size, scaled(line_height, scale), size / 4, scaled(baseline, scale)};
    drawn_ = 0;
    for (ImWchar code = ' '; code <= '~'; ++code) add(code);
    need("…·×");
  }
  if (!stale()) return;
  for (; drawn_ < glyphs_.size(); ++drawn_) draw(glyphs_[drawn_]);
  build(atlas);
  ++revision_;
}

// This does the work of ImFontAtlas::Build(), which wants a TrueType file.
void Font::build(ImFontAtlas& atlas) const {
  atlas.Clear();
  atlas.Flags = ImFontAtlasFlags_NoMouseCursors;
  char no_file = 0;
  ImFontConfig config;
  config.FontData = &no_file;
  config.FontDataSize = 1;
  config.FontDataOwnedByAtlas = false;
  config.SizePixels = static_cast<float>(cell_.height);
  ImFont* font = atlas.AddFont(&config);
  ImFontAtlasBuildInit(&atlas);
  const int first = atlas.CustomRects.size();
  for (const Glyph& glyph : glyphs_) {
    const ImVec2 offset{static_cast<float>(-cell_.left), 0};
    atlas.AddCustomRectFontGlyph(font, glyph.code, glyph.width, cell_.height, glyph.advance, offset);
  }
  pack(atlas, glyphs_.size() > 256 ? 4096 : 1024);
  const ImFontAtlasCustomRect* rect = &atlas.CustomRects[first];
  for (const Glyph& glyph : glyphs_) {
    for (std::ptrdiff_t row = 0; row < cell_.height; ++row) {
      std::copy_n(glyph.coverage.begin() + (row * cell_.width), glyph.width,
                  atlas.TexPixelsAlpha8 + ((rect->Y + row) * atlas.TexWidth) + rect->X);
    }
    ++rect;
  }
  ImFontAtlasBuildSetupFont(&atlas, font, atlas.ConfigData.begin(), static_cast<float>(cell_.baseline),
                            static_cast<float>(cell_.baseline - cell_.height));
  ImFontAtlasBuildFinish(&atlas);
}

}  // namespace graze::core::overlay
