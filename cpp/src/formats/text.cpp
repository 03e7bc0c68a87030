// Hot path: a map may be megabytes of text.
#include "formats/text.h"

#include <rapidjson/encodedstream.h>
#include <sodium/utils.h>

#include <algorithm>
#include <pugixml.hpp>

#include "base/fail.h"
#include "formats/files.h"

namespace graze::core {
namespace {

bool is_space(char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; }

// What RapidJSON calls an output stream.
struct Output {
  using Ch = char;
  void Put(char byte) { text += byte; }  // NOLINT(readability-identifier-naming)
  std::string& text;
};

bool declares_latin1(ByteView bytes) {
  const ByteView start = bytes.first(std::min<std::size_t>(bytes.size(), 256));
  // pugixml reads UTF-16 in place, so it needs a copy that is aligned.
  const Bytes declaration(start.begin(), start.end());
  return pugi::xml_document().load_buffer(declaration.data(), declaration.size()).encoding == pugi::encoding_latin1;
}

std::string to_utf8(ByteView bytes) {
  std::string text;
  Output out{text};
  const std::string_view saved = as_text(bytes);
  rapidjson::MemoryStream raw(saved.data(), saved.size());
  rapidjson::AutoUTFInputStream<unsigned, rapidjson::MemoryStream> in(raw);
  if (declares_latin1(bytes)) {
    for (const std::uint8_t code : bytes) rapidjson::UTF8<>::Encode(out, code);
  } else if (in.GetType() == rapidjson::kUTF8) {
    text = saved;
  } else {
    // The stream gives zeros once it has ended. A zero in the text stands for what is not a character.
    for (unsigned code = 0; in.Peek() != 0 || in.Tell() < bytes.size();) {
      const bool valid = rapidjson::AutoUTF<unsigned>::Decode(in, &code);
      rapidjson::UTF8<>::Encode(out, valid ? code : 0);
    }
  }
  return text;
}

}  // namespace

Result<std::string> decode_text(ByteView bytes) {
  std::string text = to_utf8(bytes);
  // A tool that takes a byte order mark for text saves it after its own.
  std::string_view unmarked = text;
  while (unmarked.starts_with("\ufeff")) unmarked.remove_prefix(3);
  text.erase(0, text.size() - unmarked.size());
  for (rapidjson::MemoryStream in(text.data(), text.size()); in.Tell() < text.size();) {
    const std::size_t at = in.Tell();
    unsigned code = 0;
    if (!rapidjson::UTF8<>::Decode(in, &code) || code == 0) {
      return fail(ErrorCode::bad_file, {"line ", line_at(text, at), " is not UTF-8 text"});
    }
  }
  return text;
}

std::string encode_character(std::uint32_t code) {
  std::string text;
  Output out{text};
  rapidjson::UTF8<>::Encode(out, code);
  return text;
}

std::size_t line_at(std::string_view text, std::size_t offset) {
  return 1 + std::ranges::count(text.substr(0, offset), '\n');
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

bool decode_base64(std::string_view text, Bytes& out) {
  // Data URLs may leave their padding out.
  text = text.substr(0, text.find_last_not_of("= \n\r\t") + 1);
  out.resize((text.size() / 4 * 3) + 2);
  std::size_t size = 0;
  const int error = sodium_base642bin(out.data(), out.size(), text.data(), text.size(), " \n\r\t", &size, nullptr,
                                      sodium_base64_VARIANT_ORIGINAL_NO_PADDING);
  out.resize(size);
  return error == 0;
}

}  // namespace graze::core
