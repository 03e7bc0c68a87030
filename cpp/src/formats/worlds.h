// What LDtk's projects and Tiled's worlds have in common.
#pragma once

#include <graze/map_object.h>

#include "formats/document.h"

namespace graze::core {

inline constexpr std::size_t max_world_levels = 4096;

inline Status no_such_level(const Node& root, std::span<const WorldLevel> levels, std::string_view name) {
  std::string known;
  for (const WorldLevel& level : levels) {
    if (known.size() < 400) known += join({known.empty() ? ", but " : ", ", quote(level.name)});
  }
  return fail(ErrorCode::unknown_name, {root.file(), ": it has no level named ", quote(name), known});
}

}  // namespace graze::core
