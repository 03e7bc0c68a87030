// From files to assets. Each function is in an object file of its own, so a game links only the parsers that it calls.
// Errors name the file and the field. The asset is named `path`, as given.
#pragma once

#include <string_view>

#include "assets/tile_map.h"
#include "formats/files.h"

namespace graze::core {

/// A PNG, or a picture that the browser decoded.
Result<SheetRef> load_image(Files& files, std::string_view path);
/// Aseprite or TexturePacker JSON, with its images.
Result<SheetRef> load_sheet(Files& files, std::string_view path);
/// A Tiled map in XML or JSON, with its tile sets, templates and images.
Result<TileMapRef> load_map(Files& files, std::string_view path);

}  // namespace graze::core
