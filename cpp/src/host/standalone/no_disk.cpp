// Takes the place of formats/folder_files.cpp, which would need WASI. A page gives a game its files before set-up.
#include "formats/folder_files.h"

namespace graze::core {

std::shared_ptr<Files> files_in_folder(const std::string& /*folder*/) { __builtin_trap(); }

}  // namespace graze::core
