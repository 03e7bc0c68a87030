// What a sprite needs to fall, to be pushed and to be stopped by solids. motion/ does all three.
#pragma once

#include <graze/geometry.h>

#include <vector>

#include "sprites/properties.h"

namespace graze::core {

inline constexpr std::size_t max_touches = 8;

/// A solid sprite or, without one, a tile.
struct BodyTouch {
  SpriteLink sprite;
  std::int32_t column = 0;
  std::int32_t row = 0;
  Vec2 normal;
};

struct Body {
  double gravity = prop_info(Prop::gravity).initial;
  double mass = prop_info(Prop::mass).initial;
  double restitution = prop_info(Prop::restitution).initial;

  // As the last step left it.
  bool grounded = false;
  bool on_one_way = false;
  /// It is grounded on a ceiling.
  bool upside_down = false;
  /// It bounced off a solid that did not give way.
  bool rebounded = false;
  /// Empty on a tile.
  SpriteLink ground;
  /// From its position down to its feet, while it is grounded.
  double foot = 0;
  std::vector<BodyTouch> touches;

  /// It has been asked to fall through what it stands on.
  bool dropping = false;
  /// Only while sprites move: its turn is still to come.
  bool waiting = false;
  /// Only while sprites move: its index in MotionCache::solids.
  std::uint32_t solid_key = 0;
};

}  // namespace graze::core
