// Dear ImGui's font, from glyphs that the page draws at the device's resolution as text comes to need them.
#pragma once

#include <imgui.h>

#include <string_view>
#include <vector>

#include "overlay/shell.h"

namespace graze::core::overlay {

class Font {
 public:
  /// Further characters show as question marks.
  static constexpr std::size_t max_glyphs = 2048;

  explicit Font(Shell& shell) : shell_(shell) {}

  /// Its characters show from the next frame on.
  void need(std::string_view text);
  /// Between frames: makes the atlas anew if the scale or the characters have changed.
  void refresh(ImFontAtlas& atlas, float scale);
  [[nodiscard]] bool stale() const { return drawn_ < glyphs_.size(); }
  /// Changes with the atlas's pixels.
  [[nodiscard]] std::uint32_t revision() const { return revision_; }

 private:
  struct Glyph {
    ImWchar code = 0;
    float advance = 0;
    /// Of the part of its cell that has ink.
    int width = 0;
    std::vector<std::uint8_t> coverage;
  };

  void add(ImWchar code);
  void draw(Glyph& glyph);
  void build(ImFontAtlas& atlas) const;

  Shell& shell_;
  GlyphCell cell_;
  std::vector<Glyph> glyphs_;
  std::vector<bool> known_;
  std::size_t drawn_ = 0;
  std::uint32_t revision_ = 0;
};

}  // namespace graze::core::overlay
