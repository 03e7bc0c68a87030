#include "base/utf8.h"

#include <rapidjson/encodings.h>
#include <rapidjson/memorystream.h>

namespace graze::core {

Character take_character(std::string_view& text) {
  rapidjson::MemoryStream stream(text.data(), text.size());
  unsigned code = 0;
  const bool valid = rapidjson::UTF8<>::Decode(stream, &code);
  // The bytes after a bad one may be good.
  const Character character{text.substr(0, valid ? stream.Tell() : 1), valid};
  text.remove_prefix(character.bytes.size());
  return character;
}

}  // namespace graze::core
