// How an importer module hands what it parsed to the runtime. A pack is never stored, and comes only from this
// release's own importer, so reading checks its version and its length but trusts its contents.
#pragma once

#include <string_view>

#include "assets/tile_map.h"
#include "assets/tuning_file.h"

namespace graze::core {

struct Unpacked {
  /// For a map, its tiles. Null for a world.
  SheetRef sheet;
  /// Null if the pack holds a sheet.
  TileMapRef map;
  std::vector<WorldLevel> levels;
};

Bytes pack(const Sheet& sheet);
Bytes pack(const TileMap& map);
Bytes pack(const std::vector<WorldLevel>& levels);
Bytes pack(const TuningFile& tuning);

/// `name` becomes the asset's name.
Result<Unpacked> unpack(std::string_view name, ByteView bytes);
Result<TuningFile> unpack_tuning(ByteView bytes);

}  // namespace graze::core
