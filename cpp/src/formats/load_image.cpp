#include "base/fail.h"
#include "formats/load.h"

namespace graze::core {

Result<SheetRef> load_image(Files& files, std::string_view path) {
  Result<PictureRef> picture = decode_picture(files.open(normalise_path(path)));
  GRAZE_TRY(within(path, picture.status()));
  return sheet_of_picture(std::string(path), std::move(*picture));
}

}  // namespace graze::core
