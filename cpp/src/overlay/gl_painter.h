// Paints Dear ImGui's draw data with WebGL2, on a context that nothing else uses.
#pragma once

#include <imgui.h>

#include <cstdint>

namespace graze::core::overlay {

/// Its objects go with the context. Make a new one when that is restored.
class GlPainter {
 public:
  GlPainter();
  /// `atlas_revision` is never 0.
  void paint(const ImDrawData& data, const ImFontAtlas& atlas, std::uint32_t atlas_revision);

 private:
  void upload(const ImFontAtlas& atlas);

  int to_clip_ = 0;
  unsigned texture_ = 0;
  std::uint32_t atlas_revision_ = 0;
};

}  // namespace graze::core::overlay
