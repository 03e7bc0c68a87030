#include "motion/mover.h"

#include <cstring>

#include "motion/body.h"
#include "sprites/state_archive.h"

namespace graze::core {
namespace {

/// Any of the public structs, as the bytes that MoverParameter::offset counts from.
struct Opened {
  template <class Type>
  explicit Opened(Type* mover) : bytes(reinterpret_cast<std::uint8_t*>(mover)), keys(&mover->keys) {}

  std::uint8_t* bytes;
  MoverKeys* keys;
};

Opened open(Mover& mover) {
  if (auto* axis = std::get_if<Axis>(&mover)) return Opened(axis);
  if (auto* heading = std::get_if<Heading>(&mover)) return Opened(heading);
  if (auto* inertia = std::get_if<Inertia>(&mover)) return Opened(inertia);
  return Opened(std::get_if<Platformer>(&mover));
}

Mover blank_mover(MoverType type) {
  switch (type) {
    case MoverType::axis: return Axis{};
    case MoverType::heading: return Heading{};
    case MoverType::inertia: return Inertia{};
    case MoverType::platformer: return Platformer{};
    default: return {};
  }
}

Status take_settings(const Input& input, const Mover& given, MoverState& out) {
  out.type = static_cast<MoverType>(given.index());
  // Opening changes nothing.
  const Opened opened = open(const_cast<Mover&>(given));
  double* value = out.values.data();
  for (const MoverParameter& parameter : mover_parameters(out.type)) {
    *value = opened.bytes[parameter.offset];
    if (!parameter.is_switch) std::memcpy(value, opened.bytes + parameter.offset, sizeof(double));
    GRAZE_TRY(check_mover_value(parameter, *value++));
  }
  for (std::size_t move = 0; move < move_count; ++move) {
    const std::vector<std::string>& names = opened.keys->*mover_key_lists[move];
    if (names.size() > max_action_codes) {
      return fail(ErrorCode::limit, {"keys: a list has at most ", max_action_codes, ", not ", names.size()});
    }
    for (const std::string& name : names) {
      Result<Source> source = input.require_source(name);
      if (!source.ok()) return within("keys", source.status());
      out.keys[move].push_back(*source);
    }
  }
  return {};
}

}  // namespace

Mover make_mover(MoverType type, const MoverValues& values, MoverKeys keys) {
  Mover mover = blank_mover(type);
  if (type == MoverType::none) return mover;
  const Opened opened = open(mover);
  const double* value = values.data();
  for (const MoverParameter& parameter : mover_parameters(type)) {
    opened.bytes[parameter.offset] = *value != 0 ? 1 : 0;
    if (!parameter.is_switch) std::memcpy(opened.bytes + parameter.offset, value, sizeof(double));
    ++value;
  }
  *opened.keys = std::move(keys);
  return mover;
}

MoverValues effective_mover_values(std::span<const MoverOverride> tuning, const SpriteRecord& sprite) {
  MoverValues values = sprite.mover->values;
  for (const MoverOverride& tuned : tuning) {
    if (tuned.tag == sprite.tag && tuned.type == static_cast<std::uint8_t>(sprite.mover->type)) {
      values[tuned.parameter] = tuned.value;
    }
  }
  return values;
}

Mover mover_of(const Input& input, const SpriteRecord& sprite) {
  if (!sprite.mover) return {};
  MoverKeys keys;
  for (std::size_t move = 0; move < move_count; ++move) {
    for (const Source source : sprite.mover->keys[move]) {
      (keys.*mover_key_lists[move]).push_back(std::string(input.name_of(source)));
    }
  }
  return make_mover(sprite.mover->type, sprite.mover->values, std::move(keys));
}

Status set_mover(const Input& input, SpriteRecord& sprite, const Mover& mover) {
  const auto type = static_cast<MoverType>(mover.index());
  MoverState* old = sprite.mover.get();
  if (type == MoverType::none) {
    // It coasts on what it was given from outside, not on the keys that were last held.
    if (old != nullptr && old->drifts()) set_velocity(sprite, drift_of(sprite));
    sprite.mover.reset();
    return {};
  }

  auto made = std::make_unique<MoverState>();
  GRAZE_TRY(within("mover", take_settings(input, mover, *made)));

  if (old != nullptr && old->type == type) {
    old->values = made->values;
    old->keys.swap(made->keys);
    return {};
  }
  if (old != nullptr) made->last_velocity = velocity_of(sprite);
  sprite.mover = std::move(made);
  if (type == MoverType::platformer && sprite.response == Response::cross) set_response(sprite, Response::slide);
  return {};
}

void archive(StateArchive& archive, MoverState& mover) {
  archive.choice(mover.type, MoverType::platformer);
  archive.require(mover.type != MoverType::none, "a mover's type");
  double* value = mover.values.data();
  for (const MoverParameter& parameter : mover_parameters(mover.type)) {
    archive.number(*value++, MoverParameter::min, parameter.max, parameter.name);
  }
  // A source that does not exist reads as at rest, so any is safe.
  for (std::vector<Source>& sources : mover.keys) {
    archive.list(sources, [&](Source& source) { archive.field(source); }, max_action_codes);
  }
  if (mover.drifts()) {
    archive.number(mover.drift.x, -max_number, max_number, "a mover's drift");
    archive.number(mover.drift.y, -max_number, max_number, "a mover's drift");
    archive.number(mover.speed, 0, max_number, "a mover's speed");
    archive.field(mover.last_velocity);
  } else if (mover.type == MoverType::platformer) {
    archive.fields(mover.coyote, mover.buffered, mover.jumping, mover.crouching);
    archive.number(mover.height, 0, std::numeric_limits<double>::max(), "a mover's height");
    archive.field(mover.standing_height);
  }
}

}  // namespace graze::core
