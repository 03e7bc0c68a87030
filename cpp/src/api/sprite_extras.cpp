// Sprite's methods for what few sprites have: a light, an emitter, another size, a shader and a label.
#include "api/engine.h"
#include "world/sprites.h"

namespace graze {

using namespace core;

namespace {

const Extras& extras_at(const Sprite& sprite, const char* method) {
  static const Extras none;
  const SpriteRecord* record = look_at(sprite, method);
  return record != nullptr && record->extras ? *record->extras : none;
}

template <class Kind>
std::optional<Kind> stretching_in(const Extras& extras) {
  const Kind* how = extras.stretch ? std::get_if<Kind>(&extras.stretch->how) : nullptr;
  return how != nullptr ? std::optional(*how) : std::nullopt;
}

/// Taking one kind away leaves the other.
template <class Kind>
Status give_stretching(World& world, SpriteRecord& sprite, const std::optional<Kind>& how) {
  if (how) return set_stretching(world.sprite_parts, sprite, *how);
  if (sprite.extras && stretching_in<Kind>(*sprite.extras)) drop_stretching(world.sprite_parts, sprite);
  return {};
}

Status give_shader(const Engine& engine, SpriteRecord& sprite, const Shader& shader) {
  Result<std::uint32_t> number = Access::number_of(engine, shader);
  if (number) extras_of(sprite).shader = *number;
  return number.status();
}

Status give_light(SpriteRecord& sprite, const std::optional<Light>& light) {
  if (light) GRAZE_TRY(check_light(*light));
  extras_of(sprite).light = light;
  return {};
}

Status give_label(SpriteRecord& sprite, std::string_view label) {
  GRAZE_TRY(within("label", check_text(label)));
  extras_of(sprite).label = label;
  return {};
}

Status give_emitter(Engine& engine, const SpriteRecord& sprite, const std::optional<Emitter>& emitter) {
  if (!emitter) return set_emitter(engine.world, sprite, nullptr, nullptr);
  Result<ImageRecord*> image = Access::require_optional(engine, emitter->particles.image, "emitter.image");
  return image ? set_emitter(engine.world, sprite, &*emitter, *image) : image.status();
}

}  // namespace

Status core::give_extras(Engine& engine, SpriteRecord& sprite, const SpriteOptions& options) {
  if (options.nine_slice && options.repeat)
    return fail(ErrorCode::invalid_argument, {"a sprite takes nineSlice or repeat, not both"});
  if (options.nine_slice) GRAZE_TRY(give_stretching(engine.world, sprite, options.nine_slice));
  if (options.repeat) GRAZE_TRY(give_stretching(engine.world, sprite, options.repeat));
  if (options.shader) GRAZE_TRY(give_shader(engine, sprite, options.shader));
  if (options.light) GRAZE_TRY(give_light(sprite, options.light));
  return options.label.empty() ? Status() : give_label(sprite, options.label);
}

Status core::give_first_emitter(Engine& engine, const SpriteRecord& sprite, const SpriteOptions& options) {
  return options.emitter ? give_emitter(engine, sprite, options.emitter) : Status();
}

std::optional<NineSlice> Sprite::nine_slice() const { return stretching_in<NineSlice>(extras_at(*this, "nineSlice")); }
std::optional<Repeat> Sprite::repeat() const { return stretching_in<Repeat>(extras_at(*this, "repeat")); }
std::optional<Light> Sprite::light() const { return extras_at(*this, "light").light; }
std::string_view Sprite::label() const { return extras_at(*this, "label").label; }

Shader Sprite::shader() const {
  const std::uint32_t number = extras_at(*this, "shader").shader;
  return number == 0 ? Shader() : Access::shader(*engine_, number);
}

std::optional<Emitter> Sprite::emitter() const {
  const SpriteRecord* sprite = look_at(*this, "emitter");
  const Emission* emission = sprite != nullptr ? emission_of(engine_->world, *sprite) : nullptr;
  if (emission == nullptr) return {};
  Emitter emitter = emission->emitter;
  emitter.particles.image = Access::image(*engine_, emission->image);
  return emitter;
}

Status Sprite::set_nine_slice(const std::optional<NineSlice>& nine_slice) const {
  return change_sprite(*this, "nineSlice",
                       [&](World& world, SpriteRecord& sprite) { return give_stretching(world, sprite, nine_slice); });
}

Status Sprite::set_repeat(const std::optional<Repeat>& repeat) const {
  return change_sprite(*this, "repeat",
                       [&](World& world, SpriteRecord& sprite) { return give_stretching(world, sprite, repeat); });
}

Status Sprite::set_shader(Shader shader) const {
  return change_sprite(*this, "shader",
                       [&](World&, SpriteRecord& sprite) { return give_shader(*engine_, sprite, shader); });
}

Status Sprite::set_light(const std::optional<Light>& light) const {
  return change_sprite(*this, "light", [&](World&, SpriteRecord& sprite) { return give_light(sprite, light); });
}

Status Sprite::set_label(std::string_view label) const {
  return change_sprite(*this, "label", [&](World&, SpriteRecord& sprite) { return give_label(sprite, label); });
}

Status Sprite::set_emitter(const std::optional<Emitter>& emitter) const {
  return change_sprite(*this, "emitter",
                       [&](World&, SpriteRecord& sprite) { return give_emitter(*engine_, sprite, emitter); });
}

}  // namespace graze
