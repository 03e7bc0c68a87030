// Movers, solids and terrain, for JavaScript.

#include "host/script/bind.h"

namespace graze::core {
namespace {

constexpr std::array<const char*, move_count> key_names{"left", "right", "up", "down", "jump", "run"};

void read_keys(const Value& value, MoverKeys& keys) {
  Fields fields(value);
  for (std::size_t move = 0; move < move_count; ++move) {
    const Value given = fields.find(key_names[move]);
    if (!given.given()) continue;
    std::vector<std::string> list;
    if (given.tag() == Tag::list) {
      read(given, list);
    } else {
      read(given, list.emplace_back());
    }
    keys.*mover_key_lists[move] = std::move(list);
  }
}

MoverType read_type(const Value& value) { return static_cast<MoverType>(read_word(value, mover_type_words) + 1); }

void read_values(Fields& fields, MoverType type, const MoverState* old, MoverValues& values) {
  double* value = values.data();
  for (const MoverParameter& parameter : mover_parameters(type)) {
    const auto index = static_cast<std::size_t>(value - values.data());
    *value = old != nullptr && old->type == type ? value_left_out(*old, index) : parameter.initial;
    if (parameter.is_switch) {
      bool on = *value != 0;
      fields.optional(parameter.name, on);
      *value = on ? 1 : 0;
    } else {
      fields.optional(parameter.name, *value);
    }
    ++value;
  }
}

Status paint(Call& call, bool fills) {
  const Sprite sprite = next_sprite(call);
  Vec2 center;
  double radius = 0;
  Color color;
  call.required("x", center.x);
  call.required("y", center.y);
  call.required("radius", radius);
  if (fills) call.required("color", color);
  GRAZE_TRY(call.done());
  return call.reply(fills ? sprite.fill(center.x, center.y, radius, color) : sprite.carve(center.x, center.y, radius));
}

void read_mover(const Value& value, const MoverState* old, Mover& out) {
  if (value.nullish()) return;
  const bool named = value.tag() == Tag::text;
  Fields fields(named ? Value() : value);
  const MoverType type = read_type(named ? value : fields.find("type"));
  // Without a type every parameter is unknown, which must not hide the real fault.
  if (type == MoverType::none) fields.allow_others();
  MoverValues values{};
  MoverKeys keys;
  read_values(fields, type, old, values);
  int player = 0;
  if (type != MoverType::chase) {
    read_keys(fields.find("keys"), keys);
    fields.optional("player", player);
  }
  bool enabled = true;
  fields.optional("enabled", enabled);
  out = make_mover(type, values, std::move(keys), enabled, player);
  if (auto* chase = std::get_if<Chase>(&out)) fields.optional("target", chase->target);
}

void put_keys(Call& call, const MoverState& mover) {
  call.put("player", static_cast<double>(mover.player));
  call.reply("keys");
  const std::size_t keys = call.open(Tag::object);
  for (std::size_t move = 0; move < move_count; ++move) {
    if (mover.keys[move].empty()) continue;
    call.reply(key_names[move]);
    const std::size_t list = call.open(Tag::list);
    for (const Source source : mover.keys[move]) {
      if (source != no_source) call.reply(the_world().state.input.name_of(source));
    }
    Call::close(list);
  }
  Call::close(keys);
}

}  // namespace

void read(const Value& value, Mover& out) { read_mover(value, nullptr, out); }

GRAZE_CALL(mover) {
  const SpriteRecord* sprite = look_at(next_sprite(call), "mover");
  const MoverState* mover = sprite == nullptr ? nullptr : sprite->mover.get();
  if (mover == nullptr) {
    call.reply_null();
    return {};
  }
  const std::size_t object = call.open(Tag::object);
  call.put("type", mover_type_name(mover->type));
  const double* value = mover->values.data();
  for (const MoverParameter& parameter : mover_parameters(mover->type)) {
    parameter.is_switch ? call.put(parameter.name, *value != 0) : call.put(parameter.name, *value);
    ++value;
  }
  call.put("enabled", mover->enabled);
  mover->type == MoverType::chase ? call.put("target", Access::sprite(the_engine(), mover->target))
                                  : put_keys(call, *mover);
  Call::close(object);
  return {};
}

GRAZE_CALL(setMover) {
  const Sprite sprite = next_sprite(call);
  const SpriteRecord* record = Access::record(sprite);
  Mover mover;
  read_mover(call.next("mover"), record != nullptr ? record->mover.get() : nullptr, mover);
  GRAZE_TRY(call.done());
  return sprite.set_mover(mover);
}

GRAZE_CALL(impulse) {
  const Sprite sprite = next_sprite(call);
  Vec2 impulse;
  call.required("x", impulse.x);
  call.required("y", impulse.y);
  GRAZE_TRY(call.done());
  return sprite.impulse(impulse.x, impulse.y);
}

GRAZE_CALL(jump) { return next_sprite(call).jump(); }

GRAZE_CALL(blocked) {
  const Sprite sprite = next_sprite(call);
  const Vec2 way = next_point(call, "dx", "dy");
  GRAZE_TRY(call.done());
  call.reply(sprite.blocked(way.x, way.y));
  return {};
}

GRAZE_CALL(crushed) { return reply_from_sprite(call, &Sprite::crushed); }
GRAZE_CALL(grounded) { return reply_from_sprite(call, &Sprite::grounded); }
GRAZE_CALL(crouching) { return reply_from_sprite(call, &Sprite::crouching); }

GRAZE_CALL(touches) {
  const std::vector<Touch> touches = next_sprite(call).touches();
  const std::size_t list = call.open(Tag::list);
  for (const Touch& touch : touches) {
    const std::size_t object = call.open(Tag::object);
    call.put("sprite", touch.sprite);
    put_cell(call, {touch.level, touch.layer, touch.column, touch.row, touch.object});
    call.put("normal", touch.normal);
    Call::close(object);
  }
  Call::close(list);
  return {};
}

GRAZE_CALL(dropThrough) { return next_sprite(call).drop_through(); }
GRAZE_CALL(carve) { return paint(call, false); }

GRAZE_CALL(fill) { return paint(call, true); }

}  // namespace graze::core
