// What a sprite's mover remembers from step to step. motion/ steers by it.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "input/input.h"
#include "math/vector.h"
#include "sprites/slot.h"

namespace graze::core {

/// The index of the type in graze::Mover.
enum class MoverType : std::uint8_t { none, axis, heading, inertia, platformer, chase };
inline constexpr std::size_t mover_type_count = 6;
inline constexpr std::size_t max_mover_parameters = 13;

using MoverValues = std::array<double, max_mover_parameters>;

inline constexpr Source no_source = 0xffff;

/// What the game has left of the speed that a mover's keys give.
struct Slowing {
  /// That speed, which recovers a little on each step.
  double speed = 0;
  /// For the next step alone: the most that it keeps, as a part of the full speed.
  double share = 1;
};

/// What a write of the game's has displaced. No tuning reaches that parameter until the game puts it back.
struct DisplacedValue {
  /// What the mover was made with.
  double first = 0;
  /// What was in effect: that, or a tuned value.
  double last_read = 0;
};

struct MoverState {
  MoverType type = MoverType::none;
  /// Those in effect, in the order of its parameters. retune_mover() works them out from the next two.
  MoverValues values{};
  /// As the game gave them.
  MoverValues own{};
  /// By parameter, or empty until the game first writes to one.
  std::vector<std::optional<DisplacedValue>> displaced;
  /// By Move. An empty list follows the action, and one of `no_source` alone follows nothing.
  std::array<std::vector<Source>, move_count> keys;
  bool enabled = true;
  std::uint8_t player = 0;
  /// The velocity as it was left. If the sprite's differs, the game has set it.
  Vec2 last_velocity;

  // Axis, heading and chase set the velocity anew on each step, so they keep apart what comes from gravity, pushes and
  // the game.
  Vec2 drift;
  /// Along x and y, once the game has slowed it.
  std::array<std::optional<Slowing>, 2> slowings;
  /// Of a heading.
  double speed = 0;

  // Of a platformer. Both counts are of steps left.
  std::uint32_t coyote = 0;
  std::uint32_t buffered = 0;
  /// The same, for a press during a pause.
  std::uint32_t buffered_in_pause = 0;
  bool jump_asked = false;
  /// Only within a step.
  bool took_off = false;
  /// Rising from a jump that can still be cut short.
  bool jumping = false;
  /// The part of that rise which is not the jump's own.
  double lent_rise = 0;
  /// How far its ground rose in the last step: before the bodies moved, and after.
  double ground_rise = 0;
  double late_rise = 0;
  bool wants_crouch = false;
  bool crouching = false;
  /// Of its body in the last step, and before it crouched.
  double height = 0;
  double standing_height = 0;

  // Of a chaser.
  SpriteLink target;
  /// Where the middle of its hull is heading, in the world, unless that is straight for the target.
  std::optional<Vec2> waypoint;
  /// Until it looks for its way again.
  std::uint8_t steps_to_plan = 0;

  [[nodiscard]] bool drifts() const {
    return type == MoverType::axis || type == MoverType::heading || type == MoverType::chase;
  }
  /// Null if there is none.
  [[nodiscard]] const DisplacedValue* displaced_at(std::size_t parameter) const {
    return parameter < displaced.size() && displaced[parameter] ? &*displaced[parameter] : nullptr;
  }
  [[nodiscard]] double first_value(std::size_t parameter) const {
    const DisplacedValue* value = displaced_at(parameter);
    return value != nullptr ? value->first : own[parameter];
  }
};

}  // namespace graze::core
