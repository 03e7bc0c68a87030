// Text as editors save it.
#pragma once

#include <string>
#include <string_view>

#include "base/archive.h"

namespace graze::core {

/// To valid UTF-8 without a byte order mark, from UTF-8, UTF-16, UTF-32, or XML that declares Latin-1.
Result<std::string> decode_text(ByteView bytes);
std::string encode_character(std::uint32_t code);
/// Counted from 1.
std::size_t line_at(std::string_view text, std::size_t offset);
std::string_view trim(std::string_view text);
/// Skips white space. False if there is anything else that is not base64.
bool decode_base64(std::string_view text, Bytes& out);

}  // namespace graze::core
