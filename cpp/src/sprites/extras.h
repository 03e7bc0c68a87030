// What few sprites have. A sprite whose extras are all as they began is the same as one without any.
#pragma once

#include <graze/looks.h>

#include <memory>
#include <optional>
#include <string>

#include "sprites/property_table.h"
#include "sprites/stretch.h"

namespace graze::core {

inline constexpr double max_light_radius = 4096;
inline constexpr std::size_t max_shaders = 256;

struct Extras {
#define GRAZE_EXTRA_shared(Type, member, initial)
#define GRAZE_EXTRA_record(Type, member, initial)
#define GRAZE_EXTRA_extra(Type, member, initial) Type member = initial;
#define GRAZE_EXTRA_apart(Type, member, initial)
#define GRAZE_ROW(member, name, Type, initial, range, kept, bit, drag) GRAZE_EXTRA_##kept(Type, member, initial)
  GRAZE_SPRITE_PROPERTIES(GRAZE_ROW)
#undef GRAZE_ROW

  std::optional<Light> light;
  std::unique_ptr<Stretch> stretch;
  /// Counts from 1, in the order that the game made them. One that it has not made is not drawn with.
  std::uint32_t shader = 0;
  std::string label;
};

Status check_light(const Light& light);
void archive(StateArchive& archive, Light& light);

}  // namespace graze::core
