#include "base/fail.h"
#include "formats/load.h"

namespace graze::core {

Result<SheetRef> load_image(Files& files, std::string_view path) {
  Result<File> file = open_file(files, path);
  GRAZE_TRY(within(path, file.status()));
  Result<PictureRef> picture = decode_picture(*file);
  GRAZE_TRY(within(path, picture.status()));
  return sheet_of_picture(std::string(path), std::move(*picture));
}

}  // namespace graze::core
