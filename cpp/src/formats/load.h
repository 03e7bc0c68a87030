// From files to assets. Errors name the file and the field. The asset is named `path`, as given.
#pragma once

#include <string_view>
#include <variant>

#include "assets/tile_map.h"
#include "formats/files.h"

namespace graze::core {

/// A PNG, or a picture that the browser decoded.
Result<SheetRef> load_image(Files& files, std::string_view path);
/// Aseprite or TexturePacker JSON, with its images.
Result<SheetRef> load_sheet(Files& files, std::string_view path);
/// A Tiled map in XML or JSON, with its tile sets, templates and images.
Result<TileMapRef> load_map(Files& files, std::string_view path);

using Asset = std::variant<SheetRef, TileMapRef>;
/// Whichever of a sheet and a map the file's content shows it to be.
Result<Asset> load_asset(Files& files, std::string_view path);

}  // namespace graze::core
