// Movers: their parameters, and what they remember from step to step.
#pragma once

#include <graze/error.h>
#include <graze/mover.h>

#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "input/input.h"
#include "world/slot.h"

namespace graze::core {

/// The index of the type in graze::Mover.
enum class MoverType : std::uint8_t { none, axis, heading, inertia, platformer };
inline constexpr std::size_t mover_type_count = 5;
inline constexpr std::size_t max_mover_parameters = 13;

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

using MoverValues = std::array<double, max_mover_parameters>;

/// "" for none.
const char* mover_type_name(MoverType type);
std::optional<MoverType> find_mover_type(std::string_view name);
std::span<const MoverParameter> mover_parameters(MoverType type);
std::optional<std::uint8_t> find_mover_parameter(MoverType type, std::string_view name);
Status check_mover_value(const MoverParameter& parameter, double value);

/// The lists of MoverKeys, in the order of Move.
inline constexpr std::array<std::vector<std::string> MoverKeys::*, move_count> mover_key_lists{
    &MoverKeys::left, &MoverKeys::right, &MoverKeys::up, &MoverKeys::down, &MoverKeys::jump, &MoverKeys::run};

/// Any type of mover, as a game gives it.
struct MoverSettings {
  MoverType type = MoverType::none;
  /// In the order of its parameters.
  MoverValues values{};
  MoverKeys keys{};
};

MoverSettings settings_of(const Mover& mover);

struct MoverState {
  MoverType type = MoverType::none;
  /// The sprite's own, in the order of its parameters.
  MoverValues values{};
  /// By Move. An empty list follows the action.
  std::array<std::vector<Source>, move_count> keys;

  // Axis and heading set the velocity anew on each step, so they keep apart what comes from gravity, pushes and the
  // game.
  Vec2 drift;
  /// The velocity as it was left. If the sprite's differs, the game has set it.
  Vec2 last_velocity;
  /// Of a heading.
  double speed = 0;

  // Of a platformer. Both counts are of steps left.
  std::uint32_t coyote = 0;
  std::uint32_t buffered = 0;
  /// Rising from a jump that can still be cut short.
  bool jumping = false;
  bool wants_crouch = false;
  bool crouching = false;
  /// Of its body in the last step, and before it crouched.
  double height = 0;
  double standing_height = 0;

  [[nodiscard]] bool drifts() const { return type == MoverType::axis || type == MoverType::heading; }
};

/// The values that it moves by: the sprite's own, except where the tuning has one for its tag. It must have a mover.
MoverValues effective_mover_values(const World& world, const SpriteRecord& sprite);

/// With the sprite's own values.
Mover mover_of(const World& world, const SpriteRecord& sprite);
/// Checks everything before it changes anything. A mover of the same type keeps its motion.
Status set_steering(World& world, SpriteRecord& sprite, const MoverSettings& settings);
/// The same, and a sprite that becomes a platformer, and crossed solids until then, now slides.
Status set_mover(World& world, SpriteRecord& sprite, const MoverSettings& settings);
Status set_mover(World& world, SpriteRecord& sprite, const Mover& mover);

/// Sets the velocity for this step from the held input and gravity.
void steer(World& world, SpriteRecord& sprite);

void archive(StateArchive& archive, MoverState& mover);

}  // namespace graze::core
