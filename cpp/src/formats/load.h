// From files to assets. Errors name the file and the field. The asset is named `path`, as given.
#pragma once

#include <string_view>

#include "assets/tile_map.h"
#include "formats/files.h"

namespace graze::core {

using WorldLevels = std::vector<WorldLevel>;

/// A PNG, or a picture that the browser decoded.
Result<SheetRef> load_image(Files& files, std::string_view path);
/// An .aseprite file, or Aseprite or TexturePacker JSON with its images.
Result<SheetRef> load_sheet(Files& files, std::string_view path, const LoadOptions& options = {});
/// BMFont's text or XML, with its pages.
Result<SheetRef> load_font(Files& files, std::string_view path);
/// A Tiled map in XML or JSON, with its tile sets, templates and images.
Result<TileMapRef> load_map(Files& files, std::string_view path, const LoadOptions& options = {});
/// What is in an LDtk project or a Tiled world.
Result<WorldLevels> load_world(Files& files, std::string_view path, const LoadOptions& options = {});
/// One of those.
Result<TileMapRef> load_level(Files& files, std::string_view path, std::string_view level,
                              const LoadOptions& options = {});

/// With neither a sheet nor a map, it is a world.
struct Asset {
  SheetRef sheet{};
  TileMapRef map{};
  WorldLevels levels{};
};

/// Whichever the file's content shows it to be.
Result<Asset> load_asset(Files& files, std::string_view path, const LoadOptions& options = {});

}  // namespace graze::core
