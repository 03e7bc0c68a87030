#include "formats/text.h"

#include <algorithm>

#include "base/fail.h"
#include "formats/files.h"
#include "formats/utf8.h"

namespace graze::core {
namespace {

bool is_space(char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; }

// A lone surrogate comes out as invalid UTF-8, to be refused with the rest.
std::string from_utf16(ByteView bytes, bool big_endian) {
  const auto unit = [&](std::size_t at) {
    return (std::uint32_t{bytes[at + (big_endian ? 0 : 1)]} << 8U) | bytes[at + (big_endian ? 1 : 0)];
  };
  std::string text;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    std::uint32_t code = unit(at);
    if (code >> 10U == 0x36 && at + 3 < bytes.size() && unit(at + 2) >> 10U == 0x37) {
      at += 2;
      code = 0x10000 + ((code & 0x3ffU) << 10U) + (unit(at) & 0x3ffU);
    }
    append_utf8(text, code);
  }
  return text;
}

bool declares_latin1(std::string_view text) {
  const std::string_view declaration = text.substr(0, text.find('>'));
  return text.starts_with("<?xml") && declaration.find("8859-1") != std::string_view::npos;
}

int base64_digit(char c) {
  if (c >= 'A' && c <= 'Z') return c - 'A';
  if (c >= 'a' && c <= 'z') return c - 'a' + 26;
  if (c >= '0' && c <= '9') return c - '0' + 52;
  if (c == '+') return 62;
  return c == '/' ? 63 : -1;
}

}  // namespace

Result<std::string> decode_text(ByteView bytes) {
  const std::string_view raw = as_text(bytes);
  // Without a mark, UTF-16 shows in the zero half of the first character, which is ASCII in JSON and XML.
  const bool big_endian = raw.starts_with("\xfe\xff") || (raw.size() > 1 && raw[0] == 0);
  const bool little_endian = raw.starts_with("\xff\xfe") || (raw.size() > 1 && raw[1] == 0);
  std::string text;
  if (big_endian || little_endian) {
    text = from_utf16(bytes, big_endian);
  } else if (declares_latin1(raw)) {
    for (const std::uint8_t byte : bytes) append_utf8(text, byte);
  } else {
    text = raw;
  }
  std::size_t marks = 0;
  while (std::string_view(text).substr(marks).starts_with("\xef\xbb\xbf")) marks += 3;
  text.erase(0, marks);
  for (std::size_t at = 0; at < text.size();) {
    const std::uint32_t code = read_utf8(text, at);
    if (code == 0 || code == invalid_code_point) {
      return fail(ErrorCode::bad_file, {"line ", line_at(text, at), " is not UTF-8 text"});
    }
  }
  return text;
}

std::size_t line_at(std::string_view text, std::size_t offset) {
  std::size_t line = 1;
  for (const char c : text.substr(0, offset)) line += c == '\n' ? 1 : 0;
  return line;
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

bool decode_base64(std::string_view text, Bytes& out) {
  text = trim(text);
  while (text.ends_with('=')) text.remove_suffix(1);
  out.reserve(text.size() / 4 * 3 + 2);
  std::uint32_t bits = 0;
  unsigned count = 0;
  for (const char c : text) {
    if (is_space(c)) continue;
    const int digit = base64_digit(c);
    if (digit < 0) return false;
    bits = (bits << 6U) | static_cast<std::uint32_t>(digit);
    count += 6;
    if (count < 8) continue;
    count -= 8;
    out.push_back(static_cast<std::uint8_t>(bits >> count));
  }
  return true;
}

}  // namespace graze::core
