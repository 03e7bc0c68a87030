// Movers: their parameters, and giving them to sprites.
#pragma once

#include <graze/error.h>
#include <graze/mover.h>

#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <vector>
#include "base/names.h"
#include "motion/motion_parts.h"

namespace graze::core {

struct MoverParameter {
  /// As JavaScript spells it.
  const char* name;
  double initial;
  /// A slider goes from `min` to this.
  double slider_max;
  /// The legal range.
  double max;
  /// Gives its value in a mover of its type, after setting it if there is a new one.
  double (*access)(Mover& mover, std::optional<double> value);
  /// Its value is 0 or 1.
  bool is_switch = false;
  /// Saved only if it has been changed: see motion_archive.h.
  bool is_rare = false;

  static constexpr double min = 0;
};

// Places in a platformer's values.
inline constexpr std::size_t platformer_gravity = 7;
inline constexpr std::size_t platformer_jump_buffer = 12;

/// From the first after `none`.
inline constexpr std::array mover_type_words{"axis", "heading", "inertia", "platformer", "chase"};

/// "" for none.
const char* mover_type_name(MoverType type);
std::optional<MoverType> find_mover_type(std::string_view name);
std::span<const MoverParameter> mover_parameters(MoverType type);
std::optional<std::uint8_t> find_mover_parameter(MoverType type, std::string_view name);
Status check_mover_value(const MoverParameter& parameter, double value);

/// The lists of MoverKeys, in the order of Move.
inline constexpr std::array<KeyList MoverKeys::*, move_count> mover_key_lists{
    &MoverKeys::left, &MoverKeys::right, &MoverKeys::up, &MoverKeys::down, &MoverKeys::jump, &MoverKeys::run};

/// `values` are in the order of the type's parameters. It is complete.
Mover make_mover(MoverType type, const MoverValues& values, MoverKeys keys, bool enabled, int player = 0);

/// A designer's value, for the movers of one type on every sprite with a tag.
struct MoverOverride {
  Name tag = no_name;
  /// The index of its type in graze::Mover, and of the parameter in that type's table.
  std::uint8_t type = 0;
  std::uint8_t parameter = 0;
  double value = 0;
  friend bool operator==(const MoverOverride&, const MoverOverride&) = default;
};

inline bool is_for(const MoverOverride& tuned, const SpriteRecord& sprite) {
  return sprite.mover && tuned.tag == sprite.tag && MoverType{tuned.type} == sprite.mover->type;
}
/// Works out the values in effect, if it has a mover. A tuned one stands in for the one that the mover was made with.
void retune_mover(std::span<const MoverOverride> tuning, SpriteRecord& sprite);

/// For a parameter that is left out of a mover of the same type: its default or, if `old` was made with that, the value
/// that leaves it to the tuning.
double value_left_out(const MoverState& old, std::size_t parameter);

/// With the values in effect. A chaser's target is left to the caller, here and in set_mover().
Mover mover_of(const Input& input, const SpriteRecord& sprite);
/// Checks everything before it changes anything. A mover of the same type keeps its motion, and each value that
/// differs is a write. A sprite that becomes a platformer or a chaser, and crossed solids until then, now slides.
Status set_mover(const Input& input, SpriteRecord& sprite, const Mover& mover,
                 std::span<const MoverOverride> tuning = {});

/// Has a platformer jump in its next move, whatever it stands on.
Status ask_to_jump(SpriteRecord& sprite);

/// Sets the velocity for this step, in which `pace` of the sprite's time passes. False if the mover is not enabled.
bool steer(const Input& input, const MotionParts& parts, SpriteRecord& sprite, double pace);
/// The velocity, in its parent's space, that takes a chaser on its way: chase.cpp.
Vec2 pursue(const MotionParts& parts, SpriteRecord& sprite, double pace);
/// In place of steering, while its time stands still.
void wait_in_pause(const Input& input, SpriteRecord& sprite);

// A mover keeps its own speed apart from any other: written_velocity.cpp.
/// Takes in whatever the game has written to the velocity since the mover last saw it.
void heed_written_velocity(SpriteRecord& sprite);
/// After that, and after the change has been added to the velocity.
void lend_velocity(SpriteRecord& sprite, Vec2 change);
/// What is left of the velocity that its keys give, whose full speed is given.
Vec2 slowed_keys(MoverState& mover, Vec2 steered, double full_speed, double pace);

}  // namespace graze::core
