// The table of each mover's parameters.
#include <cstddef>

#include "base/fail.h"
#include "motion/mover.h"

namespace graze::core {
namespace {

constexpr double most = 1e9;

// In the order of the public structs' fields, which steering.cpp relies on.
constexpr std::array<MoverParameter, 3> axis{{
    {"speed", 5, 20, most, offsetof(Axis, speed)},
    {"normalize", 0, 1, 1, offsetof(Axis, normalize), true},
    {"drag", 0.25, 2, most, offsetof(Axis, drag)},
}};

constexpr std::array<MoverParameter, 5> heading{{
    {"speed", 5, 20, most, offsetof(Heading, speed)},
    {"turn", 5, 20, most, offsetof(Heading, turn)},
    {"acceleration", 0, 1, most, offsetof(Heading, acceleration)},
    {"friction", 0, 0.5, most, offsetof(Heading, friction)},
    {"drag", 0.25, 2, most, offsetof(Heading, drag)},
}};

constexpr std::array<MoverParameter, 3> inertia{{
    {"acceleration", 0.2, 2, most, offsetof(Inertia, acceleration)},
    {"friction", 0.02, 0.5, most, offsetof(Inertia, friction)},
    {"maxSpeed", 5, 20, most, offsetof(Inertia, max_speed)},
}};

constexpr std::array<MoverParameter, max_mover_parameters> platformer{{
    {"speed", 1.5, 6, most, offsetof(Platformer, speed)},
    {"runSpeed", 2.5, 10, most, offsetof(Platformer, run_speed)},
    {"crouchSpeed", 0.75, 4, most, offsetof(Platformer, crouch_speed)},
    {"acceleration", 0.25, 2, most, offsetof(Platformer, acceleration)},
    {"friction", 0.3, 2, most, offsetof(Platformer, friction)},
    {"airAcceleration", 0.15, 2, most, offsetof(Platformer, air_acceleration)},
    {"airFriction", 0.05, 1, most, offsetof(Platformer, air_friction)},
    {"gravity", 0.23, 1, most, offsetof(Platformer, gravity)},
    {"jumpSpeed", 5, 12, most, offsetof(Platformer, jump_speed)},
    {"jumpCut", 0.45, 1, 1, offsetof(Platformer, jump_cut)},
    {"maxFall", 6, 20, most, offsetof(Platformer, max_fall)},
    {"coyoteTime", 6, 20, most, offsetof(Platformer, coyote_time)},
    {"jumpBuffer", 6, 20, most, offsetof(Platformer, jump_buffer)},
}};

constexpr std::array<std::span<const MoverParameter>, mover_type_count> tables{
    {{}, axis, heading, inertia, platformer}};

}  // namespace

const char* mover_type_name(MoverType type) {
  return type == MoverType::none ? "" : mover_type_words[static_cast<std::size_t>(type) - 1];
}

std::optional<MoverType> find_mover_type(std::string_view name) {
  for (std::size_t i = 1; i < mover_type_count; ++i) {
    if (name == mover_type_words[i - 1]) return static_cast<MoverType>(i);
  }
  return std::nullopt;
}

std::span<const MoverParameter> mover_parameters(MoverType type) { return tables[static_cast<std::size_t>(type)]; }

std::optional<std::uint8_t> find_mover_parameter(MoverType type, std::string_view name) {
  std::uint8_t index = 0;
  for (const MoverParameter& parameter : mover_parameters(type)) {
    if (name == parameter.name) return index;
    ++index;
  }
  return std::nullopt;
}

Status check_mover_value(const MoverParameter& parameter, double value) {
  return check_quantity(parameter.name, value, MoverParameter::min, parameter.max, parameter.is_switch);
}

}  // namespace graze::core
