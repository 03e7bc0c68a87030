#include "host/page_files.h"

#include "formats/folder_files.h"
#include "host/boundary.h"

namespace graze::core {

struct FileHeader {
  std::uint32_t size;
  std::uint32_t code;
  /// Both 0 unless the bytes are the pixels of a picture that the browser decoded.
  std::uint32_t width;
  std::uint32_t height;
};

/// False if the page has yet to fetch the file.
GRAZE_IMPORT(findFile) bool graze_find_file(const char* path, std::size_t size, FileHeader* header);
/// Copies the bytes of the file that was found last.
GRAZE_IMPORT(copyFile) void graze_copy_file(std::uint8_t* bytes);

File PageFiles::open(const std::string& path) {
  if (!entries_.contains(path)) {
    FileHeader header{};
    if (!graze_find_file(path.data(), path.size(), &header)) return {File::State::pending};
    Entry& entry = entries_[path] = {Bytes(header.size), static_cast<ErrorCode>(header.code)};
    graze_copy_file(entry.bytes.data());
    // The page has checked the size.
    if (header.width > 0) entry.picture = *make_picture(header.width, header.height, std::move(entry.bytes));
  }
  const Entry& entry = entries_[path];
  if (entry.code == ErrorCode::none) return {File::State::found, entry.bytes, entry.picture};
  return {.state = entry.code == ErrorCode::not_found ? File::State::missing : File::State::refused,
          .reason = as_text(entry.bytes),
          .code = entry.code};
}

std::shared_ptr<Files> files_in_folder(const std::string& /*folder*/) { return std::make_shared<PageFiles>(); }

}  // namespace graze::core
