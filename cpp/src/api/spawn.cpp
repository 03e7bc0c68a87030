// Spawning: all of a sprite's options are applied, or there is no sprite.
#include <array>

#include "api/engine.h"
#include "world/properties.h"
#include "world/sprites.h"

namespace graze {

using namespace core;

namespace {

Status apply_numbers(World& world, SpriteRecord& sprite, const SpriteOptions& options) {
  // In the order of Prop.
  const std::array<std::optional<double>, static_cast<std::size_t>(Prop::frame) + 1> values{
      options.x,        options.y,        options.angle,       options.vx,
      options.vy,       options.spin,     options.scale_x,     options.scale_y,
      options.origin_x, options.origin_y, options.alpha,       options.z,
      options.gravity,  options.mass,     options.restitution, options.alpha_threshold,
      options.frame};
  for (std::size_t prop = 0; prop < values.size(); ++prop) {
    if (values[prop]) GRAZE_TRY(set_prop(world, sprite, static_cast<Prop>(prop), *values[prop]));
  }
  return {};
}

Status apply_looks(Engine& engine, SpriteRecord& sprite, const SpriteOptions& options) {
  World& world = engine.world;
  sprite.visible = options.visible;
  sprite.fixed = options.fixed;
  sprite.tint = options.tint;
  sprite.has_color = options.color.has_value();
  sprite.color = options.color.value_or(Color());
  sprite.blend = options.blend;
  if (!options.clip.empty()) GRAZE_TRY(play_clip(world, sprite, options.clip, {}));
  if (options.text_style) {
    Result<ImageRecord*> font = Access::require_optional(engine, options.text_style->bitmap_font, "font");
    if (!font) return font.status();
    GRAZE_TRY(set_text_style(world, sprite, *options.text_style, *font));
  }
  return options.text ? set_text(world, sprite, *options.text) : Status();
}

Status apply(Engine& engine, SpriteRecord& sprite, const SpriteOptions& options) {
  World& world = engine.world;
  Result<ImageRecord*> image = Access::require_optional(engine, options.image, "image");
  if (!image) return image.status();
  Result<SpriteRecord*> parent = Access::require_optional(engine, options.parent, "parent");
  if (!parent) return parent.status();

  set_image(world, sprite, *image);
  GRAZE_TRY(apply_numbers(world, sprite, options));
  GRAZE_TRY(apply_looks(engine, sprite, options));
  GRAZE_TRY(set_parent(world, sprite, *parent));
  if (!options.tag.empty()) GRAZE_TRY(set_tag(world, sprite, options.tag));
  if (options.collides_with) GRAZE_TRY(set_collides_with(world, sprite, &*options.collides_with));
  // Last of what decides a mask, so that none is made in vain. Without an image, pixels are no shape at all.
  GRAZE_TRY(options.shape ? set_shape(world, sprite, *options.shape) : set_shape(world, sprite, Shape::pixels()));
  sprite.swept = options.swept;
  sprite.draggable = options.draggable;

  if (options.mover.index() != 0) GRAZE_TRY(set_mover(world, sprite, options.mover));
  if (options.solid != Solid::no) set_solid(world, sprite, options.solid);
  if (options.response) set_response(world, sprite, *options.response);
  settle(sprite);
  return {};
}

}  // namespace

Result<Sprite> Game::spawn(const SpriteOptions& options) {
  World& world = engine_->world;
  Result<SpriteRecord*> sprite = create_sprite(world);
  if (!sprite) return engine_->hand_over(sprite.status());
  if (Status status = apply(*engine_, **sprite, options); !status.ok()) {
    discard_sprite(world, **sprite);
    return engine_->hand_over(std::move(status));
  }
  note_edit(world);
  return Access::sprite(*engine_, (*sprite)->slot);
}

}  // namespace graze
