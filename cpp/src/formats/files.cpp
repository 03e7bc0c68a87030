#include "formats/files.h"

#include <algorithm>

#include "base/fail.h"
#include "formats/png.h"

namespace graze::core {

std::string normalise_path(std::string_view path) {
  std::string result;
  // What ".." cannot take back: the root, or earlier ".." parts.
  std::size_t fixed = 0;
  for (std::size_t start = 0, end = 0; start < path.size(); start = end + 1) {
    for (end = start; end < path.size() && path[end] != '/' && path[end] != '\\';) ++end;
    const std::string_view part(&path[start], end - start);
    if (part == ".." && result.size() > fixed) {
      result.pop_back();
      while (result.size() > fixed && result.back() != '/') result.pop_back();
    } else if (end == 0 || (!part.empty() && part != ".")) {
      result += part;
      result += '/';
      if (end == 0 || part == "..") fixed = result.size();
    }
  }
  if (!result.empty()) result.pop_back();
  return result;
}

bool is_web_page(ByteView bytes) {
  std::string start;
  for (const std::uint8_t byte : bytes.first(std::min<std::size_t>(bytes.size(), 64))) {
    if (byte > ' ' && byte < 0x80) start += static_cast<char>(byte | 0x20U);
  }
  return start.starts_with("<!doctypehtml") || start.starts_with("<html") || start.starts_with("<head");
}

bool is_aseprite(ByteView bytes) { return bytes.size() >= 6 && bytes[4] == 0xe0 && bytes[5] == 0xa5; }

Status check_file(const File& file) {
  if (file.state != File::State::found) return fail(file.code, {file.reason});
  if (file.bytes.size() > max_file_bytes) return check_file(too_large_file());
  if (file.bytes.empty() && !file.picture) return fail(ErrorCode::bad_file, {"the file is empty"});
  if (is_web_page(file.bytes)) return fail(ErrorCode::bad_file, {"an HTML page came in place of the file"});
  return {};
}

Result<PictureRef> decode_picture(const File& file) {
  GRAZE_TRY(check_file(file));
  if (file.picture) return file.picture;
  if (is_aseprite(file.bytes)) return fail(ErrorCode::unsupported, {"it is an Aseprite file, which load_sheet reads"});
  const std::string_view start = as_text(file.bytes);
  if (start.starts_with("\xff\xd8") || start.starts_with("RIFF") || start.starts_with("GIF8") ||
      start.substr(0, 8).ends_with("ftyp")) {
    return fail(ErrorCode::unsupported, {"only a browser can decode this kind of image: save it as a PNG"});
  }
  return decode_png(file.bytes);
}

}  // namespace graze::core
