#include "api/loading.h"
#include "formats/load.h"

namespace graze {

Result<Image> Game::load_image(std::string_view path) {
  return core::adopt_sheet(*engine_, core::load_image(core::files_of(*engine_), path));
}

}  // namespace graze
