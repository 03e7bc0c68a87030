// graze-sheets.wasm: the files that need JSON and nothing more.
#include "assets/pack.h"
#include "base/fail.h"
#include "formats/load.h"
#include "formats/tuning.h"
#include "host/importer/common.h"

namespace graze::host {

extern "C" [[clang::export_name("sheet")]] void graze_import_sheet() {
  run_import([](core::Files& files, const std::string& path) -> Result<core::Bytes> {
    Result<core::SheetRef> sheet = core::load_sheet(files, path);
    GRAZE_TRY(sheet.status());
    return core::pack(**sheet);
  });
}

extern "C" [[clang::export_name("tuning")]] void graze_import_tuning() {
  run_import([](core::Files& files, const std::string& path) -> Result<core::Bytes> {
    Result<core::TuningFile> tuning = core::read_tuning(path, files.open(path).bytes);
    GRAZE_TRY(tuning.status());
    return core::pack(*tuning);
  });
}

}  // namespace graze::host
