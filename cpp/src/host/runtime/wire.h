// Values on their way to and from JavaScript: a tag, a 32-bit length, and that many bytes. See web/src/wasm/wire.ts.
#pragma once

#include <cstdint>

namespace graze::core {

enum class Tag : std::uint8_t {
  nothing,
  null,
  boolean,  // a double, 0 or 1
  number,
  text,
  bytes,
  list,     // values
  object,   // keys and values, in turn
  handle,   // three doubles: kind, id, ticket
  foreign,  // another game's handle
  other,    // nothing that any call takes
  error,    // code and message
};

enum class HandleKind : std::uint8_t { sprite, image, map, level, shader };

inline constexpr std::size_t wire_header_size = 5;

}  // namespace graze::core
