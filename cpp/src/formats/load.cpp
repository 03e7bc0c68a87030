#include "formats/load.h"

#include "formats/aseprite/sheet.h"
#include "formats/bmfont.h"
#include "formats/ldtk/project.h"
#include "formats/sheets/atlas.h"
#include "formats/tiled/map_reader.h"
#include "formats/tiled/world.h"

namespace graze::core {
namespace {

enum Option : std::uint8_t { no_options = 0, layer_options = 1, slice_option = 2, project_option = 4 };

Status check_options(std::string_view path, const LoadOptions& options, unsigned allowed) {
  const auto refuse = [&](const char* name, const char* kinds) {
    return fail(ErrorCode::invalid_argument, {path, ": the option \"", name, "\" is only for ", kinds});
  };
  if ((allowed & layer_options) == 0 && !(options.mask.empty() && options.without.empty()))
    return refuse(options.mask.empty() ? "without" : "mask", ".aseprite files");
  if ((allowed & slice_option) == 0 && !options.slice.empty()) return refuse("slice", "Aseprite's files and sheets");
  if ((allowed & project_option) == 0 && !options.project.empty()) return refuse("project", "Tiled's maps and worlds");
  return {};
}

// What has just been read is not shared yet, which makes these casts safe.
void take_checksum(const Sheet& from, const Sheet& to) { const_cast<Sheet&>(to).checksum = from.checksum; }

void take_checksum(const TileMap& from, const TileMap& to) {
  const_cast<TileMap&>(to).checksum = from.checksum;
  take_checksum(*from.sheet, *to.sheet);
}

/// See Import::refines().
template <class Read>
auto with_stored_checksum(Import& import, Read read) {
  auto loaded = read();
  if (loaded.ok() && import.options.slice.empty() && import.options.project.empty() &&
      import.start_again_for_checksum()) {
    if (const auto plain = read()) take_checksum(**plain, **loaded);
  }
  return loaded;
}

Result<SheetRef> sheet_of(Import& import, std::string_view path) {
  GRAZE_TRY(check_options(path, import.options, slice_option));
  return with_stored_checksum(import, [&] { return read_sheet(import, import.open(path)); });
}

Result<SheetRef> font_of(Import& import, std::string_view path) {
  GRAZE_TRY(check_options(path, import.options, no_options));
  return read_font(import, import.open(path));
}

Result<TileMapRef> map_of(Import& import, std::string_view path) {
  GRAZE_TRY(check_options(path, import.options, project_option));
  const Node root = import.open(path);
  return with_stored_checksum(import, [&] { return MapReader(import).read(root, root); });
}

Result<Node> open_world(Import& import, std::string_view path) {
  const Node root = import.open(path);
  if (!is_ldtk(root) && !is_tiled_world(root)) root.reject(itself, {"is neither an LDtk project nor a Tiled world"});
  GRAZE_TRY(import.finish());
  GRAZE_TRY(check_options(path, import.options, is_ldtk(root) ? no_options : project_option));
  return root;
}

Result<WorldLevels> world_of(Import& import, std::string_view path) {
  Result<Node> root = open_world(import, path);
  GRAZE_TRY(root.status());
  return is_ldtk(*root) ? read_ldtk_world(import, *root) : read_tiled_world(import, *root);
}

template <class Kind>
Result<Asset> as_asset(Kind Asset::* part, Result<Kind> loaded) {
  GRAZE_TRY(loaded.status());
  Asset asset;
  asset.*part = std::move(*loaded);
  return asset;
}

}  // namespace

Result<SheetRef> load_image(Files& files, std::string_view path) {
  Result<PictureRef> picture = decode_picture(files.open(normalise_path(path)));
  GRAZE_TRY(within(path, picture.status()));
  return sheet_of_picture(std::string(path), std::move(*picture));
}

Result<SheetRef> load_sheet(Files& files, std::string_view path, const LoadOptions& options) {
  if (const File file = files.open(normalise_path(path)); is_aseprite(file.bytes)) {
    GRAZE_TRY(within(path, check_file(file)));
    GRAZE_TRY(check_options(path, options, layer_options | slice_option));
    return read_aseprite(path, file.bytes, options);
  }
  Import import(files, options);
  return sheet_of(import, path);
}

Result<SheetRef> load_font(Files& files, std::string_view path) {
  const LoadOptions options;
  Import import(files, options);
  return font_of(import, path);
}

Result<TileMapRef> load_map(Files& files, std::string_view path, const LoadOptions& options) {
  Import import(files, options);
  return map_of(import, path);
}

Result<WorldLevels> load_world(Files& files, std::string_view path, const LoadOptions& options) {
  Import import(files, options);
  return world_of(import, path);
}

Result<TileMapRef> load_level(Files& files, std::string_view path, std::string_view level, const LoadOptions& options) {
  Import import(files, options);
  Result<Node> root = open_world(import, path);
  GRAZE_TRY(root.status());
  return is_ldtk(*root) ? read_ldtk_level(import, *root, level) : read_tiled_level(import, *root, level);
}

Result<Asset> load_asset(Files& files, std::string_view path, const LoadOptions& options) {
  const File file = files.open(normalise_path(path));
  GRAZE_TRY(within(path, check_file(file)));
  if (is_aseprite(file.bytes)) return as_asset(&Asset::sheet, load_sheet(files, path, options));
  if (opens_as_document(file.bytes)) {
    Import import(files, options);
    const Node root = import.open(path);
    if (is_sheet(root)) return as_asset(&Asset::sheet, sheet_of(import, path));
    if (is_font(root)) return as_asset(&Asset::sheet, font_of(import, path));
    if (is_tiled(root)) return as_asset(&Asset::map, map_of(import, path));
    if (is_ldtk(root) || is_tiled_world(root)) return as_asset(&Asset::levels, world_of(import, path));
    GRAZE_TRY(import.finish());
  }
  return fail(ErrorCode::bad_file, {path, ": it is not an image, a sheet, a font, a map or a sound"});
}

}  // namespace graze::core
