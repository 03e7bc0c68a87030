// Reading the options of what is drawn, for other calls that take them too.
#pragma once

#include "host/runtime/value.h"

namespace graze::core {

inline constexpr const char* blend_words = "normal|add";

void read(const Value& value, TextStyle& out);

}  // namespace graze::core
