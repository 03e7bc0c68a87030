// Code points to and from UTF-8.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace graze::core {

inline constexpr std::uint32_t invalid_code_point = 0x110000;

inline void append_utf8(std::string& out, std::uint32_t code) {
  const unsigned extra = unsigned{code >= 0x80} + unsigned{code >= 0x800} + unsigned{code >= 0x10000};
  out += static_cast<char>(extra == 0 ? code : (0xff80U >> extra) | (code >> (6 * extra)));
  for (unsigned i = extra; i-- > 0;) out += static_cast<char>(0x80U | ((code >> (6 * i)) & 0x3fU));
}

/// Reads the code point at `at`, and moves past it by at least one byte.
inline std::uint32_t read_utf8(std::string_view text, std::size_t& at) {
  std::uint32_t code = static_cast<std::uint8_t>(text[at++]);
  if (code < 0x80) return code;
  if (code < 0xc2 || code > 0xf4) return invalid_code_point;
  const unsigned extra = 1 + unsigned{code >= 0xe0} + unsigned{code >= 0xf0};
  code &= 0x3fU >> extra;
  for (unsigned i = 0; i < extra; ++i, ++at) {
    if (at == text.size() || (text[at] & 0xc0) != 0x80) return invalid_code_point;
    code = (code << 6U) | (text[at] & 0x3fU);
  }
  const bool overlong = extra > 1 && code < 1U << (5 * extra + 1);
  const bool surrogate = code >> 11U == 0x1b;
  return overlong || surrogate || code > invalid_code_point ? invalid_code_point : code;
}

}  // namespace graze::core
