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

void SpritePainter::draw_picture(const SpriteRecord& sprite, const Transform& place, Paint paint) {
  const Stretch* stretch = stretch_of(sprite);
  stretch != nullptr ? draw_stretched(stage_.list, *stretch, place, paint)
                     : stage_.list.frame(*sprite.frame, place, paint);
}

void SpritePainter::draw_any(const SpriteRecord& sprite) {
  if (sprite.frame == nullptr && !sprite.color && !sprite.text) return;
  const Shown& shown = inherit(sprite);
  if (shown.alpha == 0 || !holds(stage_.part, shown.fixed, sprite.z)) return;
  DrawList& list = stage_.list;
  use_shader(stage_, sprite.extras ? sprite.extras->shader : 0, &sprite);
  const Transform place = stage_.view.projection(shown.fixed).after(shown.transform);
  const Color flash = sprite.extras ? sprite.extras->flash.value_or(Color(0, 0)) : Color(0, 0);
  const Inking inking{sprite.tint, flash, sprite.extras ? sprite.extras->visible_characters : -1};
  const Manner manner = smooth_if(sprite.smooth);
  const Paint colored{shade(inking.of(sprite.color.value_or(Color())), {}, shown.alpha), sprite.blend, manner};

  if (sprite.frame != nullptr) {
    if (sprite.terrain)
      list.textures().refresh(sprite.frame->picture, std::exchange(sprite.terrain->canvas->unseen, {}));
    const Transform from_corner = from_frame_point(place, sprite, 0);
    const Color tint = shade({}, sprite.tint, shown.alpha);
    // What a flash takes off its own colours is added back in the flash's, which leaves its alpha as it is.
    const bool is_covered = flash.alpha == 255;
    if (!is_covered)
      draw_picture(sprite, from_corner, {mix_colors(tint, {0, tint.alpha}, flash.alpha / 255.0), sprite.blend, manner});
    if (flash.alpha > 0) {
      const Color added = mix_colors({0, tint.alpha}, {flash.rgb(), tint.alpha}, flash.alpha / 255.0);
      draw_picture(sprite, from_corner, {added, is_covered ? sprite.blend : Blend::add, manner | Manner::silhouette});
    }
  } else if (!sprite.text && sprite.geometry) {
    fill_shape(list, *sprite.geometry, place, colored);
  }
  if (sprite.text) stage_.labels.draw(list, *sprite.text, {sprite.origin_x, sprite.origin_y}, place, colored, inking);
}

void use_shader(Stage& stage, std::uint32_t number, const SpriteRecord* sprite, double scale) {
  const World& world = stage.world;
  if (!stage.has_shaders || number == 0 || number > world.shaders.size()) return stage.list.shade_with(nullptr);
  const ShaderDefinition& shader = world.shaders[number - 1];
  // It starts again every hour, while a float still tells one frame from the next.
  const double hours = game_time(world, 0, stage.view.lag) / (steps_per_second * 3600);
  Shading shading{&shader, number};
  shading.values[1] = {static_cast<float>(shader.margin), static_cast<float>(scale),
                       static_cast<float>((hours - std::floor(hours)) * 3600)};
  for (std::size_t i = 0; i < shader.uniforms.size(); ++i)
    shading.values[2 + i] = present_value(world, shader.uniforms[i], sprite);
  stage.list.shade_with(&shading);
}

}  // namespace graze::core::render
