// Sprite's methods for movers, solids and terrain.
#include "api/engine.h"
#include "motion/touches.h"
#include "world/sprites.h"

namespace graze {

using core::SpriteRecord;
using core::World;

namespace {

const core::Body* body_at(const Sprite& sprite, const char* method) {
  const SpriteRecord* record = core::look_at(sprite, method);
  return record != nullptr ? record->body.get() : nullptr;
}

Result<int> paint(const Sprite& sprite, const char* method, Vec2 center, double radius, Color color) {
  int count = -1;
  Status status = core::change_sprite(sprite, method, [&](World& world, SpriteRecord& record) {
    Result<int> painted = core::paint_terrain(world, record, center, radius, color);
    if (painted.ok()) count = *painted;
    return painted.status();
  });
  // Asking the status whether it failed would count as the game having seen the error.
  return count >= 0 ? Result<int>(count) : Result<int>(std::move(status));
}

}  // namespace

Status core::give_mover(Engine& engine, SpriteRecord& sprite, const Mover& mover) {
  const State& state = engine.world.state;
  const auto* chase = std::get_if<Chase>(&mover);
  Result<SpriteRecord*> target =
      chase != nullptr ? Access::require_optional(engine, chase->target, "mover.target") : nullptr;
  if (!target) return target.status();
  GRAZE_TRY(set_mover(state.input, sprite, mover, state.tuning.movers));
  if (is_online(engine.world)) engine.expect(online::check_mover_online(state.input, sprite));
  if (chase == nullptr || state.sprites.find(sprite.mover->target) == *target) return {};
  sprite.mover->target = *target != nullptr ? link_to(**target) : SpriteLink();
  sprite.mover->steps_to_plan = 0;
  return {};
}

Mover Sprite::mover() const {
  const SpriteRecord* record = core::look_at(*this, "mover");
  if (record == nullptr) return {};
  Mover mover = core::mover_of(engine_->world.state.input, *record);
  if (auto* chase = std::get_if<Chase>(&mover)) chase->target = core::Access::sprite(*engine_, record->mover->target);
  return mover;
}

Status Sprite::set_mover(const Mover& mover) const {
  return core::change_sprite(*this, "mover",
                             [&](World&, SpriteRecord& record) { return core::give_mover(*engine_, record, mover); });
}

Status Sprite::impulse(double x, double y) const {
  return core::change_sprite(*this, "impulse",
                             [&](World&, SpriteRecord& record) { return core::apply_impulse(record, {x, y}); });
}

Status Sprite::jump() const {
  return core::change_sprite(*this, "jump", [](World&, SpriteRecord& record) { return core::ask_to_jump(record); });
}

bool Sprite::grounded() const {
  SpriteRecord* record = core::look_at(*this, "grounded");
  if (record == nullptr) return false;
  World& world = engine_->world;
  return core::is_grounded(world.motion_cache, world.contact_cache.query_index, world.sprite_parts, *record);
}

bool Sprite::crushed() const {
  const core::Body* body = body_at(*this, "crushed");
  return body != nullptr && body->crushed;
}

bool Sprite::blocked(double dx, double dy) const {
  SpriteRecord* record = core::look_at(*this, "blocked");
  if (record == nullptr) return false;
  World& world = engine_->world;
  Result<bool> answer =
      core::is_blocked(world.motion_cache, world.contact_cache.query_index, world.sprite_parts, *record, {dx, dy});
  return engine_->expect(answer.status()) && *answer;
}

bool Sprite::crouching() const {
  const SpriteRecord* record = core::look_at(*this, "crouching");
  return record != nullptr && record->mover && record->mover->crouching;
}

std::vector<Touch> Sprite::touches() const {
  std::vector<Touch> found;
  if (const core::Body* body = body_at(*this, "touches")) {
    for (const core::BodyTouch& touch : body->touches) {
      if (!core::still_there(engine_->world.state.sprites, touch)) continue;
      const auto& levels = engine_->world.state.levels;
      const auto level = std::ranges::find(levels, touch.level, &core::LevelState::id);
      const TileCell cell =
          level == levels.end() ? TileCell{} : core::cell_of(*engine_, *level, touch.layer, {touch.column, touch.row});
      found.push_back({core::Access::sprite(*engine_, touch.sprite.slot), cell.column, cell.row, touch.normal,
                       cell.level, cell.layer, cell.object});
    }
  }
  return found;
}

Status Sprite::drop_through() const {
  return core::change_sprite(*this, "dropThrough", [](World&, SpriteRecord& record) {
    if (record.body && record.body->on_one_way) record.body->dropping = true;
    return Status{};
  });
}

Result<int> Sprite::carve(double x, double y, double radius) const {
  return paint(*this, "carve", {x, y}, radius, {0, 0});
}

Result<int> Sprite::fill(double x, double y, double radius, Color color) const {
  return paint(*this, "fill", {x, y}, radius, color);
}

}  // namespace graze
