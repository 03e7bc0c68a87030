#include "render/stage.h"
#include "sprites/pose.h"

namespace graze::core::render {
namespace {

void fill_shape(DrawList& list, const Geometry& shape, const Transform& place, Paint paint) {
  for (const Box& box : shape.boxes) list.rectangle(Bounds::of(box), place, paint);
  if (shape.kind == GeometryKind::circle) list.disc(shape.radius, 0, place, paint);
  if (shape.kind == GeometryKind::polygon) list.polygon(shape.points, place, paint);
}

}  // namespace

const Shown& SpritePainter::inherit(const SpriteRecord& sprite) {
  Parent& known = parents_[sprite.slot % parents_.size()];
  if (known.slot == sprite.slot) return known.shown;

  Shown shown = sprite.parent == no_slot ? Shown{} : inherit(stage_.world.state.sprites[sprite.parent]);
  shown.fixed = shown.fixed || sprite.fixed;
  shown.alpha *= sprite.visible ? sprite.alpha : 0;
  shown.transform = shown.transform.after(local_pose(sprite, shown.fixed));
  if (sprite.parallax && !shown.fixed) {
    const Vec2 slide = stage_.view.parallax(sprite.parallax->factor, sprite.parallax->origin);
    shown.transform.offset = shown.transform.offset + slide;
  }
  known = {sprite.slot, shown};
  return known.shown;
}

void SpritePainter::draw_any(const SpriteRecord& sprite) {
  if (sprite.frame == nullptr && !sprite.color && !sprite.text) return;
  const Shown& shown = inherit(sprite);
  if (shown.alpha == 0) return;
  DrawList& list = stage_.list;
  const Transform place = stage_.view.projection(shown.fixed).after(shown.transform);
  const Paint colored{shade(sprite.color.value_or(Color()), sprite.tint, shown.alpha), sprite.blend};

  if (sprite.frame != nullptr) {
    if (sprite.terrain)
      list.textures().refresh(sprite.frame->picture, std::exchange(sprite.terrain->canvas->unseen, {}));
    list.frame(*sprite.frame, from_frame_point(place, sprite, 0), {shade({}, sprite.tint, shown.alpha), sprite.blend});
  } else if (!sprite.text && sprite.geometry) {
    fill_shape(list, *sprite.geometry, place, colored);
  }
  if (sprite.text) {
    stage_.labels.draw(list, *sprite.text, {sprite.origin_x, sprite.origin_y}, place, colored);
  }
}

}  // namespace graze::core::render
