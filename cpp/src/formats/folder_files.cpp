#include "formats/folder_files.h"

#include <utf8proc.h>

#include <cstdio>
#include <cstdlib>
#include <filesystem>

namespace graze::core {
namespace {

namespace fs = std::filesystem;

fs::path find_loosely(const fs::path& wanted) {
  std::error_code error;
  if (fs::exists(wanted, error) || !wanted.has_relative_path()) return wanted;
  const fs::path folder = wanted.has_parent_path() ? find_loosely(wanted.parent_path()) : ".";
  const std::string name = fold_name(wanted.filename().string());
  fs::path best;
  for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
    const bool matches = fold_name(entry->path().filename().string()) == name;
    // The order of a folder's entries differs between machines.
    if (matches && (best.empty() || entry->path() < best)) best = entry->path();
  }
  return best.empty() ? folder / wanted.filename() : best;
}

}  // namespace

std::string fold_name(std::string_view name) {
  utf8proc_uint8_t* folded = nullptr;
  const utf8proc_ssize_t size = utf8proc_map(as_bytes(name).data(), std::ssize(name), &folded,
                                             static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD));
  // A name on a disk need not be UTF-8.
  std::string result(size < 0 ? name : as_text({folded, static_cast<std::size_t>(size)}));
  std::free(folded);
  return result;
}

File FolderFiles::open(const std::string& path) {
  const fs::path found = find_loosely(fs::path(folder_) / path);
  std::error_code error;
  if (!fs::is_regular_file(found, error)) return {};
  const std::uintmax_t size = fs::file_size(found, error);
  if (!error && size > max_file_bytes) return too_large_file();
  std::FILE* file = error ? nullptr : std::fopen(found.string().c_str(), "rb");
  if (file == nullptr) return {.reason = "the file cannot be read"};
  Bytes& bytes = opened_.emplace_back(static_cast<std::size_t>(size));
  if (size > 0) bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file));
  std::fclose(file);
  return {File::State::found, bytes};
}

std::shared_ptr<Files> files_in_folder(const std::string& folder) { return std::make_shared<FolderFiles>(folder); }

}  // namespace graze::core
