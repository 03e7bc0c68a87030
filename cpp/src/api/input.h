// Reading input for game code, in either language.
#pragma once

#include "world/world.h"

namespace graze::core {

/// Also notes that the game uses the control.
inline Signal ask(World& world, Source source) {
  if (world.page != nullptr && source < control_count) world.page->asked[source] = true;
  return world.state.input.read(source);
}

inline Vec2 ask_wheel(World& world) {
  if (world.page != nullptr) world.page->asked_wheel = true;
  return world.state.input.latched().wheel;
}

}  // namespace graze::core
