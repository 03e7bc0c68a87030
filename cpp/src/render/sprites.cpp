#include "render/painters.h"
#include "world/pose.h"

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
  if (sprite.frame == nullptr && !sprite.has_color && !sprite.text) return;
  const Shown& shown = inherit(sprite);
  if (shown.alpha == 0) return;
  DrawList& list = stage_.list;
  const Transform place = stage_.view.projection(shown.fixed).after(shown.transform);
  const Paint colored{shade(sprite.has_color ? sprite.color : Color{}, sprite.tint, shown.alpha), sprite.blend};

  if (sprite.frame != nullptr) {
    stage_.painters.frame(stage_, *sprite.frame, from_frame_point(place, sprite, 0),
                          {shade({}, sprite.tint, shown.alpha), sprite.blend}, sprite.terrain.get());
  } else if (!sprite.text && sprite.geometry) {
    fill_shape(list, *sprite.geometry, place, colored);
  }
  if (sprite.text) {
    (stage_.labels.*stage_.painters.text)(list, *sprite.text, {sprite.origin_x, sprite.origin_y}, place, colored);
  }
}

std::span<const Rank> SpritePainter::draw(std::span<const Rank> sprites, const Rank& until) {
  if (stage_.painters.sprites != nullptr) return (this->*stage_.painters.sprites)(sprites, until);
  for (; !sprites.empty() && sprites.front().before(until); sprites = sprites.subspan(1)) {
    draw_any(stage_.world.state.sprites[SpriteOrder::slot_of(sprites.front())]);
  }
  return sprites;
}

void draw_frame(Stage& stage, const Frame& frame, const Transform& place, Paint paint, Terrain* terrain) {
  if (terrain != nullptr) stage.list.textures().refresh(frame.picture, std::exchange(terrain->unseen, {}));
  stage.list.frame(frame, place, paint);
}

}  // namespace graze::core::render
