// Walking through UTF-8.
#pragma once

#include <string_view>

namespace graze::core {

struct Character {
  /// One byte if it is not valid: a C++ game may hand over any text.
  std::string_view bytes;
  bool valid = false;
};

/// Takes the first character off a text that is not empty.
Character take_character(std::string_view& text);

}  // namespace graze::core
