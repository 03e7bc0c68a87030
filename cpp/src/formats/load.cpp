#include "formats/load.h"

#include "formats/sheets/atlas.h"
#include "formats/tiled/map_reader.h"

namespace graze::core {
namespace {

template <class Kind>
Result<Asset> as_asset(Result<Kind> loaded) {
  GRAZE_TRY(loaded.status());
  return Asset(std::move(*loaded));
}

}  // namespace

Result<SheetRef> load_image(Files& files, std::string_view path) {
  Result<PictureRef> picture = decode_picture(files.open(normalise_path(path)));
  GRAZE_TRY(within(path, picture.status()));
  return sheet_of_picture(std::string(path), std::move(*picture));
}

Result<SheetRef> load_sheet(Files& files, std::string_view path) {
  Import import(files);
  return read_sheet(import, import.open(path));
}

Result<TileMapRef> load_map(Files& files, std::string_view path) {
  Import import(files);
  return MapReader(import).read(import.open(path));
}

Result<Asset> load_asset(Files& files, std::string_view path) {
  const File file = files.open(normalise_path(path));
  GRAZE_TRY(within(path, check_file(file)));
  if (opens_as_document(file.bytes)) {
    Import import(files);
    const Node root = import.open(path);
    if (is_sheet(root)) return as_asset(read_sheet(import, root));
    if (is_tiled(root)) return as_asset(MapReader(import).read(root));
    GRAZE_TRY(import.finish());
  }
  return fail(ErrorCode::bad_file, {path, ": it is not an image, a sheet, a map or a sound"});
}

}  // namespace graze::core
