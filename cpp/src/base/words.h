// What scripts and the overlay call the values of an enum, in its order. TypeScript's unions are made from these.
#pragma once

#include <graze/drawing.h>
#include <graze/map_object.h>
#include <graze/shape.h>
#include <graze/sprite.h>

#include <array>
#include <span>

namespace graze::core {

inline constexpr std::array align_words{"left", "center", "right"};
inline constexpr std::array blend_words{"normal",    "add",       "multiply",   "screen",     "erase",
                                        "overlay",   "darken",    "lighten",    "colorDodge", "colorBurn",
                                        "hardLight", "softLight", "difference", "exclusion"};
inline constexpr std::array ease_words{"linear", "in", "out", "inOut", "back", "bounce"};
inline constexpr std::array object_shape_words{"rectangle", "point", "ellipse", "polygon",
                                               "polyline",  "text",  "tile",    "capsule"};
inline constexpr std::array orientation_words{"orthogonal", "isometric", "staggered", "hexagonal"};
inline constexpr std::array response_words{"cross", "slide", "bounce", "stop"};
/// A script says false and true for the first two.
inline constexpr std::array solid_words{"no", "yes", "oneWay"};

using Words = std::span<const char* const>;

constexpr Words words_of(Align /*any*/) { return align_words; }
constexpr Words words_of(Blend /*any*/) { return blend_words; }
constexpr Words words_of(Ease /*any*/) { return ease_words; }
constexpr Words words_of(ObjectShape /*any*/) { return object_shape_words; }
constexpr Words words_of(Orientation /*any*/) { return orientation_words; }
constexpr Words words_of(Response /*any*/) { return response_words; }
constexpr Words words_of(Solid /*any*/) { return solid_words; }

template <class Enum>
concept Worded = requires(Enum value) { words_of(value); };

}  // namespace graze::core
