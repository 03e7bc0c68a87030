// Where the game's sprites are on the overlay's canvas, as the renderer has just drawn them.
#pragma once

#include "render/view.h"
#include "world/world.h"

namespace graze::core::overlay {

class Scenery {
 public:
  /// `view` is the game's view on the canvas.
  Scenery(const World& world, const Rect& view, double blend, bool shakes);

  [[nodiscard]] const Bounds& view() const { return area_; }
  [[nodiscard]] const render::Projection& camera() const { return view_.camera; }
  [[nodiscard]] Bounds seen_world() const;

  // From a sprite's own space, its frame's and its shape's, to the canvas.
  [[nodiscard]] Transform place(const SpriteRecord& sprite) const;
  [[nodiscard]] Transform place_frame(const SpriteRecord& sprite) const;
  [[nodiscard]] Transform place_shape(const SpriteRecord& sprite) const;
  /// On the canvas: of its shape or else its frame. Empty if it has neither.
  [[nodiscard]] Bounds bounds(const SpriteRecord& sprite) const;

  /// The frontmost sprite that shows a pixel there; else one whose unseen shape is there; else null.
  [[nodiscard]] const SpriteRecord* pick(Vec2 point) const;

 private:
  [[nodiscard]] Transform in_world(const SpriteRecord& sprite, bool& fixed) const;
  [[nodiscard]] bool shows_at(const SpriteRecord& sprite, Vec2 point) const;
  [[nodiscard]] bool shape_holds(const SpriteRecord& sprite, Vec2 point) const;

  const SpriteStore& sprites_;
  Bounds area_;
  render::View view_;
};

}  // namespace graze::core::overlay
