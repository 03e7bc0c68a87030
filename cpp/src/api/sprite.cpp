// A Sprite's life, family, looks and data.
#include "api/engine.h"
#include "world/sprites.h"

namespace graze {

using namespace core;

bool Sprite::alive() const { return Access::record(*this) != nullptr; }

Status Sprite::remove() const {
  return change_sprite(*this, "remove", [](World& world, SpriteRecord& sprite) {
    remove_sprite(world, sprite);
    return Status();
  });
}

Status Sprite::teleport(double x, double y) const {
  return change_sprite(*this, "teleport", [=](World& world, SpriteRecord& sprite) {
    GRAZE_TRY(check_point(x, y));
    sprite.x = x;
    sprite.y = y;
    settle(sprite);
    forget_fits(world.state.sprites, sprite);
    note_moved(world.sprite_parts, sprite);
    return Status();
  });
}

Sprite Sprite::parent() const {
  const SpriteRecord* sprite = look_at(*this, "parent");
  return sprite == nullptr ? Sprite() : Access::sprite(*engine_, sprite->parent);
}

Status Sprite::set_parent(Sprite parent) const {
  return change_sprite(*this, "parent", [&](World& world, SpriteRecord& sprite) {
    Result<SpriteRecord*> record = Access::require_optional(*engine_, parent, "parent");
    return record ? core::set_parent(world.sprite_parts, sprite, *record) : record.status();
  });
}

std::vector<Sprite> Sprite::children() const {
  const SpriteRecord* sprite = look_at(*this, "children");
  if (sprite == nullptr) return {};
  std::vector<Slot> slots;
  for (Slot child = sprite->first_child; child != no_slot; child = engine_->world.state.sprites[child].next_sibling) {
    slots.push_back(child);
  }
  return oldest_first(*engine_, slots);
}

Status Sprite::tween(const Tween& tween) const {
  return change_sprite(*this, "tween",
                       [&](World& world, SpriteRecord& sprite) { return start_tween(world, sprite, tween); });
}

Status Sprite::stop_tweens() const {
  return change_sprite(*this, "stopTweens", [](World& world, SpriteRecord& sprite) {
    core::stop_tweens(world, sprite);
    return Status();
  });
}

Image Sprite::image() const {
  const SpriteRecord* sprite = look_at(*this, "image");
  return sprite == nullptr ? Image() : Access::image(*engine_, sprite->image);
}

Status Sprite::set_image(Image image) const {
  return change_sprite(*this, "image", [&](World& world, SpriteRecord& sprite) {
    Result<ImageRecord*> record = Access::require_optional(*engine_, image, "image");
    if (record) core::set_image(world.sprite_parts, sprite, *record);
    return record.status();
  });
}

Status Sprite::set_frame(std::string_view name) const {
  return change_sprite(*this, "frame", [&](World&, const SpriteRecord& sprite) {
    const std::optional<std::uint32_t> frame = sprite.image ? sprite.image->sheet->find_frame(name) : std::nullopt;
    if (frame) return set_frame(static_cast<int>(*frame));
    return fail(ErrorCode::unknown_name, {"the sprite's image has no frame named \"", name, "\""});
  });
}

std::string_view Sprite::clip() const {
  const SpriteRecord* sprite = look_at(*this, "clip");
  if (sprite == nullptr || sprite->playback.clip == Playback::no_clip) return {};
  return sprite->image->sheet->clips[sprite->playback.clip].name;
}

bool Sprite::playing() const {
  const SpriteRecord* sprite = look_at(*this, "playing");
  return sprite != nullptr && sprite->playback.playing;
}

Status Sprite::play(std::string_view clip, const PlayOptions& options) const {
  return change_sprite(*this, "play", [&](World& world, SpriteRecord& sprite) {
    return play_clip(world.sprite_parts, sprite, clip, options, clips_due(world));
  });
}

std::string_view Sprite::text() const {
  const SpriteRecord* sprite = look_at(*this, "text");
  return sprite != nullptr && sprite->text ? sprite->text->content : std::string_view{};
}

Status Sprite::set_text(std::string_view text) const {
  return change_sprite(*this, "text", [&](World&, SpriteRecord& sprite) { return core::set_text(sprite, text); });
}

Status Sprite::set_spans(const std::vector<Span>& spans) const {
  return change_sprite(*this, "text", [&](World&, SpriteRecord& sprite) { return core::set_spans(sprite, spans); });
}

Status Sprite::set_text_style(const TextStyle& style) const {
  return change_sprite(*this, "textStyle", [&](World&, SpriteRecord& sprite) {
    Result<ImageRecord*> font = Access::require_optional(*engine_, style.bitmap_font, "bitmapFont");
    return font ? core::set_text_style(sprite, style, *font) : font.status();
  });
}

double Sprite::data(std::string_view name) const {
  const SpriteRecord* sprite = look_at(*this, "data");
  if (sprite == nullptr || !sprite->data) return 0;
  for (const Datum& datum : *sprite->data) {
    if (engine_->world.names.text(datum.name) == name) return datum.value;
  }
  return 0;
}

Status Sprite::set_data(std::string_view name, double value) const {
  return change_sprite(*this, "data", [=](World& world, SpriteRecord& sprite) {
    // The name is copied only for an error.
    if (!check_number("", value).ok()) return check_number(std::string(name).c_str(), value);
    Result<Name> key = world.names.intern(name);
    if (!key) return key.status();
    world.data->set_number(sprite, *key, value);
    return Status();
  });
}

}  // namespace graze
