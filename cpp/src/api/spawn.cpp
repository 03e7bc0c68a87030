// Spawning: all of a sprite's options are applied, or there is no sprite.
#include <array>

#include <bit>
#include "api/engine.h"
#include "world/sprites.h"

namespace graze {

using namespace core;

namespace {

/// An option that is left at its default changes nothing.
template <class Type>
std::optional<double> given(Prop prop, Type option) {
  const double value = to_number(option);
  const bool is_initial = std::bit_cast<std::uint64_t>(value) == std::bit_cast<std::uint64_t>(prop_info(prop).initial);
  return is_initial ? std::nullopt : std::optional(value);
}

template <class Type>
std::optional<double> given(Prop /*prop*/, std::optional<Type> option) {
  return option ? std::optional(to_number(*option)) : std::nullopt;
}

Status apply_properties(World& world, SpriteRecord& sprite, const SpriteOptions& options) {
#define GRAZE_ROW(member, ...) given(Prop::member, options.member),
  const std::array values{GRAZE_SPRITE_PROPERTIES(GRAZE_ROW)};
#undef GRAZE_ROW
  for (std::uint8_t index = 0; index < prop_count; ++index) {
    if (const std::optional<double>& value = values[index]) GRAZE_TRY(set_prop(world, sprite, Prop{index}, *value));
  }
  return {};
}

Status apply_text(const Engine& engine, SpriteRecord& sprite, const SpriteOptions& options) {
  if (!options.spans.empty()) GRAZE_TRY(set_spans(sprite, options.spans));
  if (options.text && options.spans.empty()) GRAZE_TRY(set_text(sprite, *options.text));
  if (!options.text_style) return {};
  Result<ImageRecord*> font = Access::require_optional(engine, options.text_style->bitmap_font, "bitmapFont");
  return font ? set_text_style(sprite, *options.text_style, *font) : font.status();
}

Status apply(Engine& engine, SpriteRecord& sprite, const SpriteOptions& options) {
  World& world = engine.world;
  Result<ImageRecord*> image = Access::require_optional(engine, options.image, "image");
  if (!image) return image.status();
  Result<SpriteRecord*> parent = Access::require_optional(engine, options.parent, "parent");
  if (!parent) return parent.status();

  set_image(world.sprite_parts, sprite, *image);
  // The mover comes first, as it chooses the default response.
  GRAZE_TRY(give_mover(engine, sprite, options.mover));
  GRAZE_TRY(apply_properties(world, sprite, options));
  if (!options.clip.empty()) GRAZE_TRY(play_clip(world.sprite_parts, sprite, options.clip, {}, clips_due(world)));
  GRAZE_TRY(apply_text(engine, sprite, options));
  GRAZE_TRY(set_parent(world.sprite_parts, sprite, *parent));
  if (!options.tag.empty()) GRAZE_TRY(set_tag(world, sprite, options.tag));
  if (options.collides_with)
    GRAZE_TRY(set_collides_with(world.state.filters, world.sprite_parts, world.names, sprite, &*options.collides_with));
  GRAZE_TRY(give_extras(engine, sprite, options));
  // Last of what decides a mask, so that none is made in vain. Without an image, pixels are no shape at all.
  GRAZE_TRY(set_shape(world.sprite_parts, sprite, options.shape.value_or(Shape::pixels())));

  settle(sprite);
  return give_first_emitter(engine, sprite, options);
}

}  // namespace

Result<Sprite> Game::spawn(const SpriteOptions& options) {
  World& world = engine_->world;
  GRAZE_TRY(engine_->hand_over(refuse_in_draw(world)));
  Result<SpriteRecord*> record = create_sprite(world);
  if (!record) return engine_->hand_over(record.status());
  if (Status status = apply(*engine_, **record, options); !status.ok()) {
    discard_sprite(world, **record);
    return engine_->hand_over(std::move(status));
  }
  note_edit(world);
  return Access::sprite(*engine_, (*record)->slot);
}

}  // namespace graze
