// graze-maps.wasm: Tiled maps.
#include "assets/pack.h"
#include "base/fail.h"
#include "formats/load.h"
#include "host/importer/common.h"

namespace graze::host {

extern "C" [[clang::export_name("map")]] void graze_import_map() {
  run_import([](core::Files& files, const std::string& path) -> Result<core::Bytes> {
    Result<core::TileMapRef> map = core::load_map(files, path);
    GRAZE_TRY(map.status());
    return core::pack(**map);
  });
}

}  // namespace graze::host
