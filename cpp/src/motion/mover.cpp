#include "motion/mover.h"

#include "motion/body.h"

namespace graze::core {
namespace {

/// What all the public structs have.
struct Opened {
  template <class Type>
  explicit Opened(Type* mover) : enabled(&mover->enabled), is_complete(&mover->is_complete) {
    if constexpr (!std::same_as<Type, Chase>) {
      keys = &mover->keys;
      player = &mover->player;
    }
  }

  // Null for a chaser.
  MoverKeys* keys = nullptr;
  int* player = nullptr;
  bool* enabled;
  bool* is_complete;
};

Opened open(Mover& mover) {
  if (auto* axis = std::get_if<Axis>(&mover)) return Opened(axis);
  if (auto* heading = std::get_if<Heading>(&mover)) return Opened(heading);
  if (auto* inertia = std::get_if<Inertia>(&mover)) return Opened(inertia);
  if (auto* chase = std::get_if<Chase>(&mover)) return Opened(chase);
  return Opened(std::get_if<Platformer>(&mover));
}

Mover blank_mover(MoverType type) {
  switch (type) {
    case MoverType::axis: return Axis{};
    case MoverType::heading: return Heading{};
    case MoverType::inertia: return Inertia{};
    case MoverType::platformer: return Platformer{};
    case MoverType::chase: return Chase{};
    default: return {};
  }
}

Status take_settings(const Input& input, Mover given, const MoverState* old, MoverState& out) {
  out.type = static_cast<MoverType>(given.index());
  const Opened opened = open(given);
  double* value = out.own.data();
  for (const MoverParameter& parameter : mover_parameters(out.type)) {
    *value = parameter.access(given, std::nullopt);
    if (!*opened.is_complete && *value == parameter.initial && old != nullptr && old->type == out.type) {
      *value = value_left_out(*old, static_cast<std::size_t>(value - out.own.data()));
    }
    GRAZE_TRY(check_mover_value(parameter, *value++));
  }
  out.enabled = *opened.enabled;
  if (opened.player != nullptr) {
    GRAZE_TRY(check_player(input, *opened.player));
    out.player = static_cast<std::uint8_t>(*opened.player);
  }
  for (std::size_t move = 0; opened.keys != nullptr && move < move_count; ++move) {
    const KeyList& names = opened.keys->*mover_key_lists[move];
    if (names.empty() && !names.follows_action()) out.keys[move].push_back(no_source);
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

/// It coasts on what it was given from outside, not on the keys that were last held.
void let_go(SpriteRecord& sprite) {
  MoverState& mover = *sprite.mover;
  mover.jumping = mover.wants_crouch = false;
  mover.coyote = mover.buffered = mover.buffered_in_pause = 0;
  if (!mover.drifts()) return;
  // What the game has just written is meant whole, as for a dash.
  const auto left = [](double now, double last, double drift) { return now == last ? drift : now; };
  set_velocity(sprite, {left(sprite.vx, mover.last_velocity.x, mover.drift.x),
                        left(sprite.vy, mover.last_velocity.y, mover.drift.y)});
  set_drift(sprite, velocity_of(sprite));
  mover.slowings = {};
  mover.speed = 0;
}

void write_value(MoverState& mover, std::size_t parameter, double value) {
  if (value == mover.values[parameter]) return;
  mover.displaced.resize(max_mover_parameters);
  std::optional<DisplacedValue>& displaced = mover.displaced[parameter];
  if (!displaced) displaced = {mover.own[parameter], mover.values[parameter]};
  mover.own[parameter] = value;
  if (value != displaced->last_read) return;
  mover.own[parameter] = displaced->first;
  displaced.reset();
}

}  // namespace

Mover make_mover(MoverType type, const MoverValues& values, MoverKeys keys, bool enabled, int player) {
  Mover mover = blank_mover(type);
  if (type == MoverType::none) return mover;
  const Opened opened = open(mover);
  const double* value = values.data();
  for (const MoverParameter& parameter : mover_parameters(type)) parameter.access(mover, *value++);
  if (opened.keys != nullptr) *opened.keys = std::move(keys);
  if (opened.player != nullptr) *opened.player = player;
  *opened.enabled = enabled;
  *opened.is_complete = true;
  return mover;
}

void retune_mover(std::span<const MoverOverride> tuning, SpriteRecord& sprite) {
  if (!sprite.mover) return;
  MoverState& mover = *sprite.mover;
  mover.values = mover.own;
  for (const MoverOverride& tuned : tuning) {
    if (is_for(tuned, sprite) && mover.displaced_at(tuned.parameter) == nullptr)
      mover.values[tuned.parameter] = tuned.value;
  }
}

double value_left_out(const MoverState& old, std::size_t parameter) {
  const double initial = mover_parameters(old.type)[parameter].initial;
  if (old.first_value(parameter) != initial) return initial;
  const DisplacedValue* displaced = old.displaced_at(parameter);
  return displaced != nullptr ? displaced->last_read : old.values[parameter];
}

Mover mover_of(const Input& input, const SpriteRecord& sprite) {
  if (!sprite.mover) return {};
  MoverKeys keys;
  for (std::size_t move = 0; move < move_count; ++move) {
    KeyList& names = keys.*mover_key_lists[move];
    if (!sprite.mover->keys[move].empty()) names = {};
    for (const Source source : sprite.mover->keys[move]) {
      if (source != no_source) names.emplace_back(input.name_of(source));
    }
  }
  return make_mover(sprite.mover->type, sprite.mover->values, std::move(keys), sprite.mover->enabled,
                    sprite.mover->player);
}

Status set_mover(const Input& input, SpriteRecord& sprite, const Mover& mover, std::span<const MoverOverride> tuning) {
  const auto type = static_cast<MoverType>(mover.index());
  MoverState* old = sprite.mover.get();
  if (type == MoverType::none) {
    if (old != nullptr && old->enabled) let_go(sprite);
    sprite.mover.reset();
    return {};
  }

  auto made = std::make_unique<MoverState>();
  GRAZE_TRY(within("mover", take_settings(input, mover, old, *made)));

  if (old != nullptr && old->type == type) {
    if (old->enabled && !made->enabled) let_go(sprite);
    old->enabled = made->enabled;
    old->player = made->player;
    for (std::size_t index = 0; index < max_mover_parameters; ++index) write_value(*old, index, made->own[index]);
    old->keys.swap(made->keys);
    retune_mover(tuning, sprite);
    return {};
  }
  if (old != nullptr) made->last_velocity = velocity_of(sprite);
  sprite.mover = std::move(made);
  retune_mover(tuning, sprite);
  const bool minds_solids = type == MoverType::platformer || type == MoverType::chase;
  if (minds_solids && sprite.response == Response::cross) set_response(sprite, Response::slide);
  return {};
}

Status ask_to_jump(SpriteRecord& sprite) {
  if (!sprite.mover || sprite.mover->type != MoverType::platformer) {
    return fail(ErrorCode::bad_state, {"only a sprite whose mover is a platformer can jump"});
  }
  sprite.mover->jump_asked = true;
  return {};
}

}  // namespace graze::core
