// Draws shapes over the game's view, up to a budget for one frame. Widths and sizes are in the page's pixels.
#pragma once

#include "collision/geometry.h"
#include "overlay/widgets.h"

namespace graze::core::overlay {

class Tracer {
 public:
  static constexpr int max_vertices = 60'000;
  static constexpr std::int64_t max_texel_reads = 1'000'000;

  explicit Tracer(const Bounds& view) : view_(view), first_vertex_(list_.VtxBuffer.size()) {}

  /// Once it is, nothing more is drawn.
  [[nodiscard]] bool spent() const {
    return list_.VtxBuffer.size() - first_vertex_ >= max_vertices || texel_reads_ >= max_texel_reads;
  }

  void line(Vec2 from, Vec2 to, ImU32 color, float width = 1);
  void arrow(Vec2 from, Vec2 to, ImU32 color);
  void dot(Vec2 center, float radius, ImU32 color);
  void tag(Vec2 foot, ImU32 color, std::string_view text);
  /// Without an outline, and with hard edges, so that neighbours join up.
  void patch(const Bounds& area, const Transform& place, ImU32 color);
  // These are outlined, and filled at `fill_alpha`.
  void polygon(std::span<const Vec2> points, const Transform& place, ImU32 color, unsigned fill_alpha);
  void box(const Bounds& area, const Transform& place, ImU32 color, unsigned fill_alpha);
  void circle(double radius, const Transform& place, ImU32 color, unsigned fill_alpha);
  void mask(const Mask& mask, const Transform& place, ImU32 color);

 private:
  ImDrawList& list_ = *ImGui::GetBackgroundDrawList();
  Bounds view_;
  int first_vertex_;
  std::int64_t texel_reads_ = 0;
};

}  // namespace graze::core::overlay
