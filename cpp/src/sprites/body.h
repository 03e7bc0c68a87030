// What a sprite needs to fall, to be pushed and to be stopped by solids. motion/ does all three.
#pragma once

#include <graze/geometry.h>

#include <optional>
#include <vector>

#include "math/hull.h"
#include "sprites/properties.h"

namespace graze::core {

inline constexpr std::size_t max_touches = 256;
inline constexpr std::size_t max_leading_touches = 8;

/// A solid sprite or, without one, a tile.
struct BodyTouch {
  SpriteLink sprite;
  /// The id of the tile's level, or 0.
  std::uint64_t level = 0;
  std::uint32_t layer = 0;
  std::int32_t column = 0;
  std::int32_t row = 0;
  Vec2 normal;
};

/// Where a body was last known to be on its own side of every solid. All is in the world's space.
struct Fit {
  Vec2 position;
  Hull hull;
  /// Where the runtime last put it. If it is anywhere else, the game has placed it there.
  Vec2 left_at;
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
  bool crushed = false;
  /// Of `touches`, those at the front, which turned it aside. The rest were met at the same moments.
  std::uint8_t leading_touches = 0;
  /// Empty on a tile.
  SpriteLink ground;
  /// From its position down to its feet, while it is grounded.
  double foot = 0;
  std::vector<BodyTouch> touches;
  /// Empty until its first move, and after a teleport.
  std::optional<Fit> fit;
  /// While it is crushed inside a solid: the way that it was being pushed.
  Vec2 pressed;
  /// For one that bounces: the speed of the last moving ground that it met, and whether it lies on such ground.
  double ground_speed = 0;
  bool rests_on_lift = false;
  /// Energy that bounces have wrongly given it, or taken, for a later one to put right.
  double surplus = 0;

  /// It has been asked to fall through what it stands on.
  bool dropping = false;

  // Only within a step.
  /// Its turn to move is still to come.
  bool waiting = false;
  bool tweened = false;
  /// Its indices in the SolidIndex and in the Group.
  std::uint32_t solid_key = 0;
  std::uint32_t member_key = 0;
  /// If it is `tweened`, in its parent's space.
  Vec2 tweened_from;
  Vec2 tweened_to;
};

}  // namespace graze::core
