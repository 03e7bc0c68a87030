// graze-importer.wasm turns a file of any format into a pack. web/src/loading/importer.ts drives it: an instance serves
// one load, whose job is run again for as long as it asks for files that the page has yet to fetch.
#include <array>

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
std::string level;
LoadOptions options;

/// web/src/loading/importer.ts has the same order.
enum class JobText : std::uint8_t { path, level, mask, slice, project, without };
const std::array texts{&path, &level, &options.mask, &options.slice, &options.project};

void hand_over(ErrorCode code, ByteView bytes) { graze_done(static_cast<int>(code), bytes.data(), bytes.size()); }

}  // namespace

/// Returns where to write one of the texts that describe the job.
GRAZE_EXPORT(text) char* graze_text(JobText which, std::size_t size) {
  if (which == JobText::without) options.without.emplace_back();
  std::string& text = which == JobText::without ? options.without.back() : *texts[static_cast<std::size_t>(which)];
  text.resize(size);
  return text.data();
}

GRAZE_EXPORT(asset) void graze_import_asset() {
  Result<Asset> asset = load_asset(files, path, options);
  if (!asset) return hand_over(asset.code(), as_bytes(asset.message()));
  hand_over(ErrorCode::none, asset->sheet ? pack(*asset->sheet) : asset->map ? pack(*asset->map) : pack(asset->levels));
}

GRAZE_EXPORT(level) void graze_import_level() {
  Result<TileMapRef> map = load_level(files, path, level, options);
  if (!map) return hand_over(map.code(), as_bytes(map.message()));
  hand_over(ErrorCode::none, pack(**map));
}

GRAZE_EXPORT(tuning) void graze_import_tuning() {
  Result<TuningFile> tuning = read_tuning(path, files.open(path).bytes);
  if (!tuning) return hand_over(tuning.code(), as_bytes(tuning.message()));
  hand_over(ErrorCode::none, pack(*tuning));
}

}  // namespace graze::core
