#include "host/importer/common.h"

#include <algorithm>
#include <vector>

extern "C" {
[[clang::import_module("env"), clang::import_name("want")]] void graze_want(const char* path, std::size_t size);
/// With ErrorCode::none the bytes are a pack, and otherwise a message.
[[clang::import_module("env"), clang::import_name("done")]] void graze_done(int code, const void* bytes,
                                                                            std::size_t size);
}

namespace graze::host {
namespace {

using core::File;

struct Fetched {
  std::string path;
  /// The file, its pixels, or why there is neither.
  core::Bytes bytes;
  ErrorCode code = ErrorCode::none;
  /// Both 0 unless the bytes are pixels.
  int width = 0;
  int height = 0;
  core::PictureRef picture{};
};

class FetchedFiles final : public core::Files {
 public:
  File open(const std::string& path) override {
    const auto found = std::find_if(files.begin(), files.end(), [&](const Fetched& file) { return file.path == path; });
    if (found == files.end()) {
      graze_want(path.data(), path.size());
      wanting = true;
      return {File::State::pending};
    }
    if (found->code != ErrorCode::none) {
      return {.state = found->code == ErrorCode::not_found ? File::State::missing : File::State::refused,
              .reason = core::as_text(found->bytes),
              .code = found->code};
    }
    if (found->width > 0 && !found->picture) {
      found->picture = *core::make_picture(found->width, found->height, std::move(found->bytes));
    }
    return {File::State::found, found->bytes, found->picture};
  }

  std::vector<Fetched> files;
  bool wanting = false;
};

// An instance serves one load, and is then dropped whole.
FetchedFiles fetched;

}  // namespace

/// Adds a file, and returns where to write its path.
extern "C" [[clang::export_name("add")]] char* graze_add(std::size_t path_size, int code, int width, int height) {
  fetched.files.push_back({std::string(path_size, ' '), {}, static_cast<ErrorCode>(code), width, height});
  return fetched.files.back().path.data();
}

/// Returns where to write the bytes of the file just added.
extern "C" [[clang::export_name("fill")]] std::uint8_t* graze_fill(std::size_t size) {
  fetched.files.back().bytes.resize(size);
  return fetched.files.back().bytes.data();
}

void run_import(Reader reader) {
  fetched.wanting = false;
  Result<core::Bytes> pack = reader(fetched, fetched.files[0].path);
  if (fetched.wanting) return;
  const core::ByteView answer = pack ? core::ByteView(*pack) : core::as_bytes(pack.message());
  graze_done(static_cast<int>(pack.code()), answer.data(), answer.size());
}

}  // namespace graze::host
