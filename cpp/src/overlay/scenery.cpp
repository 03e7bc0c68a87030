#include "overlay/scenery.h"

#include <tuple>

#include "sprites/pose.h"

namespace graze::core::overlay {
namespace {

/// Fainter pixels, such as those of a glow, let a click through.
constexpr std::uint8_t least_alpha = 24;
/// Only the page knows how large a text is, so it is picked within this many of its pixels from its position.
constexpr double text_reach = 8;

bool is_unseen(const SpriteStore& sprites, const SpriteRecord& sprite) {
  return !sprite.visible || sprite.alpha == 0 ||
         (sprite.parent != no_slot && is_unseen(sprites, sprites[sprite.parent]));
}

/// All of a surface, and of a stretched frame, counts.
bool has_pixel(const Frame& frame, bool is_stretched, Vec2 point) {
  const Vec2 kept{point.x - frame.trim_x, point.y - frame.trim_y};
  if (!Bounds{0, 0, static_cast<double>(frame.width), static_cast<double>(frame.height)}.contains(kept)) return false;
  if (is_stretched || !frame.is_readable()) return true;
  return frame.pixel(static_cast<std::int32_t>(kept.x), static_cast<std::int32_t>(kept.y))[3] >= least_alpha;
}

}  // namespace

Scenery::Scenery(const World& world, const Rect& view, double blend, bool shakes)
    : sprites_(world.state.sprites),
      area_(Bounds::of(view)),
      view_(world, world.state.cameras[main_camera(world)], view.width / world.view.x, blend, shakes) {
  const Rect shown = area_of(world, world.state.cameras[main_camera(world)]);
  view_.camera.pivot = view_.camera.pivot + (Vec2{shown.x, shown.y} * (view.width / world.view.x));
  for (render::Projection* projection : {&view_.camera, &view_.screen}) {
    projection->pivot = projection->pivot + Vec2{view.x, view.y};
  }
}

Bounds Scenery::seen_world() const {
  Bounds seen;
  seen.include(camera().unapply({area_.left, area_.top}));
  seen.include(camera().unapply({area_.right, area_.bottom}));
  return seen;
}

Transform Scenery::in_world(const SpriteRecord& sprite, bool& fixed) const {
  const Transform parent = sprite.parent == no_slot ? Transform{} : in_world(sprites_[sprite.parent], fixed);
  fixed = fixed || sprite.fixed;
  const Vec2 position = render::View::between(sprite.previous, {sprite.x, sprite.y}, {sprite.vx, sprite.vy}, view_.lag,
                                              fixed ? view_.screen_jump : view_.world_jump);
  const double angle = sprite.angle - (std::remainder(sprite.angle - sprite.previous_angle, 360) * view_.lag);
  Transform own = parent.after(Transform::of(position, angle, {sprite.scale_x, sprite.scale_y}));
  if (sprite.parallax && !fixed) {
    own.offset = own.offset + view_.parallax(sprite.parallax->factor, sprite.parallax->origin);
  }
  return own;
}

Transform Scenery::place(const SpriteRecord& sprite) const {
  bool fixed = false;
  const Transform own = in_world(sprite, fixed);
  return view_.projection(fixed).after(own);
}

Transform Scenery::place_frame(const SpriteRecord& sprite) const { return from_frame_point(place(sprite), sprite, 0); }

Transform Scenery::place_shape(const SpriteRecord& sprite) const {
  return from_frame_point(place(sprite), sprite, sprite.shape == ShapeKind::circle ? 0.5 : 0);
}

Bounds Scenery::bounds(const SpriteRecord& sprite) const {
  if (sprite.geometry && sprite.geometry->bounds.has_area()) return place_shape(sprite).apply(sprite.geometry->bounds);
  const Frame* frame = sprite.frame;
  if (frame == nullptr) return {};
  const Rect kept{1.0 * frame->trim_x, 1.0 * frame->trim_y, 1.0 * frame->width, 1.0 * frame->height};
  return place_frame(sprite).apply(Bounds::of(kept));
}

bool Scenery::shape_holds(const SpriteRecord& sprite, Vec2 point) const {
  return sprite.geometry && contains({sprite.geometry.get(), place_shape(sprite)}, point);
}

bool Scenery::shows_at(const SpriteRecord& sprite, Vec2 point) const {
  const Transform to_canvas = place_frame(sprite);
  if (is_unseen(sprites_, sprite) || to_canvas.determinant() == 0) return false;
  if (sprite.frame != nullptr) return has_pixel(*sprite.frame, stretch_of(sprite) != nullptr, to_canvas.unapply(point));
  if (sprite.text) return length(to_canvas.unapply(point)) <= text_reach;
  return sprite.color && shape_holds(sprite, point);
}

const SpriteRecord* Scenery::pick(Vec2 point) const {
  const SpriteRecord* front = nullptr;
  std::tuple<bool, bool, double, double, std::uint64_t> front_rank;
  sprites_.each([&](const SpriteRecord& sprite) {
    const bool shows = shows_at(sprite, point);
    if (!shows && !shape_holds(sprite, point)) return;
    const std::tuple rank{shows, sprite.fixed, sprite.z, sorting_y(sprites_, sprite), sprite.id};
    if (front != nullptr && rank < front_rank) return;
    front = &sprite;
    front_rank = rank;
  });
  return front;
}

}  // namespace graze::core::overlay
