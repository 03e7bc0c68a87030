// How readers ask for files, wherever those are kept.
#pragma once

#include <string>
#include <string_view>

#include "assets/picture.h"

namespace graze::core {

inline constexpr std::size_t max_file_bytes = std::size_t{128} << 20U;

struct File {
  enum class State : std::uint8_t {
    found,
    missing,
    /// It is there, but too large to read, or an image that the browser could not decode.
    refused,
    /// Not fetched yet. The reader goes on to ask for what else it can, then fails; it is run again with the answers.
    pending,
  };

  State state = State::missing;
  /// Valid for as long as the Files is.
  ByteView bytes{};
  /// In place of bytes, for a kind of image that the browser decoded.
  PictureRef picture{};
  /// Why it is missing or refused.
  std::string_view reason = "there is no such file";
  ErrorCode code = ErrorCode::not_found;
};

inline File too_large_file() {
  return {.state = File::State::refused, .reason = "the file is past the limit of 128 MiB", .code = ErrorCode::limit};
}

class Files {
 public:
  /// The path is as normalise_path gives it.
  virtual File open(const std::string& path) = 0;

 protected:
  ~Files() = default;
};

inline std::string_view as_text(ByteView bytes) { return {reinterpret_cast<const char*>(bytes.data()), bytes.size()}; }
inline ByteView as_bytes(std::string_view text) {
  return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

/// With forward slashes only, and no empty, "." or ".." part, except for a leading "/" or leading ".." parts.
std::string normalise_path(std::string_view path);
/// Whether a server sent a page, as many do for a file that they do not have.
bool is_web_page(ByteView bytes);
bool is_aseprite(ByteView bytes);
inline bool is_binary_font(ByteView bytes) { return as_text(bytes).starts_with("BMF"); }
/// Fails if the file is not there, is empty or too large, or is a web page. Errors do not name it.
Status check_file(const File& file);
/// Errors do not name the file.
Result<PictureRef> decode_picture(const File& file);

}  // namespace graze::core
