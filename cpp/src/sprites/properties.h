// The table of properties as data, with each value as one number.
#pragma once

#include <graze/error.h>

#include <algorithm>
#include <array>
#include <optional>
#include <type_traits>

#include "base/color.h"
#include "base/fail.h"
#include "base/words.h"
#include "sprites/property_table.h"
#include "sprites/slot.h"

namespace graze::core {

enum class Prop : std::uint8_t {
#define GRAZE_ROW(member, ...) member,
  GRAZE_SPRITE_PROPERTIES(GRAZE_ROW)
#undef GRAZE_ROW
};

enum class PropKind : std::uint8_t { number, whole, toggle, choice, color, optional_color };

inline constexpr double no_color = -1;
/// Of a time scale, and of a product of them.
inline constexpr double max_pace = 16;

/// A switch is 0 or 1, a choice is its index, and a colour is packed.
template <class Type>
constexpr double to_number(Type value) {
  if constexpr (std::same_as<Type, Color>) {
    return pack_color(value);
  } else if constexpr (std::same_as<Type, std::optional<Color>>) {
    return value ? pack_color(*value) : no_color;
  } else {
    return static_cast<double>(value);
  }
}

template <class Type>
constexpr Type from_number(double number) {
  if constexpr (std::same_as<Type, Color>) {
    return unpack_color(number);
  } else if constexpr (std::same_as<Type, std::optional<Color>>) {
    return number == no_color ? Type() : unpack_color(number);
  } else if constexpr (Worded<Type>) {
    return static_cast<Type>(static_cast<int>(number));
  } else {
    return static_cast<Type>(number);
  }
}

/// The type that games see.
template <class Type>
using Exposed = std::conditional_t<std::same_as<Type, std::uint8_t>, int, Type>;

struct PropInfo {
  const char* name;
  double initial;
  double min;
  double max;
  /// Of a choice.
  Words words{};
  PropKind kind = PropKind::number;
  std::uint8_t bit = 0;
  bool apart = false;
  bool extra = false;
  float drag = 0;
};

namespace property_table {

struct Range {
  double min;
  double max;
};
constexpr Range from(double min, double max) { return {min, max}; }
inline constexpr Range any{-max_number, max_number};
enum Kept : std::uint8_t { shared, record, extra, apart };

template <class Type>
constexpr PropInfo row(const char* name, Type initial, Range range, Kept kept, std::uint8_t bit, double drag) {
  PropKind kind = std::is_integral_v<Type> ? PropKind::whole : PropKind::number;
  Words words;
  if constexpr (std::same_as<Type, bool>) {
    kind = PropKind::toggle;
    range = {0, 1};
  } else if constexpr (Worded<Type>) {
    kind = PropKind::choice;
    words = words_of(initial);
    range = {0, static_cast<double>(words.size() - 1)};
  } else if constexpr (!std::is_arithmetic_v<Type>) {
    kind = std::same_as<Type, Color> ? PropKind::color : PropKind::optional_color;
    range = {kind == PropKind::color ? 0 : no_color, 0xffffffff};
  }
  return {name,          to_number(initial),      range.min, range.max, words, kind, bit, kept == apart,
          kept == extra, static_cast<float>(drag)};
}

inline constexpr std::array rows{
#define GRAZE_ROW(member, name, Type, initial, range, kept, bit, drag) row<Type>(name, initial, range, kept, bit, drag),
    GRAZE_SPRITE_PROPERTIES(GRAZE_ROW)
#undef GRAZE_ROW
};

}  // namespace property_table

inline constexpr std::size_t prop_count = property_table::rows.size();

constexpr const PropInfo& prop_info(Prop prop) { return property_table::rows[static_cast<std::size_t>(prop)]; }

/// Calls `visit(prop, field)` for each property that is a field of the record or, if it has them, of its extras.
template <class Record, class Visit>
constexpr void each_field(Record& sprite, Visit visit) {
#define GRAZE_VISIT_shared(member) visit(Prop::member, sprite.member);
#define GRAZE_VISIT_record(member) visit(Prop::member, sprite.member);
#define GRAZE_VISIT_extra(member) \
  if (sprite.extras) visit(Prop::member, sprite.extras->member);
#define GRAZE_VISIT_apart(member)
#define GRAZE_ROW(member, name, Type, initial, range, kept, bit, drag) GRAZE_VISIT_##kept(member)
  GRAZE_SPRITE_PROPERTIES(GRAZE_ROW)
#undef GRAZE_ROW
}

double get_prop(const SpriteRecord& sprite, Prop prop);
Status check_prop(const SpriteRecord& sprite, Prop prop, double value);
/// Stores a checked value of a property that is not kept apart, and does nothing else: see set_prop().
void put_field(SpriteRecord& sprite, Prop prop, double value);

/// Reading refuses a number that is out of the property's range.
void archive_number(StateArchive& archive, Prop prop, double& value);
/// For a field that differs from its initial value.
void archive_field(StateArchive& archive, SpriteRecord& sprite, Prop prop);

}  // namespace graze::core
