// The table of each mover's parameters.
#include "base/fail.h"
#include "motion/mover.h"

namespace graze::core {
namespace {

constexpr double most = 1e9;

template <class Type, class Value>
constexpr Value& member_of(Mover& mover, Value Type::* member) {
  return std::get_if<Type>(&mover)->*member;
}

template <auto Member>
double access(Mover& mover, std::optional<double> value) {
  auto& member = member_of(mover, Member);
  if (value) member = static_cast<std::remove_reference_t<decltype(member)>>(*value);
  return member;
}

// Files and steering.cpp rely on their order.
constexpr std::array<MoverParameter, 4> axis{{
    {"speed", 5, 20, most, access<&Axis::speed>},
    {"normalize", 0, 1, 1, access<&Axis::normalize>, true},
    {"drag", 0.25, 2, most, access<&Axis::drag>},
    {"analog", 0, 1, 1, access<&Axis::analog>, true, true},
}};

constexpr std::array<MoverParameter, 5> heading{{
    {"speed", 5, 20, most, access<&Heading::speed>},
    {"turn", 5, 20, most, access<&Heading::turn>},
    {"acceleration", 0, 1, most, access<&Heading::acceleration>},
    {"friction", 0, 0.5, most, access<&Heading::friction>},
    {"drag", 0.25, 2, most, access<&Heading::drag>},
}};

constexpr std::array<MoverParameter, 3> inertia{{
    {"acceleration", 0.2, 2, most, access<&Inertia::acceleration>},
    {"friction", 0.02, 0.5, most, access<&Inertia::friction>},
    {"maxSpeed", 5, 20, most, access<&Inertia::max_speed>},
}};

constexpr std::array<MoverParameter, max_mover_parameters> platformer{{
    {"speed", 1.5, 6, most, access<&Platformer::speed>},
    {"runSpeed", 2.5, 10, most, access<&Platformer::run_speed>},
    {"crouchSpeed", 0.75, 4, most, access<&Platformer::crouch_speed>},
    {"acceleration", 0.25, 2, most, access<&Platformer::acceleration>},
    {"friction", 0.3, 2, most, access<&Platformer::friction>},
    {"airAcceleration", 0.15, 2, most, access<&Platformer::air_acceleration>},
    {"airFriction", 0.05, 1, most, access<&Platformer::air_friction>},
    {"gravity", 0.23, 1, most, access<&Platformer::gravity>},
    {"jumpSpeed", 5, 12, most, access<&Platformer::jump_speed>},
    {"jumpCut", 0.45, 1, 1, access<&Platformer::jump_cut>},
    {"maxFall", 6, 20, most, access<&Platformer::max_fall>},
    {"coyoteTime", 6, 20, most, access<&Platformer::coyote_time>},
    {"jumpBuffer", 6, 20, most, access<&Platformer::jump_buffer>},
}};

constexpr std::array<MoverParameter, 3> chase{{
    {"speed", 1, 6, most, access<&Chase::speed>},
    {"distance", 0, 200, most, access<&Chase::distance>},
    {"drag", 0.25, 2, most, access<&Chase::drag>},
}};

static_assert(platformer[platformer_gravity].name == std::string_view("gravity"));
static_assert(platformer[platformer_jump_buffer].name == std::string_view("jumpBuffer"));

constexpr std::array<std::span<const MoverParameter>, mover_type_count> tables{
    {{}, axis, heading, inertia, platformer, chase}};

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
