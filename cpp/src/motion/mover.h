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
#include "sprites/sprite_record.h"

namespace graze::core {

struct MoverParameter {
  /// As JavaScript spells it.
  const char* name;
  double initial;
  /// A slider goes from `min` to this.
  double slider_max;
  /// The legal range.
  double max;
  /// Where it is in the type's public struct.
  std::uint8_t offset;
  /// Its value is 0 or 1.
  bool is_switch = false;

  static constexpr double min = 0;
};

/// From the first after `none`.
inline constexpr std::array mover_type_words{"axis", "heading", "inertia", "platformer"};

/// "" for none.
const char* mover_type_name(MoverType type);
std::optional<MoverType> find_mover_type(std::string_view name);
std::span<const MoverParameter> mover_parameters(MoverType type);
std::optional<std::uint8_t> find_mover_parameter(MoverType type, std::string_view name);
Status check_mover_value(const MoverParameter& parameter, double value);

/// The lists of MoverKeys, in the order of Move.
inline constexpr std::array<std::vector<std::string> MoverKeys::*, move_count> mover_key_lists{
    &MoverKeys::left, &MoverKeys::right, &MoverKeys::up, &MoverKeys::down, &MoverKeys::jump, &MoverKeys::run};

/// `values` are in the order of the type's parameters.
Mover make_mover(MoverType type, const MoverValues& values, MoverKeys keys);

/// A designer's value, for the movers of one type on every sprite with a tag.
struct MoverOverride {
  Name tag = no_name;
  /// The index of its type in graze::Mover, and of the parameter in that type's table.
  std::uint8_t type = 0;
  std::uint8_t parameter = 0;
  double value = 0;
  friend bool operator==(const MoverOverride&, const MoverOverride&) = default;
};

/// The values that it moves by: the sprite's own, except where the tuning has one for its tag. It must have a mover.
MoverValues effective_mover_values(std::span<const MoverOverride> tuning, const SpriteRecord& sprite);

/// With the sprite's own values.
Mover mover_of(const Input& input, const SpriteRecord& sprite);
/// Checks everything before it changes anything. A mover of the same type keeps its motion. A sprite that becomes a
/// platformer, and crossed solids until then, now slides.
Status set_mover(const Input& input, SpriteRecord& sprite, const Mover& mover);

/// Sets the velocity for this step from the held input and gravity.
void steer(const Input& input, std::span<const MoverOverride> tuning, SpriteRecord& sprite);

void archive(StateArchive& archive, MoverState& mover);

}  // namespace graze::core
