// Short ways to offer a method of the C++ API to JavaScript. The sprite is the call's first argument.
#pragma once

#include "host/runtime/call.h"

namespace graze::core {

inline Sprite next_sprite(Call& call, const char* name = "sprite") {
  Sprite sprite;
  call.required(name, sprite);
  return sprite;
}

template <class Getter>
Status reply_from_sprite(Call& call, Getter getter) {
  call.reply((next_sprite(call).*getter)());
  return call.done();
}

template <class Argument>
Status pass_to_sprite(Call& call, const char* name, Status (Sprite::*setter)(Argument) const) {
  const Sprite sprite = next_sprite(call);
  std::remove_cvref_t<Argument> value{};
  call.required(name, value);
  GRAZE_TRY(call.done());
  return (sprite.*setter)(value);
}

void reply_levels(Call& call, std::span<const WorldLevel> levels);
/// Into an object that is open. The level is null for what is no tile.
void put_cell(Call& call, const TileCell& cell);

/// Two numbers in a row.
inline Vec2 next_point(Call& call, const char* x_name = "x", const char* y_name = "y") {
  Vec2 point;
  call.required(x_name, point.x);
  call.required(y_name, point.y);
  return point;
}

}  // namespace graze::core
