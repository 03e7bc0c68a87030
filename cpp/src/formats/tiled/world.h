// Reads a Tiled .world file, which says where each of several maps lies.
#pragma once

#include "assets/tile_map.h"
#include "formats/import.h"

namespace graze::core {

bool is_tiled_world(const Node& root);
Result<std::vector<WorldLevel>> read_tiled_world(Import& import, const Node& root);
Result<TileMapRef> read_tiled_level(Import& import, const Node& root, std::string_view name);

}  // namespace graze::core
