// Takes the place of formats/folder_files.cpp, which would need WASI. A page gives a game its files before set-up, so
// only a game that has none gets here.
#include "formats/folder_files.h"

namespace graze::core {
namespace {

class NoFiles final : public Files {
  File open(const std::string& /*path*/) override { return {.reason = "it is not in the game's ASSETS folder"}; }
};

}  // namespace

std::shared_ptr<Files> files_in_folder(const std::string& /*folder*/) { return std::make_shared<NoFiles>(); }

}  // namespace graze::core
