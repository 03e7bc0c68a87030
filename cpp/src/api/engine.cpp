#include "api/engine.h"

#include <algorithm>

namespace graze::core {

Status check_options(const GameOptions& options) {
  GRAZE_TRY(check_integer("width", options.width, 1, max_view_side));
  GRAZE_TRY(check_integer("height", options.height, 1, max_view_side));
  GRAZE_TRY(check_integer("players", options.players, 1, max_players));
  return check_number("seed", options.seed, -0x1p64, 0x1p64);
}

}  // namespace graze::core

namespace graze::detail {

Engine::Engine(const GameOptions& options)
    : world({std::clamp<double>(options.width, 1, max_view_side), std::clamp<double>(options.height, 1, max_view_side)},
            options.seed, static_cast<std::size_t>(std::clamp<int>(options.players, 1, max_players))),
      assets_folder(options.assets) {
  // A constructor has no Status to return, so the first step does.
  expect(check_options(options));
}

bool Engine::expect(Status status) {
  if (status.ok()) return true;
  world.unhandled.report(std::move(status));
  return false;
}

Sprite Access::sprite(Engine& engine, Slot slot, double ticket) {
  Sprite sprite;
  sprite.engine_ = &engine;
  sprite.slot_ = slot;
  sprite.ticket_ = ticket;
  return sprite;
}

Sprite Access::sprite(Engine& engine, Slot slot) {
  return slot == no_slot ? Sprite() : sprite(engine, slot, std::fabs(engine.world.state.sprites[slot].ticket));
}

Sprite Access::sprite(Engine& engine, SpriteLink link) {
  return engine.world.state.sprites.find(link) == nullptr ? Sprite() : sprite(engine, link.slot);
}

SpriteRecord* Access::record(const Sprite& sprite) {
  if (sprite.engine_ == nullptr) return nullptr;
  const SpriteStore& sprites = sprite.engine_->world.state.sprites;
  if (sprite.slot_ >= sprites.size()) return nullptr;
  SpriteRecord& record = sprites[sprite.slot_];
  return record.alive() && record.ticket == sprite.ticket_ ? &record : nullptr;
}

Result<SpriteRecord*> Access::require(const Engine& engine, const Sprite& sprite, std::string_view argument) {
  if (sprite.engine_ != &engine) return fail(ErrorCode::invalid_argument, {argument, " must be a sprite of this game"});
  if (SpriteRecord* alive = record(sprite)) return alive;
  return fail(ErrorCode::removed, {argument, ": the sprite has been removed"});
}

Result<SpriteRecord*> Access::require_optional(const Engine& engine, const Sprite& sprite, std::string_view argument) {
  if (sprite.engine_ == nullptr) return nullptr;
  return require(engine, sprite, argument);
}

Image Access::image(Engine& engine, ImageRecord* record) {
  if (record == nullptr) return {};
  auto image = facet<Image>(engine);
  image.record_ = record->shared_from_this();
  return image;
}

Result<ImageRecord*> Access::require_optional(const Engine& engine, const Image& image, std::string_view argument) {
  ImageRecord* record = Access::record(image);
  if (record == nullptr) return record;
  if (image.engine_ != &engine) return fail(ErrorCode::invalid_argument, {argument, " must be an image of this game"});
  // A step that is run again may be from before free().
  if (record->has_pixels() && !(record->is_freed && is_fresh(engine.world))) return record;
  return fail(ErrorCode::removed, {argument, ": the image has been freed"});
}

TiledMap Access::map(MapRecord* record) {
  TiledMap map;
  map.record_ = record;
  return map;
}

Level Access::level(Engine& engine, double ticket) {
  auto level = facet<Level>(engine);
  level.ticket_ = ticket;
  return level;
}

LevelState* Access::record(const Level& level) {
  if (level.engine_ == nullptr) return nullptr;
  for (LevelState& state : level.engine_->world.state.levels) {
    if (state.ticket == level.ticket_) return &state;
  }
  return nullptr;
}

Sound Access::sound(std::string path) {
  Sound sound;
  sound.path_ = std::move(path);
  return sound;
}

Contact Access::contact(Engine& engine, std::uint32_t index, bool flipped) {
  auto contact = facet<Contact>(engine);
  contact.index_ = index;
  contact.round_ = engine.world.contact_cache.round;
  contact.flipped_ = flipped;
  return contact;
}

Param Access::param(Engine& engine, std::uint32_t index) {
  auto param = facet<Param>(engine);
  param.index_ = index;
  return param;
}

Camera Access::camera(Engine& engine, std::uint8_t index) {
  auto camera = facet<Camera>(engine);
  camera.index_ = index;
  return camera;
}

Shader Access::shader(Engine& engine, std::uint32_t number) {
  if (number == 0 || number > engine.world.shaders.size()) return {};
  auto shader = facet<Shader>(engine);
  shader.number_ = number;
  return shader;
}

Result<std::uint32_t> Access::number_of(const Engine& engine, const Shader& shader) {
  if (!shader || shader.engine_ == &engine) return shader.number_;
  return fail(ErrorCode::invalid_argument, {"shader must be a shader of this game"});
}

}  // namespace graze::detail

namespace graze::core {

std::vector<Sprite> handles_of(Engine& engine, std::span<const Slot> slots) {
  std::vector<Sprite> sprites(slots.size());
  for (std::size_t i = 0; i < slots.size(); ++i) sprites[i] = Access::sprite(engine, slots[i]);
  return sprites;
}

std::vector<Sprite> oldest_first(Engine& engine, std::vector<Slot>& slots) {
  const SpriteStore& sprites = engine.world.state.sprites;
  std::ranges::sort(slots, Order([&](Slot a, Slot b) { return sprites[a].id < sprites[b].id; }));
  return handles_of(engine, slots);
}

SpriteRecord* look_at(const Sprite& sprite, const char* method) {
  SpriteRecord* record = Access::record(sprite);
  Engine* engine = Access::engine_of(sprite);
  if (record == nullptr && engine != nullptr) engine->expect(Access::require(*engine, sprite, method).status());
  return record;
}

SpriteRecord* begin_change(const Sprite& sprite, const char* method, Status& refusal) {
  Engine* engine = Access::engine_of(sprite);
  SpriteRecord* record = Access::record(sprite);
  if (record != nullptr) {
    refusal = begin_edit(engine->world);
    engine->world.sprite_cache.wake(record->slot);
    if (!Unhandled::failed(refusal)) return record;
    refusal = engine->hand_over(within(method, std::move(refusal)));
  } else if (engine == nullptr) {
    refusal = fail(ErrorCode::removed, {method, ": the sprite was never spawned"});
  } else {
    refusal = engine->hand_over(Access::require(*engine, sprite, method).status());
  }
  return nullptr;
}

}  // namespace graze::core
