// graze-importer.wasm turns a file of any format into a pack. web/src/loading/importer.ts drives it: an instance serves
// one load, whose job is run again for as long as it asks for files that the page has yet to fetch.
#include "assets/pack.h"
#include "base/fail.h"
#include "formats/load.h"
#include "formats/tuning.h"
#include "host/boundary.h"
#include "host/page_files.h"

/// With ErrorCode::none the bytes are a pack, and otherwise a message.
GRAZE_IMPORT(done) void graze_done(int code, const void* bytes, std::size_t size);

namespace graze::core {
namespace {

PageFiles files;
std::string path;

void hand_over(ErrorCode code, ByteView bytes) { graze_done(static_cast<int>(code), bytes.data(), bytes.size()); }

}  // namespace

/// Returns where to write the name of the file to load.
GRAZE_EXPORT(name) char* graze_name(std::size_t size) {
  path.resize(size);
  return path.data();
}

GRAZE_EXPORT(asset) void graze_import_asset() {
  Result<Asset> asset = load_asset(files, path);
  if (!asset) return hand_over(asset.code(), as_bytes(asset.message()));
  hand_over(ErrorCode::none, std::visit([](const auto& loaded) { return pack(*loaded); }, *asset));
}

GRAZE_EXPORT(tuning) void graze_import_tuning() {
  Result<TuningFile> tuning = read_tuning(path, files.open(path).bytes);
  if (!tuning) return hand_over(tuning.code(), as_bytes(tuning.message()));
  hand_over(ErrorCode::none, pack(*tuning));
}

}  // namespace graze::core
