// Takes the files that the page fetched for a C++ game. Only a game with ASSETS links it.
#include "formats/files.h"
#include "formats/names.h"
#include "host/runtime/call.h"

namespace graze::core {
namespace {

class FetchedFiles final : public Files {
 public:
  struct Entry {
    std::string path;
    Bytes bytes;
    PictureRef picture;
  };

  File open(const std::string& path) override {
    const std::string folded = fold_name(path);
    const Entry* best = nullptr;
    for (const Entry& entry : entries) {
      if (entry.path == path || (best == nullptr && fold_name(entry.path) == folded)) best = &entry;
    }
    if (best == nullptr) return {.reason = "it is not in the game's ASSETS folder"};
    return {.state = File::State::found, .bytes = best->bytes, .picture = best->picture};
  }

  std::vector<Entry> entries;
};

FetchedFiles fetched;

}  // namespace

/// With a size, the bytes are the pixels of a picture that the browser decoded.
GRAZE_CALL(addFile) {
  FetchedFiles::Entry entry;
  ByteView bytes;
  int width = 0;
  int height = 0;
  call.required("path", entry.path);
  call.required("bytes", bytes);
  call.optional("width", width);
  call.optional("height", height);
  GRAZE_TRY(call.done());
  if (width == 0) {
    entry.bytes = Bytes(bytes.begin(), bytes.end());
  } else {
    Result<PictureRef> picture = make_picture(width, height, Bytes(bytes.begin(), bytes.end()));
    GRAZE_TRY(within(entry.path, picture.status()));
    entry.picture = *picture;
  }
  fetched.entries.push_back(std::move(entry));
  // It owns nothing: the files last as long as the instance.
  the_engine().files = std::shared_ptr<Files>(std::shared_ptr<Files>(), &fetched);
  return {};
}

}  // namespace graze::core
