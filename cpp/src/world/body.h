// What a sprite needs to fall, to be pushed and to be stopped by solids.
#pragma once

#include <graze/error.h>
#include <graze/shape.h>

#include <vector>

#include "math/vector.h"
#include "world/slot.h"

namespace graze::core {

struct State;

inline constexpr std::size_t max_touches = 8;
inline constexpr double min_mass = 1e-9;
inline constexpr double max_restitution = 10;

/// A solid sprite or, without one, a tile.
struct BodyTouch {
  SpriteLink sprite;
  std::int32_t column = 0;
  std::int32_t row = 0;
  Vec2 normal;
};

struct Body {
  double gravity = 0;
  double mass = 1;
  double restitution = 1;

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

/// False for the touch of a sprite that has been removed since.
bool still_there(const State& state, const BodyTouch& touch);

/// Made when first asked for.
Body& body_of(SpriteRecord& sprite);
void set_solid(SpriteRecord& sprite, Solid solid);
void set_response(World& world, SpriteRecord& sprite, Response response);
void leave_ground(Body& body);
/// For a body that solids can no longer stop: it neither stands, crouches nor touches.
void forget_solids(SpriteRecord& sprite);

double gravity_of(const SpriteRecord& sprite);
/// Within max_number of 0.
double within_limit(double value);
Vec2 position_of(const SpriteRecord& sprite);
Vec2 velocity_of(const SpriteRecord& sprite);
// Both keep within max_number of 0.
void set_position(SpriteRecord& sprite, Vec2 position);
void set_velocity(SpriteRecord& sprite, Vec2 velocity);
/// The velocity, whose speed is given, after friction. It stops rather than turn round.
Vec2 slowed(Vec2 velocity, double speed, double friction);
/// For a sprite whose mover drifts: the part of its velocity that does not come from held keys.
Vec2 drift_of(const SpriteRecord& sprite);
/// After its velocity has been set.
void set_drift(SpriteRecord& sprite, Vec2 drift);
/// In such a way that every mover keeps it.
void add_velocity(SpriteRecord& sprite, Vec2 change);
Status apply_impulse(SpriteRecord& sprite, Vec2 impulse);

/// Lets two sprites rebound off each other, if they are closing along a unit vector of the world from a to b.
void exchange_impulse(World& world, SpriteRecord& a, SpriteRecord& b, Vec2 normal);
/// Parts the two sprites of one of the step's contacts, and lets them rebound. A second call does nothing.
Status bounce_contact(World& world, std::uint32_t index);

void archive(StateArchive& archive, Body& body);

}  // namespace graze::core
